"""The game's values, put in the player's language."""

from datetime import date

from toros_qt.engine.bot import Level
from toros_qt.engine.challenge import challenge_code, code_with_rival
from toros_qt.engine.codes import History, Reply, unchecked_score
from toros_qt.engine.deduction import misfits
from toros_qt.engine.notes import Mark
from toros_qt.engine.round import Mode, Outcome, Round
from toros_qt.engine.rules import CLASSIC, PRESETS, Rules
from toros_qt.engine.share import share_text
from toros_qt.ui.text import formats
from toros_qt.ui.text.language import _, ngettext
from toros_qt.ui.text.markup import tiled
from toros_qt.ui.text.rule_names import rules_line, rules_name


def sentences(*said: object) -> str:
    """Whole sentences, one after another. Anything false is left out."""
    return " ".join(str(each) for each in said if each)


def labelled(name: str, value: str) -> str:
    return _("{name}: {value}", name=name, value=value)


def spelled(code: str) -> str:
    """So that a screen reader says four digits, and not one number."""
    return " ".join(code)


def reply(value: Reply) -> str:
    bulls = ngettext("{n} bull", "{n} bulls", value.bulls) if value.bulls else ""
    cows = ngettext("{n} cow", "{n} cows", value.cows) if value.cows else ""
    return (
        _("{bulls}, {cows}", bulls=bulls, cows=cows)
        if all(value)
        else bulls or cows or _("nothing")
    )


def in_prose(value: Reply) -> str:
    """As `reply`, for the middle of a sentence."""
    parts = [reply(part) for part in (Reply(value.bulls, 0), Reply(0, value.cows)) if any(part)]
    return formats.listed(parts) or _("no bulls or cows")


def move(index: int, guess: str, answer: Reply) -> str:
    return _("Guess {n}: {code}, {reply}.", n=index + 1, code=spelled(guess), reply=reply(answer))


def possible(count: int) -> str:
    return ngettext(
        "{count} possible code", "{count} possible codes", count, count=formats.number(count)
    )


def whole_codes(mean: float) -> int:
    """Nobody can picture 294.8 codes."""
    return max(1, round(mean))


def ruled_out(history: History, code: str) -> str:
    """Why `code` cannot be the secret; empty if it can."""
    for index in misfits(history, code):
        guess, answer = history[index]
        return _(
            "If the code were {code}, guess {n} would have got {would}, not {got}.",
            code=tiled(code),
            n=index + 1,
            would=in_prose(unchecked_score(code, guess)),
            got=in_prose(Reply(*answer)),
        )
    return ""


def repeated(history: History, code: str) -> str:
    for index, (guess, _reply) in enumerate(history):
        if guess == code:
            return _("You already tried this (guess {n}).", n=index + 1)
    return ""


def guesses_left(n: int) -> str:
    return _("Last guess!") if n == 1 else ngettext("{n} guess left", "{n} guesses left", n)


def mark(value: Mark) -> str:
    return {Mark.BLANK: _("blank"), Mark.DISCARDED: _("discarded"), Mark.SURE: _("sure")}[value]


def level(value: Level) -> str:
    return {Level.EASY: _("Easy"), Level.MEDIUM: _("Medium"), Level.PERFECT: _("Perfect")}[value]


def strategy(name: str) -> str:
    return {"minimax": _("Cautious"), "expected": _("Calculating"), "perfect": _("Perfect")}[name]


def kind(round_: Round) -> str:
    if round_.bot and round_.mode is Mode.DUEL:
        names = _("Duel (easy)"), _("Duel (medium)"), _("Duel (perfect)")
        return dict(zip(Level, names, strict=True))[round_.bot.level]
    return {
        Mode.DAILY: _("Daily puzzle"),
        Mode.PRACTICE: _("Practice"),
        Mode.CHALLENGE: _("Challenge {code}", code=challenge_code(round_.secret, round_.rules)),
        Mode.REVERSE: _("The bot guesses"),
    }[round_.mode]


def status(round_: Round | None) -> tuple[str, str]:
    """How a round stands, in a few words, and the tone that goes with them."""
    if round_ is None or round_.begun is None:
        return _("Unplayed"), ""
    if not round_.finished:
        return _("In progress"), "warn"
    if round_.given_up:
        return _("Given up"), "bad"
    if round_.mode is Mode.REVERSE and round_.bot:
        found = _("Found in {n}", n=len(round_.bot.guesses))
        return found if round_.bot.found else _("Not found"), ""
    if round_.outcome is Outcome.WON:
        return _("Won in {n}", n=len(round_.guesses)), "good"
    return (_("Draw"), "") if round_.outcome is Outcome.DRAWN else (_("Lost"), "bad")


def remark(round_: Round) -> str:
    if round_.guest:
        return _("guest")
    return _("with help") if round_.helped else _("late") if round_.late else ""


def title(round_: Round, today: date) -> str:
    name = formats.long_date(round_.day, today) if round_.day else ruled(kind(round_), round_.rules)
    if round_.bot and round_.bot.target:
        return _("{game} · your code: {code}", game=name, code=tiled(round_.bot.target))
    return f"{name} · {remark(round_)}" if round_.helped or round_.guest else name


def shared(round_: Round) -> str:
    label = _("Practice (with help)") if round_.helped else kind(round_)
    if round_.mode is Mode.DUEL and round_.outcome:
        names = {Outcome.WON: _("win"), Outcome.DRAWN: _("draw"), Outcome.LOST: _("loss")}
        label = f"{label} · {names[round_.outcome]}"
    text = share_text(round_, ruled(label, round_.rules), late=_("late"))
    return text if round_.rules in PRESETS.values() else f"{text}\n{rules_line(round_.rules)}"


def invitation(secret: str, rules: Rules = CLASSIC, rival: int = 0) -> str:
    code = code_with_rival(secret, rules, rival)
    text = _("Can you find my code in Toros y vacas? Challenge {code}", code=code)
    return text if rules == CLASSIC else f"{text}\n{rules_line(rules)}"


def ruled(label: str, rules: Rules) -> str:
    return label if rules == CLASSIC else f"{label} · {rules_name(rules)}"


def solver_failed() -> str:
    return _("The solver has failed. The rest of the game works.")


def rival(round_: Round) -> str:
    if round_.rival > round_.rules.attempts:
        return _("Your friend did not find this code.")
    return ngettext(
        "Your friend found this code in {n} guess.",
        "Your friend found this code in {n} guesses.",
        round_.rival,
    )
