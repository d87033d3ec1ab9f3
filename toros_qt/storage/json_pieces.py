"""Reads a JSON document piece by piece, so that junk costs little however long it goes on."""

import json
import re
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from typing import Any

WINDOW = 1_000_000  # characters
_BLANKS = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


class Garbled(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(f"line {line}")
        self.line = line


class JsonPieces:
    """The document seems to end one or two windows after the last call to `read_ahead`."""

    def __init__(self, file: BufferedReader) -> None:
        encoding = json.detect_encoding(file.peek(4))
        self._file = TextIOWrapper(file, encoding, "replace", newline="")
        self._text = self.opening = self._file.read(WINDOW)
        self._at = 0
        self._lines_dropped = 0

    def read_ahead(self) -> None:
        if len(self._text) - self._at < WINDOW and (more := self._file.read(WINDOW)):
            self._lines_dropped += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0

    def value(self) -> Any:
        self._next()
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            raise Garbled(self._lines_dropped + error.lineno) from None
        except (ValueError, RecursionError):  # an endless number, or endless nesting
            raise self._garbled() from None
        return value

    def keys(self) -> Iterator[str]:
        """Of an object. The caller reads the value of each."""
        for _ in self._members("{", "}"):
            if self._next() != '"':
                raise self._garbled()
            key = self.value()
            self._expect(":")
            yield key

    def at_list(self) -> bool:
        return self._next() == "["

    def items(self) -> Iterator[Any]:
        return (self.value() for _ in self._members("[", "]"))

    def skip_other_items(self) -> None:
        """Leaves the list of which an item has just been read."""
        self._lines_dropped += self._text.count("\n", 0, self._at)
        self._text, self._at = "[0" + self._text[self._at :], 0
        self.value()

    def end(self) -> None:
        self.read_ahead()
        if self._next() or self._file.read(1):
            raise self._garbled()

    def _members(self, opener: str, closer: str) -> Iterator[None]:
        self._expect(opener)
        if self._next() != closer:
            yield
            while self._next() == ",":
                self._at += 1
                yield
        self._expect(closer)

    def _expect(self, char: str) -> None:
        if self._next() != char:
            raise self._garbled()
        self._at += 1

    def _next(self) -> str:
        blanks = _BLANKS.match(self._text, self._at)
        assert blanks
        self._at = blanks.end()
        return self._text[self._at : self._at + 1]

    def _garbled(self) -> Garbled:
        return Garbled(self._lines_dropped + self._text.count("\n", 0, self._at) + 1)
