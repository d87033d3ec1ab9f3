"""The rules of a round, and the sets of them that have a name."""

from typing import NamedTuple, Self

DIGITS = "0123456789"
LENGTHS = (3, 4, 5)
DIGIT_SETS = (DIGITS, "123456789", "12345678", "1234567", "123456")
ATTEMPTS = range(5, 16)


class InvalidRules(ValueError):
    pass


class _Choices(NamedTuple):
    length: int
    digits: str
    repeats: bool
    leading_zero: bool
    strict: bool  # every guess must fit all earlier replies
    attempts: int


class Rules(_Choices):
    __slots__ = ()

    def __new__(
        cls,
        length: int = 4,
        digits: str = DIGITS,
        repeats: bool = False,
        leading_zero: bool = True,
        strict: bool = False,
        attempts: int = 10,
    ) -> Self:
        flag = (False, True)
        given = (length, digits, repeats, leading_zero, strict, attempts)
        for name, value, allowed in zip(
            cls._fields, given, (LENGTHS, DIGIT_SETS, flag, flag, flag, ATTEMPTS), strict=True
        ):
            if type(value) is not type(allowed[0]) or value not in allowed:
                choices = ", ".join(map(repr, allowed))
                raise InvalidRules(f"{name} must be one of {choices}, not {value!r:.40}")
        # Without a 0 among the digits, forbidding it in front changes nothing.
        leading_zero = leading_zero or "0" not in digits
        return super().__new__(cls, length, digits, repeats, leading_zero, strict, attempts)

    def but(self, **changes: object) -> Self:
        return type(self)(**self._asdict() | changes)  # type: ignore[arg-type]

    @property
    def openings_alike(self) -> bool:
        return self.leading_zero and not self.repeats

    @property
    def text(self) -> str:
        """As it is stored; empty for the classic rules."""
        if self == CLASSIC:
            return ""
        return "%d %s %d %d %d %d" % self  # noqa: UP031

    @classmethod
    def from_text(cls, text: str) -> "Rules":
        if not text:
            return CLASSIC
        length, digits, repeats, leading_zero, strict, attempts = text.split()
        return cls(
            int(length), digits, repeats == "1", leading_zero == "1", strict == "1", int(attempts)
        )


CLASSIC = Rules()
PRESETS = {
    "classic": CLASSIC,
    "three": Rules(length=3),
    "no_zero": Rules(digits="123456789"),
    "one_to_six": Rules(digits="123456", repeats=True),
    "strict": Rules(strict=True, attempts=7),
    "no_leading_zero": Rules(leading_zero=False),
    "repeats": Rules(repeats=True, attempts=12),
    "five": Rules(length=5, attempts=12),
}
