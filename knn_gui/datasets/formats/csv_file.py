"""CSV and TSV: one square image per row, with an optional label, header and other columns."""

import codecs
import csv
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import IO, Any

import numpy as np

from knn_gui.core.samples import ExampleRecord, ReadItem, ReadWarning, get_provenance_columns
from knn_gui.datasets.data_source import DataSource, check_entry_count, count_entries
from knn_gui.datasets.formats.csv_columns import PIXEL_COUNT
from knn_gui.datasets.formats.csv_escaping import (
    ALL_ESCAPES,
    BASIC_ESCAPES,
    escape_cell,
    parse_label,
)
from knn_gui.datasets.formats.table import parse_numbers, read_table
from knn_gui.datasets.normalization import MIN_SIDE, is_normalized
from knn_gui.errors import InputError, Message

_DELIMITERS = ";\t|, "
_CELL = re.compile(f'[^{_DELIMITERS}"]+')
_MAX_TITLE_LINES = 5
_MIN_COLUMNS = MIN_SIDE * MIN_SIDE
_PLAIN_HEADER = ["label", *(f"pixel{n}" for n in range(PIXEL_COUNT))]
_PADDED_HEADER = ["label", *(f"pixel{n:03}" for n in range(PIXEL_COUNT))]
"""Marks an export that uses ALL_ESCAPES and is read without normalization. It survives a
spreadsheet, and is written only if needed. In any other file, such as an earlier release's export,
the apostrophe of '007 is part of the label."""


def can_read(source: DataSource) -> bool:
    """Return True: CSV has no signature, so it is the fallback format."""
    return True


def has_image_rows(source: DataSource) -> bool:
    """Return whether one of the first lines has enough cells for an image."""
    return any(_is_wide(line) for _, line in islice(_read_lines(source), _MAX_TITLE_LINES + 1))


def count_examples(source: DataSource) -> int:
    for line_number, line in islice(_read_lines(source), _MAX_TITLE_LINES + 2):
        if _is_wide(line) and not _is_header(_CELL.findall(line)):
            return count_entries(_read_lines(source, line_number))
    return 0


def read_items(source: DataSource) -> Iterator[ReadItem]:
    read_lines = partial(_read_lines, source)
    for title_count, (line_number, line) in enumerate(read_lines(1)):
        delimiter = next((char for char in _DELIMITERS if line.count(char) >= _MIN_COLUMNS - 1), "")
        has_letters = any(map(str.isalpha, line))
        if (delimiter and _is_wide(line)) or title_count == _MAX_TITLE_LINES or not has_letters:
            break
        split_line(source.name, line_number, line)  # Raises if it is only the start of a row.
        yield ReadWarning(Message("{}:{}: passed over, as a title.", source.name, line_number))
    else:
        return
    split = partial(split_line, source.name, delimiter=delimiter or ",")
    cells = split(line_number, line)
    while cells and not cells[-1].strip():
        cells.pop()
    has_header = _is_header(cells)
    names = [cell.strip().lower() if has_header else "" for cell in cells]
    check_entry_count(source.name, read_lines(start := line_number + has_header))
    rows = ((line_number, split(line_number, line)) for line_number, line in read_lines(start))
    is_marked = set(_PADDED_HEADER) <= set(names)
    unescape = partial(parse_label, escapes=ALL_ESCAPES if is_marked else BASIC_ESCAPES)
    yield from read_table(source.name, names or [""], rows, unescape, is_verbatim=is_marked)


def split_line(name: str, line_number: int, line: str, **dialect: Any) -> list[str]:
    """Return the cells of one line. `dialect` has the format parameters of `csv.reader`."""
    # The reader consumes the second line only if the first ends inside a quoted cell.
    reader = csv.reader([line, ""], skipinitialspace=True, **dialect)
    try:
        cells = next(reader)
    except csv.Error as error:
        raise InputError("{}:{}: {}", name, line_number, error) from error
    if reader.line_num > 1:
        raise InputError(
            "{}:{}: a cell contains a line break, or lacks its closing quotation mark",
            name,
            line_number,
        )
    return cells


def _read_lines(source: DataSource, start: int = 1) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines from line `start` on, except those of empty cells only."""
    return ((n, line) for n, line in source.iterate_lines() if n >= start and _CELL.search(line))


def _is_wide(line: str) -> bool:
    return len(re.findall(r"\w+", line)) >= _MIN_COLUMNS


def _is_header(cells: list[str]) -> bool:
    """Return whether `cells` are mostly text, or mostly consecutive integers."""
    values = parse_numbers(cells)
    numbers = np.unique(values[np.isfinite(values)])
    is_numbered = (np.diff(numbers) == 1).sum() > 0.9 * len(cells)
    return len(cells) >= _MIN_COLUMNS and bool(is_numbered or np.isnan(values).mean() > 0.5)


def _write_csv(file: IO[bytes], records: Sequence[ExampleRecord], delimiter: str) -> None:
    labels, provenance = [str(record.label) for record in records], get_provenance_columns(records)
    texts = set(labels).union(*provenance.values())
    is_basic = all(escape_cell(text) == escape_cell(text, BASIC_ESCAPES) for text in texts)
    is_basic &= is_normalized(np.array([record.image for record in records]))
    # Excel decodes a file as UTF-8 only if it starts with a byte order mark.
    encoding = "utf-8" if all(map(str.isascii, texts)) else "utf-8-sig"
    writer = csv.writer(codecs.getwriter(encoding)(file), delimiter=delimiter, lineterminator="\n")
    writer.writerow([*(_PLAIN_HEADER if is_basic else _PADDED_HEADER), *provenance])
    for record, label, *names in zip(records, labels, *provenance.values(), strict=True):
        writer.writerow([escape_cell(label), *record.image.tobytes(), *map(escape_cell, names)])


WRITERS = {".csv": partial(_write_csv, delimiter=","), ".tsv": partial(_write_csv, delimiter="\t")}
