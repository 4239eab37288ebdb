"""Constraints on signs: their size and position relative to the digits, and their syntax."""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from knn_gui.core.boxes import Box, merge_boxes
from knn_gui.core.inputs import MAX_DOT_SIZE

POINT, COMMA, MINUS, PLUS = ".", ",", "-", "+"
COLON, SLASH, OPENING_BRACKET, CLOSING_BRACKET = ":", "/", "(", ")"

type _Interval = tuple[float, float]
"""Exclusive lower and upper limits."""


@dataclass(frozen=True)
class SignParameters:
    """Lengths are in text heights. Levels run from 0 (nearby digits' top) to 1 (baseline)."""

    max_height: float = 0.95
    max_scribble_size: float = 2 * MAX_DOT_SIZE
    """Only a point may be scribbled, and only up to this size. Other signs are simple strokes."""
    max_length_ratio: float = 1.2
    """Ink is scribbled if its arc length exceeds this multiple of its width plus its height."""
    neighbour_count: int = 3
    """The number of nearest digits that define the levels."""
    min_neighbour_height: float = 0.5
    """A floor on their mean height."""
    max_gap: float = 1.3
    """The limit on the gap between a sign and its digit."""
    max_overlap: float = 0.08
    """The limit on the horizontal overlap of a minus or a plus with a digit."""
    max_point_width: float = 0.35
    """This and the next three apply to both points and commas."""
    max_point_height_levels: float = 0.65
    point_top_levels: _Interval = (0.55, 1.3)
    min_point_level: float = 0.65
    leading_point_gaps: _Interval = (MAX_DOT_SIZE, 0.65)
    """The gap after a point that has no digit before it, as in ".5"."""
    min_leading_point_level: float = 0.8
    minus_widths: _Interval = (MAX_DOT_SIZE, 1.3)
    max_minus_height_fraction: float = 0.5
    """Relative to its width."""
    minus_levels: _Interval = (0.25, 0.88)
    min_plus_height: float = 0.22
    plus_aspect_ratios: _Interval = (0.55, 1.8)
    """Width divided by height."""
    plus_levels: _Interval = (0.25, 0.8)
    max_colon_dot_size: float = 0.3
    max_colon_dot_difference: float = 0.14
    """The limit on the difference in size between a colon's dots."""
    min_colon_gap_fraction: float = 0.6
    """The vertical gap between a colon's dots, relative to the larger dot."""
    max_colon_slant: float = 0.6
    """The horizontal offset of its dots, relative to the vertical offset."""
    colon_heights: _Interval = (0.17, 0.95)
    colon_levels: _Interval = (0.3, 0.8)
    min_colon_clearance: float = 0.12
    """The gap between the digits on both sides of a colon."""
    max_colon_overlap_fraction: float = 0.25
    """A digit may extend past a colon's centre by this fraction of its own width."""


PARAMETERS = SignParameters()


def select_nearby_boxes(boxes: Sequence[Box], box: Box) -> Sequence[Box]:
    """Return the nearest few of `boxes` on each side of `box`. They are sorted by `centre_x`."""
    index = bisect(boxes, box.centre_x, key=lambda other: other.centre_x)
    count = PARAMETERS.neighbour_count + 2
    return boxes[max(index - count, 0) : index + count]


def find_allowed_signs(box: Box, length: float, digit_boxes: Sequence[Box]) -> str:
    """Return the signs that ink with this `box` and arc `length` could be, among `digit_boxes`.

    All arguments are in text heights. `digit_boxes` are the tall columns of the same line.
    """
    params = PARAMETERS
    is_large_scribble = is_scribble(box, length) and box.size > params.max_scribble_size
    if box.height > params.max_height or is_large_scribble:
        return ""
    x = box.centre_x
    digits = sorted(set(digit_boxes) - {box}, key=lambda digit: abs(digit.centre_x - x))
    if not (digits := digits[: params.neighbour_count]):
        return ""
    left_gap = min((box.left - d.right for d in digits if d.centre_x < x), default=math.inf)
    right_gap = min((d.left - box.right for d in digits if d.centre_x >= x), default=math.inf)
    mean_top = sum(digit.top for digit in digits) / len(digits)
    scale = max(sum(digit.height for digit in digits) / len(digits), params.min_neighbour_height)
    top_level, height_levels = (box.top - mean_top) / scale, box.height / scale
    level = top_level + height_levels / 2

    signs = ""
    if (
        box.width < params.max_point_width
        and height_levels < params.max_point_height_levels
        and _is_within(top_level, params.point_top_levels)
        and level > params.min_point_level
    ):
        if max(left_gap, right_gap) < params.max_gap:
            signs += POINT + COMMA
        elif level > params.min_leading_point_level and _is_within(
            right_gap, params.leading_point_gaps
        ):
            signs += POINT
    if -params.max_overlap < min(left_gap, right_gap) < params.max_gap:
        if (
            _is_within(box.width, params.minus_widths)
            and box.height < params.max_minus_height_fraction * box.width
            and _is_within(level, params.minus_levels)
        ):
            signs += MINUS
        if (
            box.height > params.min_plus_height
            and _is_within(box.width / box.height, params.plus_aspect_ratios)
            and _is_within(level, params.plus_levels)
        ):
            signs += PLUS
    return signs


