"""What an import reads, and what it refuses."""

import codecs
import json
import tracemalloc
from itertools import permutations
from pathlib import Path

import pytest

from toros_qt.engine.validity import Flaw
from toros_qt.storage import json_pieces
from toros_qt.storage.entries import RefusedRound
from toros_qt.storage.exchange import Cause, RefusedFile, read_export

SAMPLE = Path(__file__).parent / "fixtures" / "export-1.json"
TEXT = SAMPLE.read_text("ascii")
WINDOWS = TEXT.replace("\n", "\r\n")
ENTRIES = {entry["id"]: entry for entry in json.loads(TEXT)["rounds"]}


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mis rondas ñ.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_export(path)

    return read


def export(*entries, version=1):
    return json.dumps({"format": "toros-y-vacas", "version": version, "rounds": entries})


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(WINDOWS, id="CRLF"),
        pytest.param(WINDOWS.encode("utf-8-sig"), id="BOM"),
        pytest.param(codecs.BOM_UTF16_LE + WINDOWS.encode("utf-16-le"), id="UTF-16"),
        pytest.param(codecs.BOM_UTF16_BE + WINDOWS.encode("utf-16-be"), id="UTF-16 BE"),
        pytest.param(json.dumps(json.loads(TEXT), indent="\t", sort_keys=True), id="reformatted"),
    ],
)
def test_the_file_reads_the_same_after_an_editor_has_saved_it(read, content):
    assert read(content) == read_export(SAMPLE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param("name,score\nAna,3\n", Cause.NOT_AN_EXPORT, id="text"),
        pytest.param(b"\x89PNG\r\n\x1a\n\xff", Cause.NOT_AN_EXPORT, id="picture"),
        pytest.param(
            SAMPLE.with_name("rounds-1.sqlite").read_bytes(), Cause.NOT_AN_EXPORT, id="db"
        ),
        pytest.param("[1, 2]", Cause.NOT_AN_EXPORT, id="other JSON"),
        pytest.param("[" * 100_000 + "]" * 100_000, Cause.NOT_AN_EXPORT, id="nested"),
        pytest.param(TEXT.replace("toros-y-vacas", "chess"), Cause.NOT_AN_EXPORT, id="other game"),
        pytest.param(export(version=0), Cause.NOT_AN_EXPORT, id="no such version"),
        pytest.param(TEXT + TEXT, Cause.CUT_OFF, id="doubled"),
        pytest.param(export({"anything": 1}, version=3), Cause.NEWER, id="newer"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(RefusedFile) as refusal:
        read(content)
    assert refusal.value.cause is cause


def test_a_file_cut_off_anywhere_is_refused_with_the_line(read):
    for length in (*range(30), *range(30, len(TEXT) - 1, 97), len(TEXT) - 2):
        with pytest.raises(RefusedFile) as refusal:
            read(TEXT[:length])
        line = TEXT[:length].count("\n") + 1
        assert (refusal.value.cause, refusal.value.line) == (Cause.CUT_OFF, line)


def test_a_file_over_200_megabytes_is_refused(tmp_path):
    path = tmp_path / "huge.json"
    with path.open("wb") as file:
        file.write(TEXT.encode())
        file.truncate(200_000_001)
    with pytest.raises(RefusedFile) as refusal:
        read_export(path)
    path.unlink()
    assert refusal.value.cause is Cause.TOO_LARGE


HEAD = '{"format": "toros-y-vacas", "version": 1, '
ROUND = json.dumps(ENTRIES["challenge-won"])


@pytest.mark.parametrize("junk", ["[],", "0,", "[", '{"a":', '"a":1,', " ", "x", "9"])
@pytest.mark.parametrize(
    "start",
    ["[", HEAD, f'{HEAD}"rounds": [{ROUND},', f'{HEAD}"rounds": ["', '{"rounds": [', TEXT],
    ids=["list", "head", "round", "string", "no head", "whole"],
)
def test_endless_junk_is_refused_in_less_memory_than_it_takes(tmp_path, monkeypatch, start, junk):
    monkeypatch.setattr(json_pieces, "WINDOW", 10_000)
    path, size = tmp_path / "junk.json", 2_000_000
    path.write_text(start + junk * (size // len(junk)))
    read_export(SAMPLE)  # fills the table of codes
    tracemalloc.start()
    try:
        with pytest.raises((RefusedFile, RefusedRound)):
            read_export(path)
        assert tracemalloc.get_traced_memory()[1] < size / 2
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("window", range(1000, 1100, 9))
def test_a_file_of_many_windows_reads_the_same_and_counts_its_lines(read, monkeypatch, window):
    whole = read(TEXT)
    monkeypatch.setattr(json_pieces, "WINDOW", window)
    assert read(WINDOWS.encode("utf-16")) == whole
    with pytest.raises(RefusedFile) as refusal:
        read(TEXT[:-20])
    assert refusal.value.line == TEXT[:-20].count("\n") + 1


@pytest.mark.parametrize("keys", list(permutations(["format", "version", "rounds", "note"])))
def test_the_order_of_the_keys_changes_nothing(read, keys):
    def reordered(**changes):
        document = json.loads(TEXT) | {"note": ["mine"]} | changes
        return json.dumps({key: document[key] for key in keys})

    assert read(reordered()) == read_export(SAMPLE)
    for changes, cause in ({"version": 99}, Cause.NEWER), ({"format": "go"}, Cause.NOT_AN_EXPORT):
        with pytest.raises(RefusedFile) as refusal:
            read(reordered(rounds=[{"new": 1}, {"new": 2}], **changes))
        assert refusal.value.cause is cause


def bot(id_, **changes):
    return {"bot": ENTRIES[id_]["bot"] | changes}


@pytest.mark.parametrize(
    ("id_", "changes", "flaw"),
    [
        ("daily-won", {"guesses": ["1123", "3106"]}, Flaw.REPEATED_DIGIT),
        ("practice-begun", {"secret": "4077"}, Flaw.REPEATED_DIGIT),
        ("duel-won", bot("duel-won", target="9952"), Flaw.REPEATED_DIGIT),
        ("daily-won", {"guesses": ["123", "3106"]}, Flaw.NOT_A_CODE),
        ("daily-won", {"guesses": [1234, "3106"]}, Flaw.NOT_A_CODE),
        ("daily-won", {"guesses": [list("1234"), "3106"]}, Flaw.NOT_A_CODE),
        ("daily-won", {"guesses": ["3106", "0123"]}, Flaw.PLAY_AFTER_WIN),
        ("duel-won", bot("duel-won", guesses=["9352", "0123"]), Flaw.PLAY_AFTER_WIN),
        ("duel-mixed-up", bot("duel-mixed-up", replies=[[4, 0], [0, 0]]), Flaw.PLAY_AFTER_WIN),
        ("daily-lost", {"guesses": ["0123"] * 11}, Flaw.TOO_MANY_GUESSES),
        ("daily-won", {"day": "2027-01-01"}, Flaw.WRONG_SECRET),
        ("daily-won", {"day": None}, Flaw.INCONSISTENT),
        ("daily-won", {"begun": None}, Flaw.INCONSISTENT),
        ("daily-won", {"ended": None}, Flaw.INCONSISTENT),
        ("daily-won", {"guesses": ["0123"]}, Flaw.INCONSISTENT),
        ("daily-won", {"helped": True}, Flaw.INCONSISTENT),
        ("daily-won", {"guesses": ["0123"], "given_up": True}, Flaw.INCONSISTENT),
        ("practice-given-up", {"guesses": ["0123"] * 10}, Flaw.INCONSISTENT),
        ("practice-helped", {"given_up": True}, Flaw.INCONSISTENT),
        ("practice-begun", {"mode": "duel"}, Flaw.INCONSISTENT),
        ("duel-lost", {"given_up": True}, Flaw.INCONSISTENT),
        ("duel-bots-turn", {"guesses": ["0123"] * 5}, Flaw.INCONSISTENT),
        ("duel-won", {"guesses": ["4071"]}, Flaw.INCONSISTENT),
        ("duel-won", bot("duel-won", replies=[[0, 0]]), Flaw.INCONSISTENT),
        ("duel-won", {"mode": "reverse"}, Flaw.INCONSISTENT),
        ("duel-mixed-up", bot("duel-mixed-up", replies=[]), Flaw.INCONSISTENT),
        ("duel-mixed-up", bot("duel-mixed-up", replies=[[3, 1], [0, 0]]), Flaw.MALFORMED),
        ("duel-won", bot("duel-won", level="hard"), Flaw.MALFORMED),
        ("daily-won", {"id": ""}, Flaw.MALFORMED),
        ("daily-won", {"id": "x" * 65}, Flaw.MALFORMED),
        ("daily-won", {"mode": "weekly"}, Flaw.MALFORMED),
        ("daily-won", {"secret": 3106}, Flaw.MALFORMED),
        ("daily-won", {"day": "02/01/2027"}, Flaw.MALFORMED),
        ("daily-won", {"begun": "2027-01-02T12:00:00"}, Flaw.MALFORMED),
        ("daily-won", {"notes": ["x?o" + "." * 47]}, Flaw.MALFORMED),
        ("daily-won", {"notes": ["xo"]}, Flaw.MALFORMED),
        ("practice-helped", {"helped": "false"}, Flaw.MALFORMED),
        ("practice-begun", {"Helped": True}, Flaw.MALFORMED),
    ],
)
def test_an_impossible_round_is_refused_with_its_number_and_flaw(read, id_, changes, flaw):
    with pytest.raises(RefusedRound) as refusal:
        read(export(ENTRIES["challenge-won"], ENTRIES[id_] | changes))
    assert (refusal.value.number, refusal.value.flaw) == (2, flaw)


@pytest.mark.parametrize("junk", [7, -1.5, "x", "\ud800", [7], [[]], {"x": 1}])
def test_junk_in_any_field_is_refused_and_never_crashes(read, junk):
    duel = ENTRIES["duel-mixed-up"]
    fields = ("mode", "secret", "day", "guesses", "notes", "begun", "ended", "helped", "bot")
    entries = [junk, *(duel | {field: junk} for field in fields)]
    entries += [duel | bot("duel-mixed-up", **{field: junk}) for field in duel["bot"]]
    for entry in entries:
        with pytest.raises(RefusedRound):
            read(export(entry))


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"rules": {"length": 6}}, "round 2: rules.length is malformed"),
        ({"rules": {"lenght": 3}}, "round 2: rules.lenght is unknown"),
        ({"rules": {"length": 3}}, "round 2: a code is not one that its rules allow"),
        ({"rules": {"strict": True}}, "round 2: a guess does not fit the replies before it"),
        ({"rules": {"attempts": 5}}, "round 2: it has too many guesses"),
    ],
)
def test_a_round_outside_its_rules_is_refused_by_number(read, changes, said):
    lost = ENTRIES["practice-lost" if "attempts" in changes["rules"] else "practice-won"]
    with pytest.raises(RefusedRound, match=said):
        read(export(ENTRIES["challenge-won"], lost | changes, version=2))
