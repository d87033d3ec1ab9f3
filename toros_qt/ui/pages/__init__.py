"""What fills the window under its header. A page's module is imported on its first visit."""

from collections.abc import Callable

from toros_qt.play import Play, Seat
from toros_qt.ui.context import Context, Place
from toros_qt.ui.pages.page import Page


def page_class(place: Place, play: Play) -> Callable[[Context, Place], Page]:
    match place:
        case Place.PRACTICE:
            from toros_qt.ui.pages.practice import PracticePage

            return PracticePage
        case Place.DUEL if Seat.DUEL not in play:
            from toros_qt.ui.pages.duel_setup import DuelSetupPage

            return DuelSetupPage
        case Place.DUEL | Place.OPENED if play[Seat[place.name]].bot:
            from toros_qt.ui.pages.duel import DuelPage

            return DuelPage
        case Place.PAST:
            from toros_qt.ui.pages.past import PastPage

            return PastPage
        case Place.STATISTICS:
            from toros_qt.ui.pages.statistics import StatisticsPage

            return StatisticsPage
        case Place.GUIDE:
            from toros_qt.ui.pages.guide import GuidePage

            return GuidePage
        case Place.REVIEW:
            from toros_qt.ui.pages.review import ReviewPage

            return ReviewPage
        case Place.RETRY:
            from toros_qt.ui.pages.retry import RetryPage

            return RetryPage
        case Place.NEW_CHALLENGE | Place.OPEN_CHALLENGE:
            from toros_qt.ui.pages.challenge import NewChallengePage, OpenChallengePage

            return NewChallengePage if place is Place.NEW_CHALLENGE else OpenChallengePage
        case Place.PREFERENCES:
            from toros_qt.ui.pages.preferences import PreferencesPage

            return PreferencesPage
        case Place.SHORTCUTS | Place.ABOUT:
            from toros_qt.ui.pages.about import AboutPage, ShortcutsPage

            return AboutPage if place is Place.ABOUT else ShortcutsPage
    from toros_qt.ui.pages.board import BoardPage

    return BoardPage
