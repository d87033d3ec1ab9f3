"""How a change gets told, without Qt."""

from collections.abc import Callable

Post = Callable[[Callable[[], object]], None]  # from any thread, to run soon on the game's


class Announcer:
    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def listen(self, listener: Callable[[], object], *, first: bool = False) -> None:
        """What the game itself makes of a change comes `first`, before it is shown."""
        self._listeners = [listener, *self._listeners] if first else [*self._listeners, listener]

    def __call__(self) -> None:
        for listener in self._listeners:
            listener()
