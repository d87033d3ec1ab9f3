"""What the player has chosen, remembered in an INI file beside the rounds."""

from pathlib import Path
from typing import Literal

from PySide6.QtCore import QByteArray, QSettings

TEXT_SIZES = ("85", "100", "115", "130", "150", "175", "200")
Name = Literal[
    "language",
    "theme",
    "text_size",
    "animations",
    "libreta",
    "duel_mode",
    "duel_level",
    "duel_code",
]
# Each preference's default, then what else it may be.
_VALUES: dict[Name, tuple[str, ...]] = {
    "language": ("system", "es", "en"),
    "theme": ("system", "light", "dark"),
    "text_size": ("100", *TEXT_SIZES),
    "animations": ("on", "off"),
    "libreta": ("closed", "open"),
    "duel_mode": ("duel", "reverse"),
    "duel_level": ("medium", "easy", "perfect"),
    "duel_code": ("typed", "kept"),
}


class Preferences:
    def __init__(self, folder: Path) -> None:
        self._file = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)

    def __getitem__(self, name: Name) -> str:
        value = str(self._file.value(name))
        return value if value in _VALUES[name] else _VALUES[name][0]

    def __setitem__(self, name: Name, value: str) -> None:
        self._file.setValue(name, value)

    @property
    def geometry(self) -> QByteArray:
        value = self._file.value("geometry")
        return value if isinstance(value, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, value: QByteArray) -> None:
        self._file.setValue("geometry", value)

    def save(self) -> None:
        self._file.sync()
