"""Sentences with codes in them, drawn as tiles."""

import re
from functools import lru_cache
from html import escape

from PySide6.QtCore import QBuffer, QRectF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap
from PySide6.QtWidgets import QLabel

from toros_qt.ui.text import markup
from toros_qt.ui.widgets import drawing
from toros_qt.ui.widgets.labels import Label
from toros_qt.ui.widgets.speech import announce
from toros_qt.ui.widgets.theme import colour, em

LONG_WAIT = 1000  # ms: a shorter one is not worth a "Thinking…"


class Prose(Label):
    """The text is escaped before it is marked up, so it stays text."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.setProperty("role", role)
        self._text = ""
        self.setText(text)

    def text(self) -> str:
        return markup.plain(self._text)

    def setText(self, text: str) -> None:
        self._text = text
        self.setAccessibleName(markup.spoken(text))
        html = re.sub(
            f"{markup.CODE}(.*?){markup.CODE}",
            lambda code: _image(code[1]) + "&#8288;",
            escape(text),
        )
        html = html.replace(markup.STRONG, '<span style="font-weight: 600">').replace(
            markup.END, "</span>"
        )
        lines = (
            f'<p style="margin: {em(0.3) * bool(n)}px 0 0">{line}</p>'
            for n, line in enumerate(html.split("\n"))
        )
        QLabel.setText(self, "".join(lines) if text else "")

    def say(self, text: str) -> bool:
        """Shows `text`, and if it is new has a screen reader say it. Returns whether it is."""
        if text == self._text:
            return False
        before = self.spoken
        self.setText(text)
        news = self.spoken.removeprefix(before).strip()  # a hint grows by a sentence
        if news.endswith("…"):
            QTimer.singleShot(LONG_WAIT, self, lambda: announce(self, news * (text == self._text)))
        else:
            announce(self, news)
        return bool(text)


def _image(code: str) -> str:
    ratio = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
    return _drawn(code, em(), colour("text").name(), ratio)


@lru_cache(maxsize=256)
def _drawn(code: str, _unit: int, _ink: str, ratio: float) -> str:
    step, height = em(1.1), em(1.3)
    pixmap = QPixmap(round(step * len(code) * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        drawing.smooth(painter)
        for place, digit in enumerate(code):
            tile = QRectF(place * step + 0.5, 0, step - 1, height)
            drawing.box(painter, tile, "raised", "faint", 0.6, radius=0.22)
            drawing.text(painter, tile, digit, 0.93, bold=True)
    png = QBuffer()
    pixmap.save(png, "PNG")
    source = "data:image/png;base64," + bytes(png.data().toBase64().data()).decode()
    size = f'width="{step * len(code)}" height="{height}"'
    return f'<img src="{source}" {size} style="vertical-align: middle">'
