"""A poor move of the player's own, which comes back as an exercise until it is learnt."""

from datetime import date, timedelta
from hashlib import sha256
from random import Random
from typing import NamedTuple

from toros_qt.engine.codes import unchecked_score
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import CLASSIC, Rules

WAITS = (1, 3, 7, 21)  # days, after each pass in a row


class Drill(NamedTuple):
    id: str
    secret: str
    guesses: tuple[str, ...]  # the last is the poor one
    rules: Rules = CLASSIC
    due: date | None = date.min  # None once it is learnt
    passes: int = 0  # in a row
    answers: int = 0

    @classmethod
    def of(cls, round_: Round, turn: int) -> "Drill":
        """Its id is the same on every computer."""
        id_ = sha256(f"{round_.id} {turn}".encode()).hexdigest()[:32]
        return cls(id_, round_.secret, round_.guesses[: turn + 1], round_.rules)

    def after(self, *, passed: bool, today: date) -> "Drill":
        """A miss starts it again, from the shortest wait."""
        passes = self.passes + 1 if passed else 1
        due = today + timedelta(WAITS[passes - 1]) if passes <= len(WAITS) else None
        return self._replace(due=due, passes=passes, answers=self.answers + 1)

    def disguised(self) -> Round:
        """With its digits and positions renamed, differently each time, as far as rules allow."""
        rng, rules = Random(f"{self.id} {self.answers}"), self.rules
        fixed = not rules.leading_zero  # the 0, and the first position
        digits, places = rules.digits[fixed:], range(fixed, rules.length)
        names = str.maketrans(digits, "".join(rng.sample(digits, len(digits))))
        order = [0] * fixed + rng.sample(places, len(places))
        secret, *guesses = (
            "".join(code[at] for at in order).translate(names)
            for code in (self.secret, *self.guesses)
        )
        return Round(self.id, Mode.PRACTICE, secret, None, tuple(guesses), rules=rules)

    def asks_the_same(self, other: "Drill") -> bool:
        """A habitual opening leads to one position in many rounds."""
        return (self.rules, self.guesses[:-1]) == (other.rules, other.guesses[:-1]) and all(
            unchecked_score(self.secret, guess) == unchecked_score(other.secret, guess)
            for guess in self.guesses[:-1]
        )

    def merged(self, other: "Drill") -> "Drill":
        return max(self, other, key=lambda drill: (drill.answers, -drill.passes, str(drill.due)))
