"""Paths that cross between Python and Qt.

On Linux a name is bytes. Python reads them in the locale's encoding and Qt always as UTF-8.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths


def to_qt(path: Path) -> str:
    try:
        return os.fsencode(path).decode()
    except UnicodeDecodeError:  # Qt cannot spell it, but can reach it through a descriptor
        with suppress(OSError):
            return f"/proc/{os.getpid()}/fd/{os.open(path, os.O_RDONLY)}"
        return str(path)


def from_qt(name: str) -> Path:
    path = Path(os.fsdecode(name.encode()))
    home = os.fsdecode(QDir.homePath().encode())
    if "\ufffd" in QDir.homePath() and path.is_relative_to(home):  # a byte that Qt has lost
        return Path.home() / path.relative_to(home)
    return path.resolve() if path.is_relative_to("/proc") else path


def data_folder() -> Path:
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    if sys.platform == "linux" and chosen.is_absolute():
        return chosen / "toros-y-vacas"
    return _standard(QStandardPaths.StandardLocation.AppLocalDataLocation)


def documents_folder() -> Path:
    documents = _standard(QStandardPaths.StandardLocation.DocumentsLocation)
    return documents if documents.is_dir() else Path.home()


def _standard(location: QStandardPaths.StandardLocation) -> Path:
    return from_qt(QStandardPaths.writableLocation(location))
