"""The news as Windows and macOS get it. Linux's way is tested with the real Orca."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible

from tests.ui.player import SECRET
from toros_qt.ui.widgets import speech


@pytest.fixture
def heard(monkeypatch):
    heard = []
    monkeypatch.setattr(speech, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(speech.reader, "reader_runs", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda it: heard.append(it.message()))
    return heard


def hear(player, heard, words):
    player.wait_for(lambda: heard and words in heard[-1])
    return heard.pop()


def test_an_ending_follows_its_reply_and_is_said_again_on_coming_back(heard, player):
    hear(player, heard, "How to play")
    player.guess(SECRET)
    ending = "You got it in 1 guess! Secret code: 3 1 0 6. A very good result."
    assert hear(player, heard, "got it") == f"Guess 1: 3 1 0 6, 4 bulls. {ending}"
    player.press("Ctrl+5")
    hear(player, heard, "Statistics")
    player.press("Ctrl+1")
    assert hear(player, heard, "got it") == f"Today. {ending}"


def test_every_refused_enter_gets_an_answer(heard, player):
    player.type("11")
    hear(player, heard, "must all be different")
    player.press("Return")
    assert hear(player, heard, "must all") == "The four digits must all be different."
