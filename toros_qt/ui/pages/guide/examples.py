"""The guide's boards. Tests hold each to the review's verdicts and to the reasoner."""

from typing import NamedTuple

from toros_qt.engine.codes import Reply, score
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.reasoner.hints import proof_of
from toros_qt.engine.reasoner.proof import explain
from toros_qt.engine.reasoner.steps import Fact, Step, Tier


class Played(NamedTuple):
    secret: str
    guesses: tuple[str, ...]

    @property
    def history(self) -> tuple[tuple[str, Reply], ...]:
        return tuple((guess, score(self.secret, guess)) for guess in self.guesses)


class Exercise(NamedTuple):
    """Just one of `choices` is certain to be in the code, or with `inside` false, to be out."""

    board: Played
    choices: str
    inside: bool = True

    def counterexample(self, digit: str) -> str | None:
        """A code that fits the board and shows that answer to be wrong."""
        codes = possible_codes(self.board.history)
        return next((code for code in codes if (digit in code) != self.inside), None)

    def proof(self) -> list[Step]:
        """These boards are so small that it takes a few milliseconds."""
        steps = explain(self.board.history)
        asked = {Fact(digit, None, self.inside) for digit in self.choices}
        return proof_of(steps, (fact for step in steps for fact in step.facts if fact in asked))


WORKED_ROUND = Played("1483", ("0123", "0572", "1463", "1963", "1483"))
SLOW_START = Played("1483", ("0123", "0125", "0126", "0127"))
EXERCISES = {
    Tier.RULES: Exercise(Played("0735", ("1234", "8207")), "1278", inside=False),
    Tier.ONE_REPLY: Exercise(Played("9317", ("1234", "2465")), "3478"),
    Tier.COMPARISON: Exercise(Played("4126", ("1234", "2513")), "1245"),
    Tier.SUPPOSITION: Exercise(Played("7034", ("1234", "7934")), "1379"),
    Tier.CASES: Exercise(Played("8205", ("1234", "1795", "8704")), "3568"),
}
