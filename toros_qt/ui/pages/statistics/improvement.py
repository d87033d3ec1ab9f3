"""Accuracy over time and the commonest mistake, which the solver fills in as it goes."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QStackedLayout, QWidget

from toros_qt.engine.daily import DAY
from toros_qt.engine.mistakes import Slip
from toros_qt.engine.round import Mode
from toros_qt.engine.rules import Rules
from toros_qt.play.progress import FEWEST, MOST, Change, Progress, change, day_of, mean
from toros_qt.ui.navigation.host import Host
from toros_qt.ui.navigation.routes import Drills, Problems
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.lessons import advice
from toros_qt.ui.widgets.buttons import Button
from toros_qt.ui.widgets.charts import Bar, Bars, Trend, short_date
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import card, column, panel, row

# The level of problem that trains each slip of deduction. The others are slips of choice.
_LEVELS = {Slip.DIGIT_OUT: 1, Slip.PLACE_CLOSED: 2, Slip.MISSED_CODE: 2}
_FIRST_PAINT = 30  # ms, for the page to appear before any review is read
_SHORTEST = 6  # days back that the chart shows


def _slip_name(slip: Slip) -> str:
    return {
        Slip.REPEATED: _("Repeating a guess"),
        Slip.FORESEEN: _("A guess whose reply you already knew"),
        Slip.MISSED_CODE: _("Missing the only code left"),
        Slip.DIGIT_OUT: _("Playing a digit already ruled out"),
        Slip.PLACE_CLOSED: _("Putting a digit where it cannot go"),
        Slip.NO_CHANCE: _("Passing up a chance to win"),
        Slip.LARGE_GROUP: _("A guess that rules out too little"),
        Slip.SLOW_FINISH: _("A guess that slows the finish"),
    }[slip]


def _comparison(verdict: Change, now: str, before: str) -> str:
    said = {"now": now, "before": before}
    return {
        Change.BETTER: _(
            "You are improving: {now} in the last 30 days, up from {before} in the 30 before.",
            **said,
        ),
        Change.WORSE: _(
            "You have slipped: {now} in the last 30 days, down from {before} in the 30 before.",
            **said,
        ),
        Change.UNCLEAR: _(
            "No clear change: {now} in the last 30 days, and {before} in the 30 before.", **said
        ),
        Change.TOO_FEW: _(
            "{now} in the last 30 days. A comparison needs {n} rounds in those days and {n} in "
            "the 30 before.",
            now=now,
            n=FEWEST,
        ),
    }[verdict]


def _answer(progress: Progress) -> str:
    if progress.failed:
        return words.solver_failed()
    if not progress.complete:
        counts = {"done": progress.done, "all": len(progress.rounds)}
        return _("Reviewing your rounds: {done} of {all}…", **counts)
    now, before = map(progress.accuracies, progress.periods[:2])
    if not now:
        return _("Finish a round without help to see your accuracy in the last 30 days.")
    about = "≈\N{NO-BREAK SPACE}" * (not progress.exact)
    means = (about + formats.percent(mean(each) / 100) if each else "" for each in (now, before))
    return _comparison(change(now, before), *means)


def _basis(progress: Progress) -> str:
    now, before = (formats.number(period.played) for period in progress.periods[:2])
    text = _(
        "Rounds without help: {now} in the last 30 days, {before} in the 30 before.",
        now=now,
        before=before,
    )
    if any(period.played > MOST for period in progress.periods):
        text += " " + _(
            "At most {n} are reviewed from each period, and {n} older ones, picked at random.",
            n=MOST,
        )
    return text


def _with_room(shown: QWidget, *others: QWidget) -> QWidget:
    """As tall as any of the others would be, so that nothing moves when its text arrives."""
    stack = QStackedLayout()
    made = panel(stack)
    for each in (shown, *others):
        stack.addWidget(each)
    return made


class Improvement(QObject):
    """Two cards, for the page to place."""

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(parent)
        self._host = host
        self._progress: Progress | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.advance)

        self._chart = Trend(_("Accuracy"), 10)
        self._few = Bars(self._chart.title, 6)
        self._answer, self._basis = label("", "strong"), label("", "quiet")
        self._answer.setAlignment(Qt.AlignmentFlag.AlignTop)
        widest = "≈\N{NO-BREAK SPACE}" + formats.percent(1)
        longest = max((_comparison(each, widest, widest) for each in Change), key=len)
        self.accuracy = card(
            label(self._chart.title, "heading"),
            _with_room(self._answer, label(longest, "strong")),
            (self._chart, 100),
            (self._few, 100),
            self._basis,
            1,
        )

        self._slip, self._count, self._advice = label("", "strong"), label("", "quiet"), label()
        self._practise = Button(_("Practise this"), self._train)
        policy = self._practise.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._practise.setSizePolicy(policy)
        tallest = column(
            label(max(map(_slip_name, Slip), key=len), "strong"),
            label(self._times(999, 999), "quiet"),
            label(max(map(advice, Slip), key=len)),
        )
        self.mistake = card(
            label(_("Your most common mistake"), "heading"),
            _with_room(panel(column(self._slip, self._count, self._advice, 1)), panel(tallest)),
            1,
            row(self._practise, 1),
        )

    def fill(self, mode: Mode, rules: Rules) -> None:
        self.stop()
        game = self._host.game
        today = game.seats.today
        progress = self._progress = Progress(game, mode, rules)
        self._chart.span(min([today - DAY * _SHORTEST, *map(day_of, progress.rounds)]), today)
        self._basis.setText(_basis(progress))
        for part in (self._chart, self._basis):
            part.setVisible(len(progress.rounds) >= FEWEST)  # fewer make no trend
        self._few.setVisible(0 < len(progress.rounds) < FEWEST)
        self.mistake.setVisible(bool(progress.rounds))
        self._show(progress)
        self._timer.start(_FIRST_PAINT)

    def stop(self) -> None:
        if self._progress:
            self._progress.stop()
        self._progress = None

    def advance(self) -> None:
        if not (progress := self._progress):
            return
        if progress.advance():
            self._timer.start(1)
        self._show(progress)

    def _show(self, progress: Progress) -> None:
        self._chart.show_points(progress.points)
        self._few.show_bars(
            [
                Bar(points, formats.percent(points / 100), short_date(day), tint="good")
                for day, points in progress.points[:FEWEST]
            ],
            top=100,
        )
        self._answer.setText(_answer(progress))
        found = progress.commonest if progress.complete else None
        if found:
            texts = _slip_name(found[0]), self._times(found[1], progress.done), advice(found[0])
        elif progress.complete:
            texts = _("None so far"), _("Every move reviewed was good."), ""
        else:
            texts = "", _("It will appear once your rounds are reviewed."), ""
        for part, text in zip((self._slip, self._count, self._advice), texts, strict=True):
            part.setText(text)
            part.setVisible(bool(text))
        self._practise.setVisible(bool(found))

    @staticmethod
    def _times(times: int, rounds: int) -> str:
        return ngettext(
            "Once in the rounds reviewed ({rounds}).",
            "{n} times in the rounds reviewed ({rounds}).",
            times,
            rounds=rounds,
        )

    def _train(self) -> None:
        if self._progress and (found := self._progress.commonest):
            if level := _LEVELS.get(found[0]):
                self._host.preferences["problem_level"] = str(level)
            self._host.train(Problems() if level else Drills())
