"""News about the game itself, in strips under the header that never stand in the way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from toros_qt.play.news import News, Topic
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.banner import Banner
from toros_qt.ui.widgets.layouts import column, discard


class Notices(QWidget):
    def __init__(self, news: News, dismissed: Callable[[], object]) -> None:
        super().__init__()
        self._news, self._dismissed = news, dismissed
        self._banners: dict[Topic, Banner] = {}
        self._strips = column(gap=0)
        self.setLayout(self._strips)
        self.refresh()

    def refresh(self) -> None:
        for topic in self._banners.keys() - self._news.items.keys():
            discard(self._banners.pop(topic))
        for topic, item in self._news.items.items():
            from toros_qt.ui.text.news import headline_of  # with all that an import can say

            if topic not in self._banners:
                self._banners[topic] = Banner()
                self._banners[topic].setProperty("role", "notice")
                self._strips.addWidget(self._banners[topic])
            self._banners[topic].say(headline_of(item), _("Close"), partial(self._close, topic))

    def _close(self, topic: Topic) -> None:
        self._dismissed()
        self._news.dismiss(topic)
