"""What the command says when it opens no window."""

import ctypes
import gc
import sys
from types import SimpleNamespace

import pytest

from toros_qt.__main__ import main
from toros_qt.ui.shell import failure
from toros_qt.ui.text.language import speak

MISTYPED = ("--challenge", "TYV-0000")


@pytest.fixture
def toros(monkeypatch):
    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["toros", *flags])
        with pytest.raises(SystemExit) as ended:
            sys.exit(main())
        return ended.value.code

    yield run
    gc.enable()
    speak("en")


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes of a Mexican Windows, where the game has no console."""
    shown = []
    windll = SimpleNamespace(
        user32=SimpleNamespace(MessageBoxW=lambda _owner, text, *_look: shown.append(text)),
        kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x080A),
    )
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(failure, "sys", SimpleNamespace(platform="win32", stderr=None))
    return shown


@pytest.mark.parametrize(
    ("flags", "words"),
    [(MISTYPED, "clave"), ((*MISTYPED, "--lang=en"), "key"), (["--chalenge"], "--chalenge")],
)
def test_a_windows_bundle_shows_what_was_mistyped(toros, boxes, flags, words):
    assert toros(*flags) == 2
    assert [words in text for text in boxes] == [True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not read these variables")
def test_a_terminal_hears_of_it_in_the_first_language_we_speak(toros, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "fr:es:en")
    assert toros(*MISTYPED) == 2
    assert "clave" in capsys.readouterr().err
