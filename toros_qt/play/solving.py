"""The parts of the game that need the solver. Today's puzzle opens without them."""

from collections.abc import Callable
from functools import partial

from toros_qt.background.process import SolverProcess
from toros_qt.play.analysis import AnalysisBoard
from toros_qt.play.announcer import Announcer, Post
from toros_qt.play.coach import Coach
from toros_qt.play.drills import Drills
from toros_qt.play.duel import Duel
from toros_qt.play.hints import Proofs
from toros_qt.play.news import News, Topic
from toros_qt.play.problems import Problems
from toros_qt.play.reviews import Reviews
from toros_qt.play.seats import Seats
from toros_qt.play.study import Study
from toros_qt.storage.review_cache import ReviewCache
from toros_qt.storage.store import Store


class Solving:
    def __init__(
        self,
        store: Store,
        seats: Seats,
        news: News,
        progressed: Announcer,
        post: Post,
        log: Callable[[Exception], object],
    ) -> None:
        self.solver = SolverProcess(post, log, partial(news.dismiss, Topic.SOLVER))
        # A process of its own, without NumPy, so that a hint never waits for a search.
        self.reasoner = SolverProcess(post, log, lambda: None)
        self.proofs = Proofs(self.reasoner, news, seats.changed)
        self.duel = Duel(seats, self.solver, news, seats.rng)
        self.reviews = Reviews(self.solver, self.proofs, ReviewCache(store.folder), progressed)
        self.coach = Coach(seats, self.reviews, self.proofs, news)
        self.drills = Drills(store, self.reviews, seats, post)
        self.problems = Problems(store, seats, self.reasoner, self.proofs)
        self.analysis = AnalysisBoard(store, seats, self.solver, self.proofs)
        self.study = partial(Study, self.reviews)
