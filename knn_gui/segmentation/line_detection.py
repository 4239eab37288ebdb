"""Text line detection and skew estimation, from the bounding boxes of components."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Boxes, estimate_text_height
from knn_gui.core.inputs import Component, LinearTransform, compute_boxes, is_dot
from knn_gui.core.strokes import Stroke

_BLOCK_SIZE = 64


@dataclass(frozen=True)
class LineParameters:
    """Lengths are in text heights."""

    min_tall_height: float = 0.5
    """Components this tall define the lines; smaller ones are attached afterwards."""
    min_overlap_fraction: float = 0.35
    """A tall component joins a line that it overlaps vertically by this fraction of the shorter."""
    min_leading: float = 0.12
    """Lines with a smaller vertical gap are merged."""
    pair_leading_factor: float = 3
    """Scales `min_leading` for just two components of unlike heights, as in a 5 with its bar."""
    min_height_ratio: float = 0.7
    """The shortest over the tallest of heights that are similar."""
    max_attachment_distance: float = 0.6
    """The vertical distance from a tall component at which a small one leaves its line."""
    horizontal_distance_weight: float = 0.15
    """The weight of horizontal against vertical distance, in finding the nearest tall component."""
    min_underline_width: float = 1.8
    min_underline_clearance: float = 0.1
    """A shorter flat stroke is an underline too, if it is this far below two tall components."""
    min_underlined_spread: float = 0.45
    """The least distance between their centres. Nearer ones may be parts of a 2."""
    max_underline_slope: float = 0.25
    max_underline_rise: float = 0.15
    """An underline's centre is less than this above the bottom of the nearest tall component."""
    min_skew_radians: float = math.radians(7)
    """A line with less skew is treated as level."""
    max_skew_radians: float = math.radians(40)
    skew_step_radians: float = math.radians(4)
    """Skew is quantized, so that one more stroke seldom changes how all the others are read."""
    min_skew_spread: float = 0.5
    """A line has a skew only if the centres of its tall components span this width."""
    min_skew_aspect_ratio: float = 1.25
    """A deskewed line that is no wider than this multiple of its height is a single digit."""
    min_neighbour_offset: float = 0.3
    """For the page's skew, a component's right neighbour is more than this to its right."""
    max_neighbour_distance: float = 3
    """A more distant component is not a neighbour, because it may be on the next line."""
    min_letter_height_fraction: float = 0.45
    """In `is_typeset`, a letter has at least this fraction of the tallest box's height."""
    min_aligned_fraction: float = 0.75
    """In typeset text, at least this fraction of the letters rest on the baseline."""


PARAMETERS = LineParameters()


class TextLine(NamedTuple):
    """The components of one line, with the properties of their input."""

    components: tuple[Component, ...]
    component_indices: tuple[int, ...]
    """The index of each of `components` in the input."""
    stroke_width: float
    is_drawn: bool
    is_pen_down: bool
    """Whether the line's last component is an unfinished stroke."""
    occlusion_points: Component | None


def find_lines(components: Sequence[Component]) -> tuple[list[list[int]], list[int]]:
    """Return each line's component indices, top first, and the indices of underlines.

    Dots that are remote from every line are in neither.
    """
    if len(components) < 2:
        return [[0]] if components else [], []
    if skew := _estimate_page_skew(boxes := compute_boxes(components)):
        boxes = compute_boxes(components, build_deskew_matrix(skew))
    height = estimate_text_height(boxes)
    sizes = (boxes[:, 2:] - boxes[:, :2]).max(axis=1) / height
    lines: list[list[int]] = []
    underlines: list[int] = []
    remaining = np.arange(len(components))
    # Components that no line of large text takes may be smaller text, on separate lines.
    while len(remaining):
        new_lines, new_underlines, remaining = _find_tallest_lines(boxes, remaining)
        lines += new_lines
        underlines += new_underlines.tolist()
        remaining = remaining[
            [not is_dot(sizes[i], components[i].length / height) for i in remaining.tolist()]
        ]
    y_sums = boxes[:, 1] + boxes[:, 3]
    return sorted(map(sorted, lines), key=lambda line: y_sums[line].sum() / len(line)), underlines


