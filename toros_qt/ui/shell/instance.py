"""One window for each data folder. A second launch passes its flags to the first, and exits."""

import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QTimer

from toros_qt.engine.challenge import InvalidChallenge, code_with_rival, read_challenge, read_rival
from toros_qt.ui.shell.request import Request
from toros_qt.ui.system.catalogues import LANGUAGES
from toros_qt.ui.system.paths import to_qt

PATIENCE = 5  # seconds for the open window to take a request, or to finish quitting
# A request is a file with the flags in its name, so that even a full disk can take it.
_REQUEST = rf"launch_\d+_(practice)?_([^_]+)?_({'|'.join(LANGUAGES)})?\.request"
_SLASH = "~"  # stands for the one in a sender's result, which no file's name may have
_TOKEN = "XDG_ACTIVATION_TOKEN"  # Wayland's leave to take the focus, which Qt looks for here


class Instance:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock: int | None = None

    def claim(self, request: Request) -> bool:
        """False if another window has the folder and took `request`. OSError if it did not."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        leftovers = self._requests()
        if self._take_lock():
            for path in leftovers:
                _remove(path)
            return True
        path = self._folder / _name(request)
        failure: OSError | None = None
        try:
            _leave_request(path)
        except OSError as error:
            failure = error
        try:
            deadline = time.monotonic() + PATIENCE
            while failure or path.exists():
                if self._take_lock():  # the other window was quitting
                    return True
                if time.monotonic() > deadline:
                    raise failure or TimeoutError
                time.sleep(0.02)
            return False
        finally:
            _remove(path)

    def listen(self, answer: Callable[[Request], None], is_open: Callable[[], bool]) -> None:
        def collect() -> None:
            for path, flags in self._requests().items():
                if is_open() and _take_request(path):
                    challenge = flags[2] and flags[2].replace(_SLASH, "/")
                    with suppress(InvalidChallenge):
                        answer(Request(bool(flags[1]), challenge, flags[3]))

        self._watcher = QFileSystemWatcher()
        self._watcher.directoryChanged.connect(collect)
        self._watch()
        QTimer.singleShot(0, collect)

    def follow_folder(self) -> None:
        """The folder may have been made, or replaced by another, since it was claimed."""
        with suppress(OSError):
            held = self._lock is not None and _covers(self._lock, self._folder)
            if not held and self._take_lock() and self._lock is not None:
                self._watch()

    def release(self) -> None:
        if self._lock is not None:
            _unlock(self._lock)
            self._lock = None

    def _take_lock(self) -> bool:
        """Where there is no lock to take, the game must still open."""
        self.release()
        try:
            self._lock = _lock(self._folder)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True

    def _watch(self) -> None:
        for old in self._watcher.directories():
            self._watcher.removePath(old)
        self._watcher.addPath(to_qt(self._folder))

    def _requests(self) -> dict[Path, re.Match[str]]:
        with suppress(OSError):
            paths = (path for path in self._folder.iterdir() if path.suffix == ".request")
            return {path: flags for path in paths if (flags := re.fullmatch(_REQUEST, path.name))}
        return {}


def _name(request: Request) -> str:
    practice = "practice" if request.practice else ""
    code = ""
    if message := request.challenge:
        code = code_with_rival(*read_challenge(message), read_rival(message)).replace("/", _SLASH)
    return f"launch_{os.getpid()}_{practice}_{code}_{request.language or ''}.request"


def _leave_request(path: Path) -> None:
    """Only the program just launched may come to the front, so it passes that right on."""
    if sys.platform == "win32":
        ctypes.WinDLL("user32").AllowSetForegroundWindow(-1)  # ASFW_ANY
    draft = path.with_suffix(".draft")
    try:
        draft.touch()
        with suppress(OSError):
            draft.write_bytes(os.fsencode(os.environ.get(_TOKEN, "")))
        draft.replace(path)
    finally:
        _remove(draft)


def _take_request(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if path.stat().st_size:
            os.environ[_TOKEN] = os.fsdecode(path.read_bytes())
    return _remove(path)


def _remove(path: Path) -> bool:
    with suppress(OSError):
        path.unlink()
        return True
    return False


# The system holds these locks, not the disk: they need no write, and end with the process.
if sys.platform == "win32":
    import ctypes
    from hashlib import sha256

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateMutexW.restype = ctypes.c_void_p
    _ALREADY_EXISTS = 183

    def _lock(folder: Path) -> int:
        name = sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()
        handle: int | None = _kernel.CreateMutexW(None, False, f"Global\\toros-y-vacas-{name}")
        error = ctypes.get_last_error()
        if handle is None:
            raise ctypes.WinError(error)
        if error == _ALREADY_EXISTS:
            _unlock(handle)
            raise BlockingIOError
        return handle

    def _unlock(lock: int) -> None:
        _kernel.CloseHandle(ctypes.c_void_p(lock))

    def _covers(lock: int, folder: Path) -> bool:
        return True  # a mutex goes by the folder's name

else:
    import fcntl

    def _lock(folder: Path) -> int:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(descriptor)
            raise
        return descriptor

    def _unlock(lock: int) -> None:
        os.close(lock)

    def _covers(lock: int, folder: Path) -> bool:
        return os.path.samestat(os.fstat(lock), folder.stat())
