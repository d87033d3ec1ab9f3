"""What the menu and the keyboard offer, by name and keys. The window carries them out."""

from enum import Enum

from toros_qt.ui.system.conventions import SYSTEM
from toros_qt.ui.text.language import _

# On a Spanish Mac, Option+digit types a character; Qt calls the Control key Meta there.
NOTE_MODIFIER = "Meta" if SYSTEM == "darwin" else "Alt"
STRIKE_DIGITS = "Backspace" if SYSTEM == "darwin" else "Del"  # a Mac's key named Delete
STRIKE_CELLS = f"Shift+{STRIKE_DIGITS}"


class Command(Enum):
    """Each is its keys."""

    TODAY = "Ctrl+1"
    PRACTICE = "Ctrl+2"
    DUEL = "Ctrl+3"
    PAST_ROUNDS = "Ctrl+4"
    STATISTICS = "Ctrl+5"
    GUIDE = "Ctrl+6 F1"
    PROBLEMS = "Ctrl+7"
    ANALYSIS = "Ctrl+8"
    BACK = "Esc"
    NEW_ROUND = "Ctrl+N"
    COPY_RESULT = "Ctrl+Shift+C"
    REVIEW = "Ctrl+R"
    MENU = "F10"
    LARGER = "Ctrl++ Ctrl+="
    SMALLER = "Ctrl+- Ctrl+)"  # the French minus is the key of Ctrl+6
    PREFERENCES = "Ctrl+,"
    QUIT = "Ctrl+Q"
    # These have none.
    MATCH, NEW_CHALLENGE, OPEN_CHALLENGE, EXPORT, IMPORT, SHORTCUTS, ABOUT = range(7)

    @property
    def keys(self) -> list[str]:
        return self.value.split() if isinstance(self.value, str) else []


def tab_names() -> dict[Command, str]:
    names = _("Today"), _("Practice"), _("Duel"), _("Past rounds"), _("Statistics"), _("Guide")
    return dict(zip(Command, names, strict=False))


def sections() -> list[dict[Command, str]]:
    """The first has its tabs and buttons on screen; the others make up the menu."""
    return [
        {
            **tab_names(),
            Command.PROBLEMS: _("Problems"),
            Command.ANALYSIS: _("Analysis board"),
            Command.BACK: _("Back"),
            Command.NEW_ROUND: _("New practice round"),
            Command.COPY_RESULT: _("Copy result"),
            Command.REVIEW: _("Move review"),
            Command.MENU: _("Menu"),
        },
        {
            Command.MATCH: _("Two players"),
            Command.NEW_CHALLENGE: _("Challenge a friend"),
            Command.OPEN_CHALLENGE: _("Open a challenge"),
        },
        {Command.EXPORT: _("Export rounds…"), Command.IMPORT: _("Import rounds…")},
        {
            Command.LARGER: _("Larger text"),
            Command.SMALLER: _("Smaller text"),
            Command.PREFERENCES: _("Preferences"),
        },
        {
            Command.SHORTCUTS: _("Keyboard shortcuts"),
            Command.ABOUT: _("About Toros y vacas"),
            Command.QUIT: _("Quit"),
        },
    ]
