import pytest

from toros_qt.engine.codes import InvalidCode
from toros_qt.engine.notes import Cell, Mark
from toros_qt.engine.round import OutOfTurn
from toros_qt.engine.rules import CLASSIC, PRESETS
from toros_qt.play.match import BadName, Lobby, NameFault


def named(*names):
    lobby = Lobby(CLASSIC)
    lobby.typed = list(names)
    return lobby


def play(matches, lobby, *guesses):
    """Whoever starts seeks 7142, and the other 5071."""
    assert [matches.hide(lobby, code) for code in ("5071", "7142")] == [False, True]
    for code in guesses:
        matches.guess(code)


def test_the_score_runs_over_rematches_and_restarts_and_is_not_the_owners(open_game):
    matches = open_game().matches
    play(matches, named(" Ana\n", "Luis\u202e"), "7142")
    with pytest.raises(OutOfTurn):
        matches.to_review(0)
    matches.guess("0123")
    play(matches, Lobby(CLASSIC, matches.latest), "7142", "5071")
    play(matches, Lobby(CLASSIC, matches.latest), "0123")
    matches.pencil.cycle(Cell("9"))
    game = open_game()
    match = game.matches.current
    assert [each.first.name for each in game.matches.series] == ["Ana", "Luis", "Ana"]
    assert (game.matches.score, match.turn) == ({"Ana": 1, None: 1}, 1)
    assert [side.notes.at(Cell("9")) for side in match.sides] == [Mark.BLANK, Mark.DISCARDED]
    assert (game.record.count(), game.store.latest_graded(9)) == (0, [])


def test_leaving_ends_the_score_and_keeps_the_names(open_game):
    matches = open_game().matches
    play(matches, named("Ana", "Luis"), "7142", "0123")
    matches.leave()
    matches = open_game().matches
    assert matches.current is None
    play(matches, matches.lobby(CLASSIC))
    assert (matches.current.second.name, matches.score) == ("Luis", {})


@pytest.mark.parametrize(
    ("names", "side", "fault"),
    [
        (("", "Luis"), 0, NameFault.MISSING),
        (("Ana", " \u200b\0"), 1, NameFault.MISSING),
        (("a" * 21, "Luis"), 0, NameFault.TOO_LONG),
        (("José", "JOSE\u0301 "), 1, NameFault.TAKEN),
    ],
)
def test_a_bad_name_hides_nothing(game, names, side, fault):
    lobby = named(*names)
    with pytest.raises(BadName) as refusal:
        game.matches.hide(lobby, "5071")
    assert (refusal.value.side, refusal.value.fault, lobby.codes) == (side, fault, [])


def test_other_rules_need_both_codes_anew(game):
    lobby = named("Ana", "Luis")
    game.matches.hide(lobby, "5071")
    lobby.use(PRESETS["five"])
    with pytest.raises(InvalidCode):
        game.matches.hide(lobby, "7142")
    assert not game.matches.hide(lobby, "71420")
