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
from toros_qt.ui.pages.guide.examples import EXERCISES, SLOW_START, WORKED_ROUND
from toros_qt.ui.pages.guide.exercise_view import ExerciseView, drawn
from toros_qt.ui.pages.guide.pictures import known_after, perfect_play, streak_example, titled
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.widgets.charts import Bar, Bars

Chapter = list[str | QWidget]
OPENING = "0123"


def _rules() -> Chapter:
    return [
        _(
            "The game hides a code of four different digits, which may start with 0. There are "
            "{codes} such codes, and you have ten guesses to find it.",
            codes=len(all_codes()),
        ),
        _(
            "Each guess gets a reply. A bull is a right digit in the right position. A cow is a "
            "digit that is in the code, but in another position. Four bulls win."
        ),
        Example(),
        _(
            "Here the 7 is a bull, and the 1 and the 4 are cows. When you play, you are told "
            "only how many there are of each. The fun is in working out which."
        ),
        _(
            "These are the classic rules, which this guide and the daily puzzle use. Practice, "
            "duels and challenges offer others, such as three or five digits, or digits that "
            "repeat."
        ),
    ]


def _plan() -> Chapter:
    return [
        _("One habit wins rounds: make only guesses that could be the code."),
        _("1. Open with any guess."),
        _("2. After each reply, note what is certain. The five steps in this guide show how."),
        _(
            "3. Build a guess from your sure digits, and fill it with digits that you have not "
            "ruled out."
        ),
        _(
            "4. Check it against every row: if it were the code, would that row's reply be the "
            "same? If not, change it and check again. Once it fits them all, play it."
        ),
        known_after(2),
        _("Played this way, most rounds take five or six guesses."),
    ]


def _worked_round() -> Chapter:
    guesses = [tiled(guess) for guess in WORKED_ROUND.guesses]
    left = possible_codes(WORKED_ROUND.history[:3])
    return [
        drawn(_("A round, step by step"), WORKED_ROUND, counting=True),
        _(
            "{first} gets a bull and a cow, so {second} keeps one digit where it was and moves "
            "another. It gets nothing: all its digits are out, so the two hits in the first "
            "guess must be the 1 and the 3.",
            first=guesses[0],
            second=guesses[1],
        ),
        _(
            "{guess} keeps the 3 where it was, moves the 1 and adds two new digits. Its three "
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
            "{left} codes, but that depends a lot on the reply.",
            left=formats.number(
                sum(sizes[reply] ** 2 for reply in all_replies()[:-1]) / sizes.total()
            ),
        ),
        titled(Bars(_("Codes left by each first reply (B: bulls, C: cows)"), 9, first)),
        _(
            "Let the reply choose your second guess. For each bull, keep one digit where it is. "
            "For each cow, keep one and move it. Fill the rest with new digits."
        ),
        _(
            "After three bulls that is too slow. Keep just two digits where they are, and add "
            "two new ones."
        ),
    ]


def _elimination() -> Chapter:
    return [
        _(
            "The code has four digits, one in each position. If a digit is in the code and has "
            "only one position left, it goes there. If a digit has none left, it is out."
        ),
        _(
            "Replies rule out positions. With no bulls, no digit goes where you put it. With no "
            "cows, no digit goes anywhere else."
        ),
    ]


def _one_reply() -> Chapter:
    return [
        _(
            "Start by adding the bulls and the cows: that is how many of the guess's digits are "
            "in the code. If you already know that many, the others are out. If only that many "
            "are left, they are all in."
        ),
        _("Whenever you learn something, read the earlier rows again."),
    ]


def _comparison() -> Chapter:
    return [
        _(
            "Take two guesses that share three digits, in any order. If one has more bulls and "
            "cows in all, its fourth digit is in, and the other guess's is out."
        ),
        _(
            "When guesses share no digit, add up their replies. If two or three of them come to "
            "four, every digit that they did not use is out."
        ),
    ]


def _supposition() -> Chapter:
    return [
        _(
            "When no row tells you more, suppose something: that a digit is out, say. Follow it "
            "through the replies. If one of them becomes impossible, the opposite is true."
        ),
        _("If every reply still fits, you have proved nothing. Suppose something else."),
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
            "Reading a reply as positions. Bulls are always drawn first, so a bull on the left "
            "says nothing about your first digit."
        ),
        _(
            "Changing one digit at a time, or swapping just two. The replies are easy to read, "
            "but it is so slow that you can run out of guesses."
        ),
        drawn(_("One digit at a time"), SLOW_START, counting=True),
        _(
            "Mistaking the plan for perfect play. If you always pick the lowest code that fits, "
            "you may need {worst} guesses. Now and then a guess that cannot be the code tells "
            "you more, and the review shows you when.",
            worst=known_values.LOWEST_CODE_WORST,
        ),
    ]


def _scores() -> Chapter:
    def mean(strategy: str) -> str:
        found = known_values.DISTRIBUTIONS[strategy]
        return formats.number(sum(n * count for n, count in found.items()) / len(all_codes()), 2)

    return [
        _(
            "Winning in {good} guesses or fewer is very good, and in {solid} is solid. Perfect "
            "play averages {mean} and never needs more than {most}.",
            good=SOLID_SCORE - 1,
            solid=SOLID_SCORE,
            mean=mean("perfect"),
            most=max(known_values.DISTRIBUTIONS["perfect"]),
        ),
        _(
            "The review splits your result into perfect play, decisions and luck. A move's cost "
            "is how many more guesses it takes, on average, than the best one. A move that costs "
            "nothing is perfect. Under {good} it is good, under {fair} it could be better, and "
            "above that it is costly.",
            good=formats.number(GOOD_BELOW, 2),
            fair=formats.number(IMPROVABLE_BELOW, 2),
        ),
        _(
            "Accuracy sums up your decisions and leaves luck out. Only a round of perfect moves "
            "gets 100%."
        ),
        _(
            "In the review, three bots look for the same code. Cautious picks the possible code "
            "whose worst reply leaves the fewest, and averages {minimax} guesses. Calculating "
            "picks whichever guess leaves the fewest on average, and averages {expected}. "
            "Perfect looks all the way to the end.",
            minimax=mean("minimax"),
            expected=mean("expected"),
        ),
        _(
            "In Practice, the coach grades each guess at once and lets you take it back. Its "
            "hints use the five steps: first where to look, then why, then what follows. A round "
            "with help sets no record."
        ),
    ]


def _days() -> Chapter:
    return [
        _(
            "Everyone gets the same puzzle on the same date, and a new one at midnight, local "
            "time. A round that you began on time counts for its day, whenever you finish it."
        ),
        _(
            "Your streak is how many days in a row you have won. If you leave a round "
            "unfinished, winning it later keeps the streak alive. You can also play any of the "
            "last {days} days, but a round begun late does not count for the streak.",
            days=DAYS_BACK,
        ),
        streak_example(),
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
            "In 1996 Tetsuro Tanaka proved that finding all {codes} codes takes at least {total} "
            "guesses. The perfect bot needs exactly that many.",
            codes=len(all_codes()),
            total=formats.number(known_values.PERFECT_TOTAL),
        ),
        perfect_play(),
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
        _("A round, step by step"): _worked_round,
        _("The usual traps"): _traps,
        _("Review and coach"): _scores,
        _("Days and streaks"): _days,
        _("Where it comes from"): _origin,
    }
