"""Which page shows each route. A page is imported and built on its first visit."""

from importlib import import_module
from typing import Any

from toros_qt.play.seats import Seat, Seats
from toros_qt.ui.navigation import routes
from toros_qt.ui.navigation.commands import tab_names
from toros_qt.ui.navigation.page import Page
from toros_qt.ui.navigation.routes import Route
from toros_qt.ui.text.language import _

_PAGES: dict[object, str] = {
    Seat.TODAY: "round.RoundPage",
    Seat.OPENED: "round.RoundPage",
    Seat.PRACTICE: "practice.page.PracticePage",
    Seat.DUEL: "duel.page.DuelPage",
    routes.NoDuel: "duel.choice.DuelChoicePage",
    routes.BotDuel: "duel.setup.DuelSetupPage",
    routes.NewMatch: "match.setup.MatchSetupPage",
    routes.AtMatch: "match.page.MatchPage",
    routes.SideReview: "match.review.SideReviewPage",
    routes.Problems: "problems.page.ProblemsPage",
    routes.Analysing: "analysis.page.AnalysisPage",
    routes.PastRounds: "past.page.PastPage",
    routes.Statistics: "statistics.page.StatisticsPage",
    routes.Guide: "guide.page.GuidePage",
    routes.RoundReview: "review.page.ReviewPage",
    routes.Drills: "practice.drills.DrillsPage",
    routes.SecondTries: "review.retry.RetryPage",
    routes.SecondTriesDone: "review.retry.RetrySummaryPage",
    routes.NewChallenge: "challenge.NewChallengePage",
    routes.OpenChallenge: "challenge.OpenChallengePage",
    routes.CustomRules: "rules.custom.CustomRulesPage",
    routes.Settings: "preferences.PreferencesPage",
    routes.Shortcuts: "about.ShortcutsPage",
    routes.About: "about.AboutPage",
}


def page_class(route: Route, seats: Seats) -> type[Page[Any]]:
    module, _dot, name = _PAGES[route.view(seats)].rpartition(".")
    kind: type[Page[Any]] = getattr(import_module(f"toros_qt.ui.pages.{module}"), name)
    return kind


def page_name(page: Page[Any]) -> str:
    """For the window's title, which stays while a page's own heading may tell of a score."""
    names: dict[object, str] = {
        **dict(zip(page.host.tabs, tab_names().values(), strict=True)),
        routes.Problems: _("Problems"),
        routes.RoundReview: _("Move review"),
        routes.AtMatch: _("Two players"),
    }
    return names.get(page.route) or names.get(type(page.route)) or page.title.text()
