"""Grouping of a line's components into columns, by horizontal overlap after slant correction."""

from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass

from knn_gui.core.boxes import Box, Boxes, estimate_text_height, merge_boxes
from knn_gui.core.inputs import MAX_DOT_SIZE, Component
from knn_gui.segmentation.line_detection import is_tall_box
from knn_gui.segmentation.sign_geometry import find_colons


@dataclass(frozen=True)
class ColumnParameters:
    """Lengths are in text heights."""

    slant_fraction: float = 0.7
    """The writer's part of the measured slant. The rest is due to the diagonals of 2, 4 and 7."""
    min_overlap_fraction: float = 0.7
    """Two boxes merge if they overlap horizontally by this fraction of the narrower."""
    min_stacked_overlap_fraction: float = 0.3
    """Replaces `min_overlap_fraction` for stacked boxes."""
    min_stacked_height: float = 1.4 * MAX_DOT_SIZE
    """Stacked boxes are both taller than this."""
    max_stacked_vertical_fraction: float = 0.4
    """Stacked boxes overlap vertically by less than this fraction of the shorter."""
    min_digit_height: float = 0.5
    """Only a box this tall keeps an overlapping dot or comma out of its column."""
    max_comma_width: float = 0.25
    max_comma_height: float = 0.45
    min_comma_top_fraction: float = 0.7
    """A comma's top is below this fraction of the digit's height."""
    min_comma_offset_fraction: float = 0.25
    """A comma's centre is more than this fraction of the digit's width from the digit's centre."""


PARAMETERS = ColumnParameters()


def estimate_slant(components: Sequence[Component]) -> float:
    """Return the slant as a shear factor, rightward shift per unit of height, rounded to 0.1."""
    vector = sum(component.slant_vector for component in components)
    return round(-PARAMETERS.slant_fraction * vector.real / (vector.imag or 1.0), 1)


def find_columns(boxes: Boxes) -> tuple[list[list[int]], list[list[int]]]:
    """Return the indices into (n, 4) `boxes` of each column from left to right, and of each colon.

    A colon is a column of its own, even if a digit overhangs one of its dots.
    """
    scaled = [Box(*row) for row in (boxes / estimate_text_height(boxes)).tolist()]
    colons = find_colons(scaled)
    others = sorted(set(range(len(scaled))).difference(*colons))
    columns: list[tuple[Box, list[int]]] = []
    for index in sorted(others, key=lambda i: (scaled[i].centre_x, scaled[i])):
        box, indices = scaled[index], [index]
        while columns and _is_same_column(columns[-1][0], box):
            previous_box, previous_indices = columns.pop()
            box, indices = merge_boxes((box, previous_box)), previous_indices + indices
        columns.append((box, indices))
    for colon in colons:
        column = merge_boxes(scaled[index] for index in colon), colon
        insort(columns, column, key=lambda column: column[0].centre_x)
    return [sorted(indices) for _, indices in columns], colons


def count_tall_columns(boxes: Boxes) -> int:
    """Return the number of columns that the tall ones among (n, 4) `boxes` form."""
    columns, _ = find_columns(boxes[is_tall_box(boxes, estimate_text_height(boxes))])
    return len(columns)


def _is_same_column(first: Box, second: Box) -> bool:
    params = PARAMETERS
    x_overlap = min(first.right, second.right) - max(first.left, second.left)
    y_overlap = min(first.bottom, second.bottom) - max(first.top, second.top)
    min_height = min(first.height, second.height)
    is_stacked = (
        min_height > params.min_stacked_height
        and y_overlap < params.max_stacked_vertical_fraction * min_height
    )
    fraction = params.min_stacked_overlap_fraction if is_stacked else params.min_overlap_fraction
    if x_overlap < fraction * min(first.width, second.width):
        return False
    small, large = sorted((first, second), key=lambda box: box.size)
    exceeds_comma = small.width > params.max_comma_width or small.height > params.max_comma_height
    if large.height < params.min_digit_height or exceeds_comma:
        return True
    # A stray dot above or below a digit, or a comma that a digit overhangs, is a separate column.
    is_stray_dot = small.size < MAX_DOT_SIZE and y_overlap < -MAX_DOT_SIZE
    is_comma = (
        small.top > large.top + params.min_comma_top_fraction * large.height
        and abs(small.centre_x - large.centre_x) > params.min_comma_offset_fraction * large.width
    )
    return not (is_stray_dot or is_comma)
