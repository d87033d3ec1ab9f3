"""The move review of one side of a match, under that player's name."""

from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.routes import SideReview
from toros_qt.ui.pages.review.page import ReviewPage


class SideReviewPage(ReviewPage):
    def __init__(self, host: Host, route: SideReview) -> None:
        super().__init__(host, route)
        self._name = route.name
        self.title.setText(route.name)
