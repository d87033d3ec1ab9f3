"""A result as it is shared, shown so that it can be selected."""

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QTextDocument, QTextImageFormat

from toros_qt.engine.share import BULL, COW, NOTHING
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets import theme
from toros_qt.ui.widgets.text_view import TextView
from toros_qt.ui.widgets.theme import em

_PICTURES = {BULL: ("bull", "accent"), COW: ("cow", "warn"), NOTHING: ("nothing", "muted")}


class SharedText(TextView):
    """Our own pictures stand in for the emoji, which are empty boxes without an emoji font."""

    def __init__(self, text: str) -> None:
        super().__init__(_("Your result, as text"))
        self._text = text
        self.setAccessibleDescription(text)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.document().setDocumentMargin(em(0.5))
        for name, tint in _PICTURES.values():
            pixmap = theme.icon(name, em(1.35), tint)
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(name), pixmap
            )
        title, newline, rows = text.partition("\n")
        cursor = self.textCursor()
        cursor.insertText(title)
        for char in newline + rows:
            if char in _PICTURES:
                image = QTextImageFormat()
                image.setName(_PICTURES[char][0])
                cursor.insertImage(image)
            else:
                cursor.insertText(char)

    def createMimeDataFromSelection(self) -> QMimeData:
        cursor = self.textCursor()  # a picture takes one position, as its emoji does in Python
        data = QMimeData()
        data.setText(self._text[cursor.selectionStart() : cursor.selectionEnd()])
        return data
