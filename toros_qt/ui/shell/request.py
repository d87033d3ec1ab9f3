"""The flags that a launch passes to the window, its own or one already open."""

from typing import NamedTuple


class Request(NamedTuple):
    practice: bool = False
    challenge: str | None = None
    language: str | None = None
