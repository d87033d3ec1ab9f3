"""The guide's text. Its figures are computed here, or are known values that tests check."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from toros_qt.engine import known_values
from toros_qt.engine.codes import all_codes, all_replies, unchecked_score
from toros_qt.engine.daily import DAYS_BACK
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.reasoner.steps import Tier
from toros_qt.engine.review import GOOD_BELOW, IMPROVABLE_BELOW
from toros_qt.engine.round import SOLID_SCORE
from toros_qt.ui.board.how_to_play import Example
from toros_qt.ui.pages.guide.examples import EXERCISES, WORKED_ROUND
from toros_qt.ui.pages.guide.exercise_view import ExerciseView, drawn
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.widgets.charts import Bar, Bars
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column, panel

Chapter = list[str | QWidget]
OPENING = "0123"


def _titled(chart: Bars) -> QWidget:
    return panel(column(label(chart.title, "strong"), chart, gap=0.3))


def _rules() -> Chapter:
    return [
        _(
            "The game hides a code of four different digits, which may start with 0. There are "
            "{codes} such codes, and you have ten guesses to find it.",
            codes=len(all_codes()),
        ),
        _(
            "Each guess gets a reply. A bull is a digit that is in the code and in its place. A "
            "cow is a digit that is in the code, but somewhere else. Four bulls win."
        ),
        Example(),
        _(
            "Here the 7 is a bull, and the 1 and the 4 are cows. In play you learn only how many "
            "of each there are. Working out which is the game."
        ),
        _(
            "These are the classic rules, which this guide and the daily puzzle use. Practice, "
            "duels and challenges offer others, such as three or five digits, or digits that "
            "repeat."
        ),
    ]


def _plan() -> Chapter:
    return [
        _("One habit wins rounds: play only codes that could be the secret."),
        _("1. Open with any code."),
        _("2. After each reply, note what is certain. The five steps in this guide show how."),
        _(
            "3. Build a guess from your sure digits, and fill it with digits that you have not "
            "ruled out."
        ),
        _(
            "4. Check it against every row: if it were the secret, would that guess have got "
            "that reply? If not, change it and check again. Then play it."
        ),
        _("Played this way, most rounds take five or six guesses."),
    ]


def _worked_round() -> Chapter:
    guesses = [tiled(guess) for guess in WORKED_ROUND.guesses]
    left = possible_codes(WORKED_ROUND.history[:3])
    return [
        drawn(_("A worked round"), WORKED_ROUND, counting=True),
        _(
            "{first} gets a bull and a cow, so {second} keeps one digit in place and moves "
            "another. It gets nothing: its four digits are out, and the two in the first guess "
            "must be the 1 and the 3.",
            first=guesses[0],
            second=guesses[1],
        ),
        _(
            "{guess} leaves the 3 in place, moves the 1 and adds two new digits. Its three "
            "bulls leave only {codes}.",
            guess=guesses[2],
            codes=formats.listed(map(tiled, left)),
        ),
        _(
            "{guess} gets two bulls, the 1 and the 3, so the 9 and the 6 are out. That leaves "
            "{secret}. The review grades every one of these moves as perfect.",
            guess=guesses[3],
            secret=guesses[4],
        ),
    ]


def _opening() -> Chapter:
    sizes = Counter(unchecked_score(code, OPENING) for code in all_codes())
    first = []
    for reply in all_replies():
        size, name = sizes[reply], _("{bulls} B\n{cows} C", **reply._asdict())
        first.append(Bar(size, str(size), name, f"{words.reply(reply)}, {size}", "muted"))
    return [
        _(
            "No first guess is better than another, so play your favourite. On average it leaves "
            "{left} codes, but that depends greatly on the reply.",
            left=formats.number(
                sum(sizes[reply] ** 2 for reply in all_replies()[:-1]) / sizes.total()
            ),
        ),
        _titled(Bars(_("Codes left by each first reply (B: bulls, C: cows)"), 9, first)),
        _(
            "Let the reply choose your second guess. For each bull, keep one digit where it is. "
            "For each cow, keep one and move it. Fill the rest with new digits."
        ),
        _(
            "After three bulls that is too slow. Keep just two digits in place, and "
            "add two new ones."
        ),
    ]


def _elimination() -> Chapter:
    return [
        _(
            "The code has four digits, one in each position. So a digit of the code with one "
            "position left goes there, and a digit with none left is out."
        ),
        _(
            "Replies close positions. With no bulls, no digit goes where you put it. With no "
            "cows, no digit goes anywhere else."
        ),
    ]


def _one_reply() -> Chapter:
    return [
        _(
            "Add up a reply first: bulls plus cows is how many of its digits are in the code. "
            "If you already know that many, the others are out. If only that many are left, "
            "they are all in."
        ),
        _("Whenever you learn something, read the earlier rows again."),
    ]


def _comparison() -> Chapter:
    return [
        _(
            "Take two guesses that share three digits, in any order. If one has more bulls plus "
            "cows, its own digit is in, and the other’s is out."
        ),
        _(
            "Guesses that share no digit add up. If two or three replies come to four between "
            "them, every digit that they leave out is out."
        ),
    ]


def _supposition() -> Chapter:
    return [
        _(
            "When no row tells you more, suppose something: that a digit is out, say. Follow it "
            "through the replies. If one of them becomes impossible, the opposite is true."
        ),
        _("If nothing breaks, you have proved nothing. Suppose something else."),
    ]


def _cases() -> Chapter:
    codes = possible_codes(EXERCISES[Tier.CASES].board.history)
    return [
        _(
            "As a last resort, split a reply into cases: its bull is this digit, or that one. "
            "Follow each case to the codes that it allows. Whatever they all share is certain."
        ),
        _(
            "Here the bull in the first row can be the 2, the 3 or the 4, and each case leaves "
            "one code: {codes}.",
            codes=formats.listed(map(tiled, codes)),
        ),
    ]


def _with_exercise(lesson: Callable[[], Chapter], tier: Tier, answers: dict[Tier, str]) -> Chapter:
    return [*lesson(), ExerciseView(tier, answers)]


def _traps() -> Chapter:
    return [
        _(
            "Forgetting the 0. It is a digit like any other: {contain} codes contain it, and "
            "{start} start with it.",
            contain=sum("0" in code for code in all_codes()),
            start=sum(code[0] == "0" for code in all_codes()),
        ),
        _(
            "Reading the marks as positions. Bulls are always drawn first, so a bull on the left "
            "says nothing about your first digit."
        ),
        _(
            "Changing one digit at a time, or swapping just two. It is easy to read, but so "
            "slow that you can run out of guesses."
        ),
        _(
            "Taking the plan for perfect play. Always picking the lowest code that fits can "
            "need {worst} guesses. Now and then a code that cannot be the secret tells you "
            "more, and the review shows you when.",
            worst=known_values.LOWEST_CODE_WORST,
        ),
    ]


def _scores() -> Chapter:
    def mean(strategy: str) -> str:
        found = known_values.DISTRIBUTIONS[strategy]
        return formats.number(sum(n * count for n, count in found.items()) / len(all_codes()), 2)

    return [
        _(
            "Up to {good} guesses is very good, and {solid} is solid. Perfect play averages {mean} "
            "and never needs more than {most}.",
            good=SOLID_SCORE - 1,
            solid=SOLID_SCORE,
            mean=mean("perfect"),
            most=max(known_values.DISTRIBUTIONS["perfect"]),
        ),
        _(
            "The review splits your score into perfect play, decisions and luck. A move's cost is "
            "the guesses it adds, on average, to those of the best move. No cost is perfect; under "
            "{good} is good; under {fair} could be better; the rest are costly.",
            good=formats.number(GOOD_BELOW, 2),
            fair=formats.number(IMPROVABLE_BELOW, 2),
        ),
        _(
            "Accuracy sums up your decisions and leaves luck out. It is 100 only if no move "
            "cost anything."
        ),
        _(
            "Three bots play your secret there. Cautious picks the possible code whose worst reply "
            "leaves the fewest, and averages {minimax}. Calculating picks any code that leaves the "
            "fewest on average, for {expected}. Perfect looks all the way to the end.",
            minimax=mean("minimax"),
            expected=mean("expected"),
        ),
        _(
            "In practice, the coach grades each move at once and lets you take it back. Its "
            "hints use the five steps: first where to look, then why, then what follows. A "
            "round with help sets no record."
        ),
    ]


def _days() -> Chapter:
    return [
        _(
            "Everyone gets the same puzzle on the same date, and a new one at their own midnight. "
            "A round that you began in time counts for its day, whenever you finish it."
        ),
        _(
            "Your streak is the run of days that you have won. If yesterday's round is unfinished "
            "the streak waits for it, and winning it later restores it. You can also play any of "
            "the last {days} days, but a round begun late does not count for the streak.",
            days=DAYS_BACK,
        ),
        _(
            "Every guess and note is saved on this computer as you make it, and backed up "
            "within seconds. There is no account, and nothing is ever sent anywhere. To move to "
            "another computer, export your rounds from the menu and import them there."
        ),
    ]


def _origin() -> Chapter:
    return [
        _(
            "It began as a game for two people with pencil and paper, and nobody knows who "
            "invented it. It is also called Bulls and Cows, picas y fijas and, in Korea, number "
            "baseball."
        ),
        _(
            "Around 1970 it ran on university computers under the name MOO. That is also the year "
            "of Mordecai Meirowitz's Mastermind, a cousin that uses colours and lets them repeat."
        ),
        _(
            "In 1996 Tetsuro Tanaka proved that finding all {codes} secrets takes at least {total} "
            "guesses. The perfect bot needs exactly that many.",
            codes=len(all_codes()),
            total=formats.number(known_values.PERFECT_TOTAL),
        ),
    ]


def chapters(answers: dict[Tier, str]) -> dict[str, Callable[[], Chapter]]:
    steps = {
        _("Step 1: Elimination"): _elimination,
        _("Step 2: One reply"): _one_reply,
        _("Step 3: Comparing"): _comparison,
        _("Step 4: Supposing"): _supposition,
        _("Step 5: Cases"): _cases,
    }
    return {
        _("The rules"): _rules,
        _("A plan that wins"): _plan,
        _("The opening"): _opening,
        **{
            title: partial(_with_exercise, lesson, tier, answers)
            for (title, lesson), tier in zip(steps.items(), Tier, strict=True)
        },
        _("A worked round"): _worked_round,
        _("The usual traps"): _traps,
        _("Review and coach"): _scores,
        _("Days and streaks"): _days,
        _("Where it comes from"): _origin,
    }
