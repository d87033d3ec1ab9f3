"""The guide's text. Its figures are computed here, or are known values that tests check."""

from collections import Counter
from collections.abc import Callable
from itertools import permutations

from PySide6.QtWidgets import QWidget

from toros_qt.engine import known_values
from toros_qt.engine.codes import Reply, all_codes, all_replies, score, unchecked_score
from toros_qt.engine.daily import DAYS_BACK
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.review import GOOD_BELOW, IMPROVABLE_BELOW
from toros_qt.engine.round import SOLID_SCORE
from toros_qt.ui.board.history import HistoryTable
from toros_qt.ui.board.how_to_play import Example
from toros_qt.ui.text import formats, words
from toros_qt.ui.text.language import _
from toros_qt.ui.widgets.charts import Bar, Bars
from toros_qt.ui.widgets.labels import label
from toros_qt.ui.widgets.layouts import column, panel
from toros_qt.ui.widgets.theme import em

Chapter = list[str | QWidget]
OPENING = "0123"
WORKED_SECRET, WORKED_GUESSES = "7142", ("0123", "2345", "4567", "6189", "2174", "7142")


def _titled(chart: Bars) -> QWidget:
    return panel(column(label(chart.title, "strong"), chart, gap=0.3))


def _after_opening(reply: Reply) -> int:
    return len(possible_codes([(OPENING, reply)]))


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
    ]


def _worked_round() -> Chapter:
    history = tuple((guess, score(WORKED_SECRET, guess)) for guess in WORKED_GUESSES)
    table = HistoryTable(_("A worked round"))
    table.show_moves(history, None)
    table.show_rows(len(history))
    table.setFixedHeight(em(2.5) * len(history) + em(2.3))
    left = [len(possible_codes(history[:moves])) for moves in range(1, len(history))]
    return [
        table,
        _(
            "The first guess leaves {first} possible codes, and the second {second}. The third "
            "finds two more digits among 4, 5, 6 and 7. With the two in 0123 that makes all four, "
            "so 8 and 9 are out, and {third} codes remain.",
            first=left[0],
            second=left[1],
            third=left[2],
        ),
        _(
            "The fourth uses 8 and 9 as blanks, to ask about 6 and 1 alone: {fourth} codes remain. "
            "The fifth has all four digits, and only one order fits every reply.",
            fourth=left[3],
        ),
    ]


def _opening() -> Chapter:
    sizes = Counter(unchecked_score(code, OPENING) for code in all_codes())
    first, second = [], []
    for reply in all_replies():
        size, name = sizes[reply], _("{bulls} B\n{cows} C", **reply._asdict())
        first.append(Bar(size, str(size), name, f"{words.reply(reply)}, {size}", "accent"))
    for shared, (least, most) in known_values.SECOND_GUESS.items():
        span = " – ".join(dict.fromkeys((formats.number(least), formats.number(most))))
        second.append(Bar(least, span, str(shared), tint="good" if shared in (1, 2) else "edge"))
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
            "Four fresh digits make a second guess that is easy to read: 0123 and then 4567 also "
            "tell you how many of 8 and 9 are in. Keeping one or two digits and moving them "
            "narrows things faster. Reordering the same four is the weakest choice."
        ),
        _titled(Bars(_("Codes left after a second guess, by the digits it keeps"), 7, second)),
    ]


def _digits() -> Chapter:
    return [
        _(
            "Add up a reply first. Bulls plus cows is the number of digits that your guess shares "
            "with the secret, whatever their order."
        ),
        _(
            "Getting nothing is good news: it strikes out four digits, and as a first reply leaves "
            "only {nothing} codes. Four cows leave just {cows}.",
            nothing=_after_opening(Reply(0, 0)),
            cows=_after_opening(Reply(0, 4)),
        ),
        _(
            "Compare guesses that differ in one digit. If the sum rises, the new digit is in and "
            "the old one is out; if it falls, the reverse. Digits already ruled out make handy "
            "blanks for asking about the others."
        ),
        _(
            "Write down what you learn. Each click on a note takes it from discarded to sure to "
            "blank, and the history echoes your marks."
        ),
    ]


def _order() -> Chapter:
    ways = Counter(score(OPENING, "".join(order)).bulls for order in permutations(OPENING))
    bars = [Bar(ways[bulls], str(ways[bulls]), str(bulls), tint="accent") for bulls in range(5)]
    return [
        _(
            "With many cows, keep those digits and move them. A cow that turns into a bull has "
            "found its place. A reply without bulls strikes four cells of your notebook at once."
        ),
        _(
            "Four known digits have {orders} orders, and none of them gets exactly three bulls.",
            orders=ways.total(),
        ),
        _titled(Bars(_("Orders that get each number of bulls"), 6, bars)),
        _(
            "Swap two digits and watch the bulls. Two more: both are now right. One more: one of "
            "them is. No change: neither was right, and neither is. One or two fewer: that many "
            "were right before. Moving more than two at once blurs the answer."
        ),
    ]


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
            "Looking only at the last reply. Before you send a guess, suppose that it is the "
            "secret, and see whether it would have given every earlier reply."
        ),
        _(
            "Trusting that test too much. Guessing only possible codes is a good habit, yet always "
            "taking the lowest one can need {worst} guesses. Sometimes a code that cannot be the "
            "secret tells you more.",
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
            "Three bots play your secret there. Cautious picks the possible code whose worst reply "
            "leaves the fewest, and averages {minimax}. Calculating picks any code that leaves the "
            "fewest on average, for {expected}. Perfect looks all the way to the end.",
            minimax=mean("minimax"),
            expected=mean("expected"),
        ),
        _(
            "In practice you can call the coach, who counts the possible codes, checks your notes "
            "and gives hints. Such a round sets no record."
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
            "Every guess and note is saved on this computer as you make it, and backed up after "
            "each daily puzzle. There is no account, and nothing is ever sent anywhere. To move to "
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


def chapters() -> dict[str, Callable[[], Chapter]]:
    return {
        _("The rules"): _rules,
        _("A worked round"): _worked_round,
        _("The opening"): _opening,
        _("Finding the digits"): _digits,
        _("Finding their order"): _order,
        _("The usual traps"): _traps,
        _("Scores and bots"): _scores,
        _("Days and streaks"): _days,
        _("Where it comes from"): _origin,
    }
