"""The player's own poor moves: found in the background, and asked again until they are learnt."""

from collections import deque
from datetime import date

from toros_qt.engine.drill import Drill
from toros_qt.engine.review import Move
from toros_qt.engine.round import Round
from toros_qt.play.announcer import Post
from toros_qt.play.exercise import Exercise
from toros_qt.play.reviews import Reviewing, Reviews
from toros_qt.play.seats import Seats
from toros_qt.storage.store import Store

ENOUGH = 8  # waiting at once, for one sitting
LOOK_BACK = 60  # rounds; older ones tell of another player


class Asked(Exercise):
    """One showing of a drill, in disguise."""

    def __init__(self, reviews: Reviews, drill: Drill) -> None:
        self.drill, self.played = drill, drill.disguised()
        super().__init__(reviews, self.played._replace(guesses=self.played.guesses[:-1]))
        self.answered: Drill | None = None  # as it stands after this showing

    @property
    def move(self) -> Move | None:
        """The poor one, once the solver has graded it in this disguise."""
        return self._reviews.of(self.played).last_move

    @property
    def failed(self) -> bool:
        return super().failed or self._reviews.of(self.played).failed

    @property
    def passed(self) -> bool | None:
        """By the first try, once that is known. An estimate is not enough to fail anyone."""
        for reviewing in self._tries[: self._own_tries]:
            move = reviewing.last_move
            if move and (move.exact or not move.poor):
                return not move.poor
            if reviewing.handle:
                return None
        return False if self.revealed else None

    @property
    def busy(self) -> bool:
        return self.grading or bool(self._reviews.of(self.played).handle)

    def guess(self, code: str) -> None:
        super().guess(code)
        self._reviews.start(self.played)

    def reveal(self) -> None:
        self._reviews.start(self.played)
        super().reveal()


class Drills:
    def __init__(self, store: Store, reviews: Reviews, seats: Seats, post: Post) -> None:
        self._store, self._reviews, self._seats, self._post = store, reviews, seats, post
        self._changed = reviews.proofs.changed
        self._stored: dict[str, Drill] = {}
        self._generation: int | None = None
        self._current: Asked | None = None
        self._unread: deque[Round] = deque()
        self._listed_for: object = None
        self._reviewing: Reviewing | None = None
        self._wanted = self._filling = self._posted = False
        self.failed = False  # the solver has, in the search
        reviews.progressed.listen(self._catch_up, first=True)
        self._changed.listen(self._catch_up, first=True)

    @property
    def all(self) -> list[Drill]:
        return list(self._by_id().values())

    @property
    def due(self) -> list[Drill]:
        """Those that return come before new ones."""
        today = self._seats.today
        due = (drill for drill in self.all if drill.due and drill.due <= today)
        return sorted(due, key=lambda drill: (not drill.answers, drill.due))

    @property
    def due_count(self) -> int:
        return len(self.due)

    @property
    def next_day(self) -> date | None:
        """When the first of those that are resting returns."""
        today = self._seats.today
        return min((d.due for d in self.all if d.due and d.due > today), default=None)

    @property
    def current(self) -> Asked | None:
        """It stays until `advance`, unless another computer turns out to have answered it."""
        asked, due = self._current, self.due
        if not (asked and (asked.answered or asked.drill in due)):
            self._current = Asked(self._reviews, due[0]) if due else None
        return self._current

    @property
    def looking(self) -> bool:
        return self._filling and bool(self._unread)

    @property
    def more_to_read(self) -> bool:
        return bool(self._unread)

    def advance(self) -> None:
        self._current = None
        self._changed()

    def seek(self) -> None:
        """Looks for poor moves, until enough are waiting or `rest` is called."""
        self._wanted = True
        self._catch_up()

    def seek_more(self) -> None:
        self._filling, self.failed = True, False
        self._changed()

    def rest(self) -> None:
        self._wanted = False
        self._pause()

    def _by_id(self) -> dict[str, Drill]:
        if self._generation != self._store.generation:
            self._generation = self._store.generation
            self._stored = {drill.id: drill for drill in self._store.drills()}
        return self._stored

    def _save(self, drill: Drill) -> Drill:
        kept = self._by_id()[drill.id] = self._store.save(drill)
        return kept

    def _catch_up(self) -> None:
        asked = self._current
        if asked and not asked.answered and asked.passed is not None:
            asked.answered = self._save(
                asked.drill.after(passed=asked.passed, today=self._seats.today)
            )
            self._post(self._changed)
        if not self._wanted:
            return
        # Answering does not start another search, so that a sitting has an end.
        basis = self._seats.today, self._store.generation, self._store.latest_graded(1)
        if basis != self._listed_for:
            self._pause()
            self._listed_for, self._filling, self.failed = basis, True, False
            self._unread = deque(filter(self._may_tell, self._store.latest_graded(LOOK_BACK)))
        if self.looking and not self._posted:
            self._posted = True
            self._post(self._read)  # a round at a time, so that the window keeps answering

    def _may_tell(self, round_: Round) -> bool:
        """Not if another copy of its daily is under way, or its secret is still being sought."""
        twins = self._store.of_day(round_.day) if round_.day else ()
        return all(twin.finished for twin in twins) and not self._seats.withholds(round_)

    def _pause(self) -> None:
        if self._reviewing:
            self._reviewing.stop()
        self._reviewing = None

    def _read(self) -> None:
        self._posted = False
        if not (self._wanted and self.looking) or (self._current and self._current.busy):
            self._pause()  # the player's try goes first
            return
        before = self.due_count
        if before < ENOUGH:
            reviewing = self._reviewing = self._reviewing or self._reviews.start(self._unread[0])
            if reviewing.handle:
                return
            self._reviewing, self.failed = None, not reviewing.complete
            if reviewing.review and reviewing.complete:
                self._keep(self._unread.popleft(), reviewing.review.moves)
        self._filling = self.due_count < ENOUGH and not self.failed
        (self._catch_up if self.looking and self.due_count == before else self._changed)()

    def _keep(self, round_: Round, moves: tuple[Move, ...]) -> None:
        for turn, move in enumerate(moves):
            if move.poor and move.exact:
                drill = Drill.of(round_, turn)
                if not any(map(drill.asks_the_same, self.all)):
                    self._save(drill)
