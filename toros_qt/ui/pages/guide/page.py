"""The guide, a chapter at a time."""

from PySide6.QtWidgets import QWidget

from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Guide
from toros_qt.ui.pages.guide.chapters import chapters
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.choice import Choice
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import add, card, column, discard, row
from toros_qt.ui.widgets.prose import Prose


class GuidePage(Page[Guide]):
    stacks_below = 42

    def __init__(self, host: Host, route: Guide) -> None:
        super().__init__(host, route)
        self._chapters = list(chapters(route.answers).items())
        titles = {number: title for number, (title, _build) in enumerate(self._chapters)}
        self.contents = Choice(_("Chapters"), titles, route.chapter, self._open, vertical=True)
        self._holder = column()
        self.text: QWidget | None = None
        halves = self.columns(self.contents, (self._holder, 1), last_on_top=True)
        add(self.body, self.heading(_("Guide")), (halves, 1))
        self._open(route.chapter)

    def first_focus(self) -> QWidget:
        return self.contents.current

    def _open(self, number: int) -> None:
        self.route.chapter = number
        title, build = self._chapters[number]
        parts = [Prose(part, "prose") if isinstance(part, str) else part for part in build()]
        onward = row(1)
        if following := self.contents.buttons.get(number + 1):
            add(onward, Button(f"{following.text()} →", following.click))
        if self.text:
            self.contents.current.setFocus()
            discard(self.text)
        self.text = card(label(title, "heading"), *parts, 1, onward, gap=0.9, margin=1.5)
        self._holder.addWidget(self.text)
        self.verticalScrollBar().setValue(0)
