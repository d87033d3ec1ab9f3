"""Writing a file so that a crash or a power cut leaves either all of it or the one before."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

if sys.platform == "darwin":
    import fcntl


def replace(path: Path, data: bytes, make_way: Callable[[], object] = lambda: None) -> None:
    """`make_way` runs once the data is safe on the disk, just before it takes the name."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.tmp")
    draft.unlink(missing_ok=True)
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode & 0o666 | 0o600)  # a private file stays private
        make_way()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)  # on a full disk, the game needs that room
    with suppress(OSError):  # Windows opens no folder, and journals the renaming itself
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
