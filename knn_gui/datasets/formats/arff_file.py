"""ARFF, as Weka and OpenML write it: attribute declarations, then dense or sparse rows."""

import re
from collections.abc import Iterator

from knn_gui.core.samples import ReadItem
from knn_gui.datasets.data_source import DataSource, check_entry_count, count_entries
from knn_gui.datasets.formats.csv_escaping import INTEGRAL_FLOAT
from knn_gui.datasets.formats.csv_file import split_line
from knn_gui.datasets.formats.table import Row, read_table
from knn_gui.errors import InputError

_VALUE = r"""(?:'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[^\s,{}]+)"""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_VALUE})\s*(?:{{\s*({_VALUE}))?", re.I)
_SPARSE_ENTRY = re.compile(rf"\s*([0-9]{{1,9}})\s+({_VALUE})\s*(?:,|$)")


def can_read(source: DataSource) -> bool:
    signature = rb"(\xef\xbb\xbf)?(\s|%.*+)*+@relation\b"
    return source.suffix == ".arff" or bool(re.match(signature, source.header, re.I))


def count_examples(source: DataSource) -> int:
    return count_entries(line for _, line in source.iterate_lines() if line.strip()[0] not in "%@")


def read_items(source: DataSource) -> Iterator[ReadItem]:
    def read_lines(start: int) -> Iterator[tuple[int, str]]:
        lines = ((n, line.strip()) for n, line in source.iterate_lines() if n >= start)
        return ((n, line) for n, line in lines if not line.startswith("%"))

    names, defaults, start = [], [], 0
    for line_number, line in read_lines(1):
        if line.lower().startswith("@data"):
            start = line_number + 1
            break
        if attribute := _ATTRIBUTE.match(line):
            names.append(_unquote_value(attribute[1]).lower())
            # A sparse row omits zeros, and the first value of a nominal attribute.
            defaults.append(_unquote_value(attribute[2] or "0"))
    if not (names and start):
        raise InputError("{}: an ARFF file needs @attribute lines, and then @data", source.name)
    check_entry_count(source.name, read_lines(start))
    rows = (_parse_row(source.name, *line, defaults) for line in read_lines(start))
    yield from read_table(source.name, names, rows, _parse_label)


def _parse_row(name: str, line_number: int, line: str, defaults: list[str]) -> Row:
    """Return a dense row, or a sparse `{index value, ...}` row filled in from `defaults`."""
    if not line.startswith("{"):
        quote = next(iter(re.findall("['\"]", line)), "'")
        return line_number, split_line(name, line_number, line, quotechar=quote, escapechar="\\")
    cells, entries, offset = defaults.copy(), line[1:].removesuffix("}").strip(), 0
    while offset < len(entries):
        if not (entry := _SPARSE_ENTRY.match(entries, offset)) or int(entry[1]) >= len(cells):
            raise InputError(
                "{}:{}: expected an attribute's index and its value, not {!r:.40}",
                name,
                line_number,
                entries[offset:],
            )
        cells[int(entry[1])], offset = _unquote_value(entry[2]), entry.end()
    return line_number, cells


def _unquote_value(value: str) -> str:
    return re.sub(r"\\(.)", r"\1", value[1:-1]) if value[0] in "'\"" else value


def _parse_label(cell: str) -> str | float | None:
    """Return None for `?`, which is ARFF's missing value, and a float for a number such as 7.0."""
    if INTEGRAL_FLOAT.fullmatch(cell):
        return float(cell.replace(",", "."))
    return None if cell == "?" else cell