def estimate_line_skew(components: Sequence[Component]) -> float:
    """Return a line's clockwise skew in radians, by a least-squares fit to tall boxes' centres.

    Return 0 if the skew is outside the limits in `PARAMETERS`, or the line may be a single digit.
    """
    if len(components) < 2:
        return 0.0
    params, boxes = PARAMETERS, compute_boxes(components)
    tall = boxes[is_tall_box(boxes, height := estimate_text_height(boxes))]
    x, y = ((tall[:, :2] + tall[:, 2:]) / 2 - tall[0, :2]).T / height
    centred_x = x - x.sum() / len(x)
    skew = math.atan2(centred_x @ y, centred_x @ x)
    is_in_range = params.min_skew_radians < abs(skew) < params.max_skew_radians
    if not is_in_range or np.ptp(x) < params.min_skew_spread:
        return 0.0
    deskewed = compute_boxes(components, build_deskew_matrix(skew))
    is_wide = np.ptp(deskewed[:, ::2]) > params.min_skew_aspect_ratio * np.ptp(deskewed[:, 1::2])
    return _quantize_skew(skew) if is_wide else 0.0


def is_typeset(boxes: Boxes, min_letter_count: int, tolerance: float) -> bool:
    """Return whether (n, 4) `boxes` share a baseline more exactly than handwriting does.

    `tolerance` is the distance allowed from the baseline, as a fraction of the tallest box.
    """
    heights = boxes[:, 3] - boxes[:, 1]
    bottoms = boxes[heights >= PARAMETERS.min_letter_height_fraction * heights.max(), 3]
    is_aligned = np.abs(bottoms - median(bottoms.tolist())) < tolerance * heights.max()
    has_baseline = bool(is_aligned.mean() >= PARAMETERS.min_aligned_fraction)
    return len(bottoms) >= min_letter_count and has_baseline


def have_similar_heights(heights: Sequence[float]) -> bool:
    return min(heights) > PARAMETERS.min_height_ratio * max(heights)


def is_tall_box(boxes: Boxes, text_height: float) -> NDArray[np.bool_]:
    """Return an (n,) mask of the `boxes` that are tall enough to define a line. At least one is."""
    heights = boxes[:, 3] - boxes[:, 1]
    return np.asarray(heights >= min(PARAMETERS.min_tall_height * text_height, heights.max()))


def build_deskew_matrix(skew: float) -> LinearTransform:
    """Return the rotation that levels a line with a clockwise `skew` in radians."""
    return np.array([[math.cos(skew), -math.sin(skew)], [math.sin(skew), math.cos(skew)]])


def _quantize_skew(skew: float) -> float:
    return round(skew / PARAMETERS.skew_step_radians) * PARAMETERS.skew_step_radians


def _estimate_page_skew(boxes: Boxes) -> float:
    """Return the median angle in radians from a tall box to its nearest neighbour on the right."""
    tall = boxes[is_tall_box(boxes, height := estimate_text_height(boxes))]
    centres = (tall[:, :2] + tall[:, 2:]) / 2 / height @ np.array([1, 1j])
    offsets = np.concatenate(
        [_find_right_neighbours(block, centres) for block in _split_rows(centres)]
    )
    return _quantize_skew(median(np.angle(offsets).tolist())) if len(offsets) else 0.0


def _find_right_neighbours(
    points: NDArray[np.complex128], centres: NDArray[np.complex128]
) -> NDArray[np.complex128]:
    """Return the offset to the nearest of `centres` on the right, for those `points` with one."""
    offsets = centres - points[:, None]
    dx, dy = offsets.real, offsets.imag
    is_on_right = np.abs(dy) < math.tan(PARAMETERS.max_skew_radians) * dx
    is_on_right &= dx > PARAMETERS.min_neighbour_offset
    squared_distances = np.where(is_on_right, dx * dx + dy * dy, np.inf)
    nearest = np.arange(len(points)), squared_distances.argmin(axis=1)
    is_near = squared_distances[nearest] < PARAMETERS.max_neighbour_distance**2
    return np.asarray(offsets[nearest][is_near])


def _split_rows[Item: np.generic](array: NDArray[Item]) -> list[NDArray[Item]]:
    """Return blocks of `array`, so that comparing one with all components takes bounded memory."""
    return [array[start : start + _BLOCK_SIZE] for start in range(0, len(array), _BLOCK_SIZE)]


