"""Marks in a sentence for `Prose` to draw. No keyboard or file name has these characters."""

import re

CODE, STRONG, END = "\ue000", "\ue001", "\ue002"


def tiled(code: str) -> str:
    """A code is drawn as tiles, so that it is not read as a count."""
    return f"{CODE}{code}{CODE}"


def strong(text: str) -> str:
    return f"{STRONG}{text}{END}"


def plain(text: str, *, spell: bool = False) -> str:
    """Without its marks. A screen reader needs each code spelled out."""
    text = re.sub(f"{CODE}(.*?){CODE}", lambda code: " ".join(code[1]) if spell else code[1], text)
    return text.replace(STRONG, "").replace(END, "")
