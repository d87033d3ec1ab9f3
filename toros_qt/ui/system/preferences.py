"""What the player has chosen, remembered in an INI file beside the rounds."""

import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QByteArray

from toros_qt.engine.rules import CLASSIC, Rules
from toros_qt.play.announcer import Announcer
from toros_qt.ui.system.catalogues import LANGUAGES

TEXT_SIZES = ("85", "100", "115", "130", "150", "175", "200")
Name = Literal[
    "language",
    "theme",
    "contrast",
    "text_size",
    "animations",
    "libreta",
    "keypad",
    "shared_text",
    "coach",
    "duel_mode",
    "duel_level",
    "duel_code",
    "problem_level",
    "problem_digits",
]
RulesUse = Literal["analysis_rules", "practice_rules", "duel_rules", "challenge_rules"]
# Each preference's default, then what else it may be.
_VALUES: dict[Name, tuple[str, ...]] = {
    "language": ("system", *LANGUAGES),
    "theme": ("system", "light", "dark"),
    "contrast": ("system", "normal", "high"),
    "text_size": ("100", *TEXT_SIZES),
    "animations": ("system", "on", "off"),
    "libreta": ("closed", "open"),
    "keypad": ("shown", "hidden"),
    "shared_text": ("closed", "open"),
    "coach": ("off", "on"),
    "duel_mode": ("duel", "reverse"),
    "duel_level": ("medium", "easy", "perfect"),
    "duel_code": ("typed", "kept"),
    "problem_level": ("1", "2", "3", "4"),
    "problem_digits": ("4", "3"),
}
_ESCAPES = dict(zip("0abfnrtv", "\0\a\b\f\n\r\t\v", strict=True))


class Preferences:
    """The file is as QSettings writes it, but Qt cannot open every folder that Python can."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "preferences.ini"
        self._values: dict[str, str] = {}
        self._unsaved = False
        self.forced_language: str | None = None  # by a flag, for this run
        self.break_on_show: date | None = None  # the last day of the streak being told of
        self.restyled = Announcer()
        with suppress(OSError):
            text = self._path.read_text("utf-8-sig", "replace")
            self._values = dict(re.findall(r'(?m)^[ \t]*(\w+) *= *"?(.*?)"? *$', text))

    def __getitem__(self, name: Name) -> str:
        value = self._values.get(name, "")
        return value if value in _VALUES[name] else _VALUES[name][0]

    def __setitem__(
        self, name: Name | RulesUse | Literal["geometry", "streak_ended"], value: str
    ) -> None:
        self._unsaved |= self._values.get(name) != value
        self._values[name] = value
        self.save()

    def rules(self, use: RulesUse) -> Rules:
        try:
            return Rules.from_text(self._values.get(use, ""))
        except ValueError:
            return CLASSIC

    def tells_of_break(self, ended: date) -> bool:
        """True for a streak not yet told of, and from then until `break_on_show` is cleared."""
        if self._values.get("streak_ended") != ended.isoformat():
            self["streak_ended"], self.break_on_show = ended.isoformat(), ended
        return self.break_on_show == ended

    @property
    def language(self) -> str:
        return self.forced_language or self["language"]

    def restyle(self, name: Name, value: str) -> None:
        """Sets a preference that changes how everything looks."""
        self[name] = value
        if name == "language":
            self.forced_language = None
        self.restyled()

    def zoom(self, steps: int) -> None:
        index = TEXT_SIZES.index(self["text_size"]) + steps
        if 0 <= index < len(TEXT_SIZES):
            self.restyle("text_size", TEXT_SIZES[index])

    @property
    def geometry(self) -> QByteArray:
        def unescape(found: re.Match[str]) -> str:
            return chr(int(found[1], 16)) if found[1] else _ESCAPES.get(found[2], found[2])

        escaped = self._values.get("geometry", "").removeprefix("@ByteArray(").removesuffix(")")
        text = re.sub(r"\\x([0-9a-f]{1,2})|\\(.)", unescape, escaped)
        return QByteArray(text.encode("latin-1", "replace"))

    @geometry.setter
    def geometry(self, value: QByteArray) -> None:
        escaped = "".join(f"\\x{byte:x}" for byte in value.data())
        self["geometry"] = f"@ByteArray({escaped})"

    def save(self) -> None:
        if self._unsaved:
            lines = "".join(f"{name}={value}\n" for name, value in self._values.items())
            draft = self._path.with_suffix(".tmp")
            with suppress(OSError):
                draft.write_text(f"[General]\n{lines}", "utf-8")
                draft.replace(self._path)
                self._unsaved = False