def _find_tallest_lines(
    boxes: Boxes, indices: NDArray[np.intp]
) -> tuple[list[list[int]], NDArray[np.intp], NDArray[np.intp]]:
    """Return the lines of the largest text among `indices`, their underlines, and the rest."""
    is_tall = is_tall_box(boxes[indices], height := estimate_text_height(boxes[indices]))
    tall, small = indices[is_tall], indices[~is_tall]
    lines = _merge_close_lines(_group_by_vertical_overlap(boxes, tall), boxes, height)
    if not len(small):
        return lines, small, small
    line_by_index = {index: line for line in lines for index in line}

    # Attach each small component, unless it is an underline, to the nearest tall one's line.
    def measure_offsets(points: Stroke, targets: Boxes) -> Stroke:
        offsets = np.maximum(targets[..., :2] - points, points - targets[..., 2:])
        return np.asarray(offsets.clip(min=0) / height)

    centres, weights = (
        (boxes[small, :2] + boxes[small, 2:]) / 2,
        [PARAMETERS.horizontal_distance_weight, 1],
    )
    nearest = np.concatenate(
        [
            (measure_offsets(block[:, None], boxes[tall]) @ weights).argmin(axis=1)
            for block in _split_rows(centres)
        ]
    )
    distances = measure_offsets(centres, boxes[tall[nearest]])[:, 1]
    is_near = distances < PARAMETERS.max_attachment_distance
    widths, heights = (boxes[small, 2:] - boxes[small, :2]).T / height
    clearances = (centres[:, 1] - boxes[tall[nearest], 3]) / height
    is_long = widths > PARAMETERS.min_underline_width
    is_flat = heights < PARAMETERS.max_underline_slope * widths
    is_clear = clearances - heights / 2 > PARAMETERS.min_underline_clearance
    for i in np.flatnonzero(is_flat & is_clear):
        x = boxes[np.intersect1d(tall, line_by_index[tall[nearest[i]]]), ::2].mean(axis=1)
        x = x[np.abs(x - centres[i, 0]) < widths[i] * height / 2]
        is_long[i] |= len(x) > 1 and np.ptp(x) > PARAMETERS.min_underlined_spread * height
    is_low = clearances > -PARAMETERS.max_underline_rise
    is_attached = is_near & ~(is_long & is_low)
    anchors = tall[nearest[is_attached]]
    for index, anchor in zip(small[is_attached].tolist(), anchors.tolist(), strict=True):
        line_by_index[anchor].append(index)
    return lines, small[is_near & ~is_attached], small[~is_near]


def _group_by_vertical_overlap(boxes: Boxes, indices: NDArray[np.intp]) -> list[list[int]]:
    """Return lines built greedily from left to right: a box joins the band it overlaps most.

    A line's band is the exponential moving average of its boxes' tops and bottoms.
    """
    lines: list[list[int]] = []
    bands: list[tuple[float, float]] = []
    indices = indices[boxes[indices, 0].argsort(kind="stable")]
    for index, (top, bottom) in zip(indices.tolist(), boxes[indices, 1::2].tolist(), strict=True):
        overlaps = {
            i: (min(bottom, lower) - max(top, upper)) / (min(bottom - top, lower - upper) or 1.0)
            for i, (upper, lower) in enumerate(bands)
            if upper < bottom and top < lower
        }
        best = max(overlaps, key=overlaps.__getitem__, default=None)
        if best is not None and overlaps[best] > PARAMETERS.min_overlap_fraction:
            lines[best].append(index)
            bands[best] = (bands[best][0] + top) / 2, (bands[best][1] + bottom) / 2
        else:
            lines.append([index])
            bands.append((top, bottom))
    return lines


def _merge_close_lines(lines: list[list[int]], boxes: Boxes, text_height: float) -> list[list[int]]:
    """Return `lines` with those closer than `min_leading` merged, such as the two loops of an 8."""
    if len(lines) == 1:
        return lines
    heights = [boxes[index, 3] - boxes[index, 1] for line in lines for index in line]
    is_uneven_pair = len(heights) == 2 and not have_similar_heights(heights)
    factor = PARAMETERS.pair_leading_factor if is_uneven_pair else 1
    min_leading = PARAMETERS.min_leading * text_height * factor
    merged: list[list[int]] = []
    previous_bottom = -math.inf
    bands = [(boxes[line, 1::2].mean(axis=0).tolist(), line) for line in lines]
    for (top, bottom), line in sorted(bands):
        if top - previous_bottom < min_leading:
            merged[-1] += line
        else:
            merged.append(line)
        previous_bottom = max(previous_bottom, bottom)
    return merged
