"""Marks in a sentence for `Prose` to draw. No keyboard or file name has these characters."""

import re

CODE, STRONG, END = "\ue000", "\ue001", "\ue002"
_CHALLENGE = re.compile(r"\b[A-Z]{3}(?:-[0-9A-Z]{3}){2,}\b")


def tiled(code: str) -> str:
    """So that a code is not taken for a count: `Prose` draws tiles, and a reader spells it."""
    return f"{CODE}{code}{CODE}"


def strong(text: str) -> str:
    return f"{STRONG}{text}{END}"


def plain(text: str) -> str:
    return text.replace(CODE, "").replace(STRONG, "").replace(END, "")


def spoken(text: str) -> str:
    """For a screen reader, which would say a code as one number, and name a separating dot."""
    text = re.sub(f"{CODE}(.*?){CODE}", lambda code: " ".join(code[1]), text)
    text = _CHALLENGE.sub(lambda code: ", ".join(map(" ".join, code[0].split("-"))), text)
    text = re.sub(r"(?<=\w)\n", ".\n", plain(text))  # or a heading runs into the next line
    return text.replace(". · ", ". ").replace(" · ", ", ")