def find_colons(boxes: Sequence[Box]) -> list[list[int]]:
    """Return the sorted index pairs of stacked dots that are between two digits.

    `boxes` are the components of one line, in text heights.
    """
    params = PARAMETERS
    dots = [i for i, box in enumerate(boxes) if box.size < params.max_colon_dot_size]
    digits = [box for box in boxes if box.height > params.min_neighbour_height]
    digits.sort(key=lambda box: box.centre_x)
    colons: list[list[int]] = []
    for pair in pairwise(sorted(dots, key=lambda i: boxes[i].centre_x)):
        upper, lower = sorted((boxes[i] for i in pair), key=lambda box: box.top)
        nearby_digits = select_nearby_boxes(digits, upper)
        if not (colons and pair[0] in colons[-1]) and _is_colon(upper, lower, nearby_digits):
            colons.append(sorted(pair))
    return colons


def is_scribble(box: Box, length: float) -> bool:
    """Return whether ink with this `box` and arc `length` is too long for a simple stroke."""
    return length > PARAMETERS.max_length_ratio * (box.width + box.height)


def is_valid_sign_context(texts: Sequence[str], index: int) -> bool:
    """Return whether the sign at `index` is valid among the token `texts` of its line."""
    before, sign, after = (
        texts[i] if 0 <= i < len(texts) else "" for i in range(index - 1, index + 2)
    )
    if sign in (COMMA, COLON, SLASH):
        return before.isdigit() and after.isdigit()
    if sign == POINT:
        return before not in (POINT, COMMA) and after.isdigit()
    if sign == CLOSING_BRACKET:
        # It needs no partner after the number of a list item, but "12)" may be a misread "(2)".
        prefix = "".join(texts[:index])
        is_list_item = prefix.isdigit() and (prefix == "1" or not prefix.startswith("1"))
        is_opened = OPENING_BRACKET in prefix or is_list_item
        return is_opened and (before.isdigit() or before == CLOSING_BRACKET)
    starts_number = after.isdigit() or after in (POINT, OPENING_BRACKET)
    if sign == OPENING_BRACKET:
        return CLOSING_BRACKET in texts[index:] and (starts_number or after in (MINUS, PLUS))
    return sign in (MINUS, PLUS) and starts_number


def _is_colon(upper: Box, lower: Box, digits: Sequence[Box]) -> bool:
    params, box = PARAMETERS, merge_boxes((upper, lower))
    x, y = box.centre_x, (box.top + box.bottom) / 2
    vertical_offset = (lower.top + lower.bottom - upper.top - upper.bottom) / 2
    if (
        lower.top - upper.bottom < params.min_colon_gap_fraction * max(upper.size, lower.size)
        or abs(upper.centre_x - lower.centre_x) > params.max_colon_slant * vertical_offset
        or abs(upper.size - lower.size) > params.max_colon_dot_difference
        or not _is_within(box.height, params.colon_heights)
    ):
        return False
    left = max((d for d in digits if d.centre_x < x), key=lambda d: d.right, default=None)
    right = min((d for d in digits if d.centre_x >= x), key=lambda d: d.left, default=None)
    if left is None or right is None or right.left - left.right < params.min_colon_clearance:
        return False
    level = (2 * y - left.top - right.top) / (left.height + right.height)
    return _is_within(level, params.colon_levels) and all(
        -params.max_colon_overlap_fraction * digit.width < gap < params.max_gap
        for digit, gap in ((left, x - left.right), (right, right.left - x))
    )


def _is_within(value: float, interval: _Interval) -> bool:
    return interval[0] < value < interval[1]
