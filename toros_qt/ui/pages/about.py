"""Pages about the program itself: its version and licences, and its keys."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QBoxLayout

from toros_qt import __version__
from toros_qt.ui.navigation.commands import NOTE_MODIFIER, STRIKE_CELLS, STRIKE_DIGITS, sections
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import About, Shortcuts
from toros_qt.ui.system.assets import ASSETS
from toros_qt.ui.text import words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.choice import Dropdown
from toros_qt.ui.widgets.labels import label, picture
from toros_qt.ui.widgets.layouts import add, card, column, row
from toros_qt.ui.widgets.text_view import TextView


class AboutPage(Page[About]):
    def __init__(self, host: Host, route: About) -> None:
        super().__init__(host, route)
        paths = sorted((ASSETS / "licences").glob("*.txt"), key=lambda path: path.stem.casefold())
        self.licence = TextView(_("Licence text"))
        self.parts = Dropdown(_("Licences"), [path.stem for path in paths])
        self.parts.setCurrentIndex(-1)
        self.parts.currentIndexChanged.connect(
            lambda index: self.licence.setPlainText(paths[index].read_text("utf-8", "replace"))
        )
        self.parts.setCurrentText(route.licence)
        self.parts.currentTextChanged.connect(partial(setattr, route, "licence"))
        folder = label(_("Your rounds are in {path}", path=self.game.folder), "quiet")
        folder.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        terms = _(
            "Free software under the MIT licence. It uses Qt and PySide6 under the LGPL, "
            "version 3. It never uses the network."
        )
        name = label(f"Toros y vacas {__version__}", "heading")
        about = column(name, label(terms), folder, gap=0.3)
        add(
            self.body,
            self.heading(_("About Toros y vacas")),
            card(row(picture("toros", 5), (about, 1), gap=1.2)),
            row(label(_("Licences"), "heading", wrap=False), (self.parts, 1)),
            self.licence,
            1,
        )


def _shortcut(purpose: str, keys: str) -> QBoxLayout:
    pill = label(keys, "pill", wrap=False)
    pill.setAccessibleName(words.labelled(purpose, pill.spoken))
    line = row((label(purpose), 1))
    line.addWidget(pill, 0, Qt.AlignmentFlag.AlignVCenter)
    return line


class ShortcutsPage(Page[Shortcuts]):
    def __init__(self, host: Host, route: Shortcuts) -> None:
        super().__init__(host, route)

        native = QKeySequence.SequenceFormat.NativeText

        def shown(keys: str) -> str:
            return QKeySequence(keys).toString(native)

        keys = [
            (_("Send the guess"), _("Enter")),
            (_("Change a digit's note"), shown(f"{NOTE_MODIFIER}+0") + "…9"),
            (_("Undo a note"), QKeySequence(QKeySequence.StandardKey.Undo).toString(native)),
            (_("Redo a note"), QKeySequence(QKeySequence.StandardKey.Redo).toString(native)),
            (_("In the history: pick a digit"), "← →"),
            (_("Change that digit's note"), shown("Space")),
            (_("Mark it as sure"), shown("Shift+Space")),
            (_("Strike a guess's digits"), shown(STRIKE_DIGITS)),
            (_("Strike a guess's positions"), shown(STRIKE_CELLS)),
            (_("Next control"), shown("Tab")),
            (_("Move within a group"), "← ↑ → ↓"),
            (_("Scroll the page"), f"{shown('PgUp')} · {shown('PgDown')}"),
            *(
                (name, " · ".join(map(shown, command.keys)))
                for section in sections()
                for command, name in section.items()
                if command.keys
            ),
        ]
        lines = [_shortcut(text, key) for text, key in keys]
        half = (len(lines) + 1) // 2
        halves = ((card(*part, gap=0.45), 1) for part in (lines[:half], lines[half:]))
        add(self.body, self.heading(_("Keyboard shortcuts")), (self.columns(*halves), 1))
