"""Infer which columns of a table are pixels, and which is the label."""

import math
import re
from collections import Counter
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.mnist_frame import IMAGE_SIZE
from knn_gui.datasets.normalization import get_square_side
from knn_gui.errors import InputError, format_truncated_list

PIXEL_COUNT = IMAGE_SIZE * IMAGE_SIZE

LABEL_NAMES = re.compile(r"labels?|class|target|digit|y|category|character|symbol|letter")
PROVENANCE_NAMES = {"writer": re.compile(r"writer(.?id)?"), "source": re.compile("source")}
_ID_NAMES = re.compile(r"|unnamed: 0|(image.?)?id|index")
_MAX_UNNAMED_EXTRAS = 3
"""Unless the side is 28, more surplus columns than this suggest that the images are not square."""
_MIN_ID_ROWS = 11
"""With at least this many rows, a column of unique values is an identifier and not a label."""


def list_pixel_candidates(source: str, names: list[str]) -> list[int]:
    """Return the numbered columns, such as pixel0 or 1x1, or else all not named as labels.

    Raise InputError unless their count is that of a square image, plus at most a few.
    """
    patterns = [re.sub("[0-9]+", "0", name) for name in names]
    commonest, count = Counter(patterns).most_common(1)[0]
    is_numbered = "0" in commonest and count > len(names) / 2
    if is_numbered:
        columns = [column for column, pattern in enumerate(patterns) if pattern == commonest]
        columns.sort(key=lambda c: [int(n) for n in re.findall("[0-9]{1,9}", names[c])])
    else:
        reserved = [LABEL_NAMES, *PROVENANCE_NAMES.values()]
        columns = [
            c for c, name in enumerate(names) if not any(p.fullmatch(name) for p in reserved)
        ]
    pixel_count = math.isqrt(len(columns)) ** 2
    max_extras = 1 if is_numbered and commonest != "0" else _MAX_UNNAMED_EXTRAS
    is_square = pixel_count == PIXEL_COUNT or len(columns) - pixel_count <= max_extras
    if not (is_square and get_square_side(pixel_count)):
        raise InputError(
            "{}: expected the pixels of a square image, such as 784 for 28×28, but the column "
            "count is {}",
            source,
            len(columns),
        )
    return columns


def find_pixel_columns(candidates: list[int], values: NDArray[np.float32]) -> list[int]:
    """Return a square number of `candidates`, dropping the surplus by their sampled `values`."""
    columns = candidates.copy()
    while len(columns) > math.isqrt(len(candidates)) ** 2:
        columns.remove(_find_non_pixel_column(columns, values))
    return columns


def find_provenance_columns(other_columns: list[int], names: list[str]) -> dict[str, int]:
    """Return the first of `other_columns` that is named as the writer, and as the source."""
    return {
        key: column
        for key, pattern in PROVENANCE_NAMES.items()
        for column in reversed(other_columns)
        if pattern.fullmatch(names[column])
    }


def find_label_column(
    source: str, other_columns: list[int], names: list[str], get_cells: Callable[[int], list[str]]
) -> int | None:
    """Return the one of `other_columns` that is named as a label or is no identifier, or None.

    Raise InputError if several qualify. `get_cells` returns the text of a column.
    """

    def is_identifier(column: int) -> bool:
        if not any(values := get_cells(column)):
            return True
        is_integer = all(map(str.isdecimal, values))
        is_consecutive = is_integer and {*np.diff(list(map(int, values)))} == {1}
        is_unique = len(set(values)) == len(values) >= _MIN_ID_ROWS
        is_unnamed = not any(names) or names[column].isdecimal()
        if not is_unnamed and _ID_NAMES.fullmatch(names[column]):
            return True
        if len(other_columns) > 1:
            return is_consecutive or is_unique
        return is_consecutive and is_unique and is_unnamed

    named = [column for column in other_columns if LABEL_NAMES.fullmatch(names[column])]
    candidates = [c for c in named if names[c] == "label"] or named
    candidates = candidates or [column for column in other_columns if not is_identifier(column)]
    if len(candidates) > 1:
        raise InputError(
            '{}: columns {} could each be the label; in a header row, call the right one "label"',
            source,
            format_truncated_list([names[c] or c + 1 for c in candidates]),
        )
    return candidates[0] if candidates else None


def _find_non_pixel_column(columns: list[int], values: NDArray[np.float32]) -> int:
    """Return the one of `columns` that is least likely to be a pixel.

    That is a text column; else a column of small integers, if both end columns resemble their
    neighbours, as corner pixels do; else the end column that differs more from its neighbour.
    """
    first_difference, last_difference = (
        (values[:, columns[end]] != values[:, columns[adjacent]]).mean()
        for end, adjacent in [(0, 1), (-1, -2)]
    )
    table = values[:, columns]
    is_text = np.isnan(table)
    is_small_integer = (table == table.round()) & (table < 100)
    is_label_like = (is_text | is_small_integer).all(axis=0) & ~(table <= 1).all(axis=0)
    label_scores = (table != 0).mean(axis=0) * is_label_like
    if is_text.all(axis=0).any():
        return columns[int(is_text.all(axis=0).argmax())]
    has_pixel_ends = max(first_difference, last_difference) < 0.25
    if has_pixel_ends and len(table) >= 5 and label_scores.max() > 0.5:
        return columns[int(label_scores.argmax())]
    if min(first_difference, last_difference) > 0.5:
        # On a noisy background all neighbours differ, so compare the sizes of the differences.
        differences = np.abs(table[:, [0, -1]] - table[:, [1, -2]])
        first_difference, last_difference = differences.mean(axis=0)
    return columns[-1] if last_difference > 2 * first_difference else columns[0]
