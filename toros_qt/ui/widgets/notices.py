"""News about the game itself, in strips under the header that never stand in the way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from toros_qt.ui.i18n import _
from toros_qt.ui.widgets.basic import Banner, announce, column, discard


class Notices(QWidget):
    def __init__(self, news: dict[str, str], dismissed: Callable[[], object]) -> None:
        """`news`, by topic, is kept up to date, and so outlives this widget."""
        super().__init__()
        self._news, self._dismissed = news, dismissed
        self._banners: dict[str, Banner] = {}
        self._strips = column(gap=0)
        self.setLayout(self._strips)
        for topic in news:
            self._show(topic)

    def tell(self, topic: str, text: str) -> None:
        """No text means that the news on `topic` is over."""
        if not text:
            self.dismiss(topic)
            return
        self._news[topic] = text
        self._show(topic)
        announce(self, text)

    def dismiss(self, topic: str) -> None:
        if self._news.pop(topic, None):
            discard(self._banners.pop(topic))

    def _show(self, topic: str) -> None:
        if topic not in self._banners:
            self._banners[topic] = Banner()
            self._banners[topic].setProperty("role", "notice")
            self._strips.addWidget(self._banners[topic])
        self._banners[topic].say(self._news[topic], _("Close"), partial(self._close, topic))

    def _close(self, topic: str) -> None:
        self._dismissed()
        self.dismiss(topic)
