"""Convert rows of text cells, from CSV or ARFF, to samples."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.samples import ReadItem, ReadWarning
from knn_gui.datasets.data_source import check_size
from knn_gui.datasets.formats.csv_columns import (
    find_label_column,
    find_pixel_columns,
    find_provenance_columns,
    list_pixel_candidates,
)
from knn_gui.datasets.sample_decoding import iterate_image_samples
from knn_gui.errors import InputError, Message, format_truncated_list

type Row = tuple[int, list[str]]
"""A line number and its cells."""

_SAMPLE_CELLS = 1_500_000
"""How many of the first cells are used to tell the pixel columns from the others."""


def read_table(
    name: str,
    column_names: list[str],
    rows: Iterator[Row],
    parse_label: Callable[[str], object],
    is_verbatim: bool = False,
) -> Iterator[ReadItem]:
    """Yield a sample for each row, after inferring the pixel columns and the label column.

    `column_names` are in lower case, and all empty for a table with no header.
    """
    if not (first_rows := list(islice(rows, 1))):
        return
    candidates = list_pixel_candidates(f"{name}:{first_rows[0][0]}", column_names)
    rows = (_check_width(name, row, len(column_names)) for row in chain(first_rows, rows))
    first_rows = list(islice(rows, max(_SAMPLE_CELLS // len(column_names), 5)))
    sample = np.array([parse_numbers(cells) for _, cells in first_rows])
    pixel_columns = find_pixel_columns(candidates, sample)
    other_cells: dict[int, list[str]] = {
        column: [] for column in sorted(set(range(len(column_names))) - set(pixel_columns))
    }
    get_pixel_cells, line_numbers, images, byte_count = itemgetter(*pixel_columns), [], [], 0
    for line_number, cells in chain(first_rows, rows):
        levels = parse_numbers(get_pixel_cells(cells))
        for index in np.flatnonzero(np.isnan(levels))[:1]:
            raise InputError(
                "{}:{}: column {} must be a pixel's level, not {!r:.40}",
                name,
                line_number,
                pixel_columns[index] + 1,
                cells[pixel_columns[index]].strip(),
            )
        as_bytes = levels.clip(0, 255).astype(np.uint8)
        images.append(as_bytes if (as_bytes == levels).all() else levels)
        check_size(name, byte_count := byte_count + images[-1].nbytes)
        line_numbers.append(line_number)
        for column, values in other_cells.items():
            values.append(cells[column].strip())

    provenance = {
        key: list(map(parse_label, other_cells.pop(column)))
        for key, column in find_provenance_columns(list(other_cells), column_names).items()
    }
    label_column = find_label_column(name, list(other_cells), column_names, other_cells.__getitem__)
    if ignored := [column_names[c] or c + 1 for c in other_cells if c != label_column]:
        yield ReadWarning(
            Message("{}: passed over the columns {}.", name, format_truncated_list(ignored))
        )
    labels = None if label_column is None else list(map(parse_label, other_cells[label_column]))
    yield from iterate_image_samples(
        name, np.array(images), labels, line_numbers, is_verbatim, provenance
    )


def parse_numbers(cells: Iterable[str]) -> NDArray[np.float32]:
    """Return the value of each cell, with NaN for one that is not a number."""
    with np.errstate(over="ignore"):
        return np.fromiter(map(_parse_number, cells), np.float32)


@lru_cache(maxsize=4096)
def _parse_number(cell: str) -> float:
    try:
        # A comma that is not the delimiter is the decimal separator.
        return float(cell.replace(",", "."))
    except ValueError:
        return np.nan


def _check_width(name: str, row: Row, column_count: int) -> Row:
    """Return `row` without surplus empty cells, or raise InputError if its width is wrong."""
    line_number, cells = row
    while len(cells) > column_count and not cells[-1].strip():
        cells.pop()
    if len(cells) != column_count:
        raise InputError(
            "{}:{}: the column count is {}, but {} in the lines above",
            name,
            line_number,
            len(cells),
            column_count,
        )
    return row
