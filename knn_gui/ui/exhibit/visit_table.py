"""Parse and format visits.csv, which an operator may have edited in a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from io import StringIO

_HEADER_PATTERN = re.compile(r'(?:^\ufeff?)([ "]*hour[ "]*([,;\t|]))', re.IGNORECASE | re.MULTILINE)


def _format_rows(rows: list[list[str]], delimiter: str) -> str:
    csv.writer(buffer := StringIO(), delimiter=delimiter, lineterminator="\n").writerows(rows)
    return buffer.getvalue()


def _parse_count(cell: str) -> int:
    """Accept "12.0" and "12,00". Raise ValueError for "1.000", which may be a thousand."""
    return int(re.sub(r"[.,]00?$", "", cell.strip()) or 0)


class VisitTable:
    """Counts by the hour. All other lines, columns and cells are written back unchanged."""

    def __init__(self, text: str, columns: Sequence[str]) -> None:
        """Raise csv.Error if the quoting is malformed. Missing `columns` are appended."""
        if not (header_match := _HEADER_PATTERN.search(text)):
            text = "\n".join([*text.splitlines(), _format_rows([["hour", *columns]], ",")])
            header_match = _HEADER_PATTERN.search(text)
            assert header_match
        self._preamble, self._delimiter = text[: header_match.start(1)], header_match[2]
        body = StringIO(text[header_match.start(1) :])
        self._header, *self._rows = csv.reader(body, delimiter=self._delimiter, strict=True)
        self._original_column_count = len(self._header)
        names = [name.strip().lower() for name in self._header]
        missing_names = [name for name in columns if name not in names]
        self._header += missing_names
        self._column_indices = {name: [*names, *missing_names].index(name) for name in columns}
        for row in self._rows:
            if len(row) >= self._original_column_count and missing_names:
                row[self._original_column_count : self._original_column_count] = ["0"] * len(
                    missing_names
                )

    def iterate_counts(self) -> Iterator[tuple[datetime, Counter[str]]]:
        return filter(None, map(self._parse_row, self._rows))

    def find_invalid_lines(self) -> list[str]:
        """Return the lines that look like counts, but whose hour or counts cannot be parsed."""
        rows = [row for row in self._rows if not self._parse_row(row)]
        lines = [*self._preamble.splitlines(), *map(self._delimiter.join, rows)]
        return [line for line in lines if re.search(r'\d[ "]*[,;\t|][ "]*\d', line)]

    def add_counts(self, hour: datetime, counts: Counter[str]) -> None:
        for row in self._rows:
            if (parsed := self._parse_row(row)) and parsed[0] == hour:
                counts = counts + parsed[1]
                break
        else:
            self._rows.append(row := [f"{hour:%Y-%m-%d %H:%M}"])
        row += [""] * (len(self._header) - len(row))
        for name, index in self._column_indices.items():
            row[index] = str(counts[name])

    def format_csv(self) -> str:
        return self._preamble + _format_rows([self._header, *self._rows], self._delimiter)

    def _parse_row(self, row: list[str]) -> tuple[datetime, Counter[str]] | None:
        """Return the hour and the counts, or None if `row` is invalid.

        Only year-first dates are parsed, because 01/02/2027 is ambiguous.
        """
        try:
            hour = datetime.fromisoformat(row[0].strip().replace("/", "-"))
            counts = {
                name: _parse_count(row[index]) for name, index in self._column_indices.items()
            }
        except IndexError, ValueError:
            return None
        return hour, Counter(counts)
