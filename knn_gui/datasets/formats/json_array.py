"""Parse JSON, with errors that give the position. An array is parsed one element at a time."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from knn_gui.errors import InputError, Message

MAX_DOCUMENT_CHARACTERS = 200_000_000

_CHUNK_CHARACTERS = 2**20
_WHITESPACE = re.compile(r"[ \t\r\n]*")
_SEPARATOR = re.compile(r"[ \t\r\n]*([,\]])")
_DECODER = json.JSONDecoder()


def parse_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise _convert_error(error) from None
    except RecursionError:
        raise InputError("brackets are nested too deeply") from None


def read_elements(file: IO[str]) -> Iterator[Any]:
    """Yield each element of the array in `file`, or its one value if that is not an array."""
    buffer = _Buffer(file)
    if buffer.peek_character() != "[":
        while buffer.extend():
            pass
        yield parse_json(buffer.text)
        return
    buffer.offset += 1
    is_closed = buffer.peek_character() == "]"
    buffer.offset += is_closed
    while not is_closed:
        if buffer.peek_character() == "]":
            message = "Illegal trailing comma before end of array"
            raise buffer.convert_error(json.JSONDecodeError(message, buffer.text, buffer.offset))
        element, is_closed = buffer.parse_element()
        yield element
    if buffer.peek_character():
        raise buffer.convert_error(json.JSONDecodeError("Extra data", buffer.text, buffer.offset))


class _Buffer:
    """A sliding window over a text file. Text before `offset` has been consumed."""

    def __init__(self, file: IO[str]) -> None:
        self.text, self.offset = "", 0
        self._file = file
        self._character_count = self._discarded_lines = self._discarded_columns = 0

    def extend(self) -> bool:
        """Discard the consumed text and at least double the rest. Return False at end of file."""
        if not (chunk := self._file.read(max(_CHUNK_CHARACTERS, len(self.text) - self.offset))):
            return False
        self._character_count += len(chunk)
        if self._character_count > MAX_DOCUMENT_CHARACTERS:
            raise InputError(
                "exceeds the limit of 200 MB; use JSON Lines, with one drawing per line"
            )
        _, newline, last_line = self.text[: self.offset].rpartition("\n")
        self._discarded_lines += self.text.count("\n", 0, self.offset)
        self._discarded_columns = len(last_line) + (0 if newline else self._discarded_columns)
        self.text, self.offset = self.text[self.offset :] + chunk, 0
        return True

    def peek_character(self) -> str:
        """Skip whitespace and return the next character, or "" at end of file."""
        while whitespace := _WHITESPACE.match(self.text, self.offset):
            self.offset = whitespace.end()
            if self.offset < len(self.text) or not self.extend():
                break
        return self.text[self.offset : self.offset + 1]

    def parse_element(self) -> tuple[Any, bool]:
        """Consume an element and its separator. Return it, and whether it closes the array."""
        while True:
            try:
                element, end = _DECODER.raw_decode(self.text, self.offset)
                if not (separator := _SEPARATOR.match(self.text, end)):
                    raise json.JSONDecodeError("Expecting ',' delimiter", self.text, end)
            except json.JSONDecodeError as error:
                if not self.extend():
                    raise self.convert_error(error) from None
            except RecursionError:
                raise InputError("brackets are nested too deeply") from None
            else:
                self.offset = separator.end()
                return element, separator[1] == "]"

    def convert_error(self, error: json.JSONDecodeError) -> InputError:
        """Return `error` as an InputError whose line and column count from the file's start."""
        error.colno += self._discarded_columns if error.lineno == 1 else 0
        error.lineno += self._discarded_lines
        return _convert_error(error)


def _convert_error(error: json.JSONDecodeError) -> InputError:
    position = Message("column {}", error.colno)
    if error.lineno > 1 or "\n" in error.doc:
        position = Message("line {}, {}", error.lineno, position)
    return InputError("not valid JSON ({}, {})", error.msg, position)
