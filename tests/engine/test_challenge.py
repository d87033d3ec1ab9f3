from hashlib import sha256
from random import Random
from string import ascii_uppercase, digits

import pytest

from tests.owner import NOON
from toros_qt.engine import challenge
from toros_qt.engine.challenge import challenge_code, challenge_secret
from toros_qt.engine.codes import InvalidCode, all_codes
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.share import share_text

CODE = "TYV-B4T-GJN"
FROZEN = {"0123": "TYV-65J-PJT", "4071": CODE, "9876": "TYV-KHX-FEQ"}
CODES = [challenge_code(secret) for secret in all_codes()]
BODIES = [code[4:].replace("-", "") for code in CODES]


def test_the_format_is_frozen():
    assert {secret: challenge_code(secret) for secret in FROZEN} == FROZEN
    assert sha256(" ".join(CODES).encode()).hexdigest()[:16] == "bdcd6f155a1de0b6"


def test_every_secret_comes_back_and_none_shows():
    assert tuple(map(challenge_secret, CODES)) == all_codes()
    assert not any(secret in body for secret, body in zip(all_codes(), BODIES, strict=True))


def test_only_a_code_can_be_a_challenge():
    with pytest.raises(InvalidCode):
        challenge_code("4077")


@pytest.mark.parametrize(
    "message",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " – "),
        " ".join(CODE),
        CODE.replace("-", "\N{NO-BREAK SPACE}\n\N{ZERO WIDTH SPACE}"),
        "".join(chr(ord(char) + 0xFEE0) for char in CODE),  # full width
        f"¿Encuentras mi código en Toros y vacas? Reto {CODE}",
        f"[2/1/27, 12:00] Ana: pretty vicious, this one: «{CODE}». Suerte 🐂",
        f"toros --challenge {CODE}\n> {CODE.lower()} again",
        share_text(
            Round("id", Mode.CHALLENGE, "4071").after_guess("4071", NOON), f"Challenge {CODE}"
        ),
    ],
)
def test_a_code_is_found_however_it_is_written(message):
    assert challenge_secret(message) == "4071"


@pytest.mark.parametrize(
    ("message", "refusal"),
    [
        ("", challenge.NoChallenge),
        ("Toros y vacas 2027-01-02 3/10", challenge.NoChallenge),
        ("TYV", challenge.MistypedChallenge),
        (CODE[:-1], challenge.MistypedChallenge),
        (f"{CODE} {FROZEN['0123']}", challenge.SeveralChallenges),
        (CODE.ljust(challenge.MAX_MESSAGE + 1), challenge.MessageTooLong),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_its_cause(message, refusal):
    with pytest.raises(refusal):
        challenge_secret(message)


def test_any_one_mistyped_character_is_refused():
    for code in Random(1).sample(CODES, 25):
        for at in (at for at, char in enumerate(code) if char != "-"):
            for typed in set(ascii_uppercase + digits + "Ñ?.- ") - {code[at]}:
                with pytest.raises(challenge.InvalidChallenge):
                    challenge_secret(code[:at] + typed + code[at + 1 :])


def test_no_slip_turns_any_code_into_another():
    blanked = {body[:at] + "?" + body[at + 1 :] for body in BODIES for at in range(6)}
    assert len(blanked) == 6 * 5040
    starts, valid = {body[:5]: body for body in BODIES}, set(BODIES)
    for body in BODIES:
        # Dropping a character pulls in whatever follows the code. Adding one is the reverse.
        assert {starts.get(body[:at] + body[at + 1 :], body) for at in range(6)} == {body}
        swapped = {body[:at] + body[at + 1] + body[at] + body[at + 2 :] for at in range(5)}
        assert swapped & valid <= {body}


@pytest.mark.parametrize(
    ("message", "rival"),
    [
        ("Try *tyv b4t gjn* ( 6 / 10 )!", 6),
        ("TYV-B4T-GJN (x/10)", 11),
        ("TYV-B4T-GJN (10/10)", 10),
        ("TYV-B4T-GJN (11/10)", 0),
        ("TYV-B4T-GJN (6/12)", 0),
        ("TYV-B4T-GJN by Monday (6/10)", 0),
        ("TYV-B4T-GJN (6/10) TYV-B4T-GJN (4/10)", 0),
    ],
)
def test_a_senders_result_is_read_only_just_after_the_code(message, rival):
    assert (challenge.challenge_secret(message), challenge.read_rival(message)) == ("4071", rival)
