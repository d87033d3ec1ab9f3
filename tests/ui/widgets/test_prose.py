from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLabel

from toros_qt.ui.text.markup import strong, tiled
from toros_qt.ui.widgets.prose import Prose


def test_html_stays_text_and_only_the_games_marks_are_drawn(player):
    hostile = '<b>a</b> &amp; <img src="x">'
    prose, drawn = Prose(f"{hostile} {strong('<i>')} {tiled('0123')}"), QTextDocument()
    drawn.setHtml(QLabel.text(prose))
    assert drawn.toPlainText() == f"{hostile} <i> \N{OBJECT REPLACEMENT CHARACTER}\N{WORD JOINER}"
    assert prose.text() == f"{hostile} <i> 0123"
    assert prose.accessibleName() == f"{hostile} <i> 0 1 2 3"
