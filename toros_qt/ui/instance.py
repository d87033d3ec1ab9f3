"""One window for each data folder. A second launch leaves its flags in a file, and exits."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QTimer

from toros_qt.ui.launch import Request


class Instance:
    def __init__(self, folder: Path) -> None:
        self._inbox = folder / "running"
        self._lock = QLockFile(str(self._inbox / "lock"))
        # Qt never removes the lock of a living process, so any other may count as stale.
        self._lock.setStaleLockTime(1)

    def claim(self, request: Request) -> bool:
        """False if another window has the folder; it then gets `request`."""
        with suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
        earlier = list(self._inbox.glob("*.request"))
        if self._lock.tryLock(0):
            for path in earlier:
                path.unlink(missing_ok=True)
            return True
        # Where nothing can be written there is no lock to take, and the game must still open.
        with suppress(OSError):
            if self._lock.error() == QLockFile.LockError.LockFailedError:
                self._send(request)
                return False
        return True

    def listen(self, answer: Callable[[Request], None]) -> None:
        def collect() -> None:
            for path in self._inbox.glob("*.request"):
                import json

                fields = json.loads(path.read_bytes())
                path.unlink()
                answer(Request(*fields))

        if self._lock.isLocked():
            self._watcher = QFileSystemWatcher([str(self._inbox)])
            self._watcher.directoryChanged.connect(collect)
            QTimer.singleShot(0, collect)

    def release(self) -> None:
        self._lock.unlock()

    def _send(self, request: Request) -> None:
        import json

        draft = self._inbox / f"{os.getpid()}.tmp"
        draft.write_text(json.dumps(request), "ascii")
        draft.replace(draft.with_suffix(".request"))
