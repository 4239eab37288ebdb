"""The cells that a picture's ruling forms, and the components in each."""

import math
from collections import defaultdict
from dataclasses import dataclass
from statistics import median

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Box, Boxes, estimate_text_height
from knn_gui.core.inputs import TracedInput, compute_boxes
from knn_gui.core.strokes import Drawing, Stroke


@dataclass(frozen=True)
class GridParameters:
    """Lengths are in text heights."""

    min_line_length: float = 2.8
    """A shorter line belongs to a comb or to the box of one digit."""
    max_box_pitch: float = 1.2
    """In heights of such a box: the greatest distance between the digits of one number."""
    min_tall_height: float = 0.5
    """A shorter component, such as a comma, may cross the ruling."""
    max_attachment_gap: float = 0.3
    """Within this gap of a tall component, a short one is in that component's cell."""
    min_pitch: float = 1.35
    """The median distance between vertical lines. Closer ones are squared paper."""
    max_duplicate_offset: float = 0.3
    """Lines that are closer than this are parts of one line."""
    edge_fraction: float = 0.25
    """Of a component's side. A line this close to its edge touches it, but does not cut it."""
    max_neighbour_gap: float = 0.4
    """Two components with a smaller horizontal gap are likely to be one number."""
    max_cut_fraction: float = 0.25
    """Of the tall components. Lines that cut more, or their numbers, are the paper's pattern."""
    max_sample_count: int = 500
    """That fraction is estimated from this many components."""


PARAMETERS = GridParameters()


@dataclass(frozen=True)
class Grid:
    """The lines that separate rows and columns, as polylines in ascending order of position."""

    rows: Drawing = ()
    columns: Drawing = ()
    """With x and y exchanged, so that they are horizontal too."""
    skew: float | None = None
    """The clockwise angle of the ruling in radians, even if it separates nothing."""
    dividers: Drawing = ()
    """The vertical lines that are too short for columns, such as the sides of a form's boxes."""

    def are_in_adjacent_boxes(self, left: Box, right: Box) -> bool:
        """Return whether a divider parts two marks that are about one square box apart."""
        distance = right.centre_x - left.centre_x
        return any(
            left.centre_x < line[:, 0].mean() < right.centre_x
            and line[:, 1].min() < (left.top + left.bottom) / 2 < line[:, 1].max()
            and distance < PARAMETERS.max_box_pitch * np.ptp(line[:, 1])
            for line in self.dividers
        )

    def spans_columns(self, box: Box) -> bool:
        """Return whether a column line's extension crosses `box`, as in a merged cell."""
        inset, y = PARAMETERS.edge_fraction * box.width, (box.top + box.bottom) / 2
        points = np.array([[y, box.left + inset], [y, box.right - inset]])
        return bool(np.ptp(_find_bands(self.columns, points, is_extended=True)))

    def locate_points(self, points: Stroke, is_extended: bool = True) -> NDArray[np.intp]:
        """Return the (n, 2) row and column of `points`.

        Unless `is_extended`, a line separates only along its own length, as beside merged cells.
        """
        rows = _find_bands(self.rows, points, is_extended)
        return np.column_stack([rows, _find_bands(self.columns, points[:, ::-1], is_extended)])


def find_grid(ink: TracedInput) -> Grid:
    """Return the lines of `ink.ruling` that the writing stays between."""
    if not (ink.ruling and ink.components):
        return Grid()
    boxes = compute_boxes(ink.components)
    height = estimate_text_height(boxes)
    boxes = boxes[boxes[:, 3] - boxes[:, 1] >= PARAMETERS.min_tall_height * height]
    rows = _select_horizontal(ink.ruling, height)
    columns = _select_horizontal(tuple(line[:, ::-1] for line in ink.ruling), height)
    angles = [*map(_measure_angle, rows)] or [-_measure_angle(line) for line in columns]
    dividers = tuple(
        line
        for line in ink.ruling
        if np.ptp(line[:, 0]) < np.ptp(line[:, 1]) <= PARAMETERS.min_line_length * height
    )
    if not len(boxes) or not angles:
        return Grid(dividers=dividers)
    if _are_cut(rows, boxes, 0):
        rows = ()
    pitches = np.diff([_interpolate_y(line, boxes[:1, 1])[0] for line in columns]) / height
    pitches = pitches[pitches > PARAMETERS.max_duplicate_offset]
    is_squared = len(pitches) > 2 and np.median(pitches) < PARAMETERS.min_pitch
    max_gap = PARAMETERS.max_neighbour_gap * height
    if is_squared or _are_cut(columns, boxes[:, [1, 0, 3, 2]], max_gap):
        columns = ()
    return Grid(rows, columns, median(angles), dividers)


def group_by_cell(ink: TracedInput, grid: Grid) -> list[list[int]]:
    """Return the component indices of each cell of `grid` that has any, row by row."""
    boxes = compute_boxes(ink.components)
    cells = grid.locate_points((boxes[:, :2] + boxes[:, 2:]) / 2, is_extended=False)
    height = estimate_text_height(boxes)
    is_tall = boxes[:, 3] - boxes[:, 1] >= PARAMETERS.min_tall_height * height
    for index in np.flatnonzero(~is_tall).tolist():
        gaps = np.maximum(boxes[:, :2] - boxes[index, 2:], boxes[index, :2] - boxes[:, 2:])
        gaps = np.where(is_tall & (cells[:, 1] == cells[index, 1]), gaps.max(axis=1), np.inf)
        if gaps.min() < PARAMETERS.max_attachment_gap * height:
            cells[index] = cells[gaps.argmin()]
    groups = defaultdict(list)
    for index, (row, column) in enumerate(cells.tolist()):
        groups[row, column].append(index)
    return [groups[cell] for cell in sorted(groups)]


def _select_horizontal(lines: Drawing, text_height: float) -> Drawing:
    """Return the long horizontal `lines`, top first, each running from left to right."""
    selected = [
        line[line[:, 0].argsort()]
        for line in lines
        if np.ptp(line[:, 0]) > max(np.ptp(line[:, 1]), PARAMETERS.min_line_length * text_height)
    ]
    x = np.array([median(line[:, 0].mean() for line in selected)] if selected else [])
    return tuple(sorted(selected, key=lambda line: _interpolate_y(line, x)[0]))


def _measure_angle(line: Stroke) -> float:
    dx, dy = line[-1] - line[0]
    return math.atan2(dy, dx)


def _interpolate_y(line: Stroke, x: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the y of `line` at each `x`. Beyond its ends it continues straight."""
    overshoots = x - x.clip(line[0, 0], line[-1, 0])
    return np.asarray(np.interp(x, *line.T) + overshoots * math.tan(_measure_angle(line)))


def _find_bands(lines: Drawing, points: Stroke, is_extended: bool) -> NDArray[np.intp]:
    """Return for each point the number, from 1, of the last of `lines` above it; else 0."""
    (x, y), bands = points.T, np.zeros(len(points), np.intp)
    for number, line in enumerate(lines, 1):
        is_beside = is_extended | ((x >= line[0, 0]) & (x <= line[-1, 0]))
        bands[is_beside & (y > _interpolate_y(line, x))] = number
    return bands


def _are_cut(lines: Drawing, boxes: Boxes, max_gap: float) -> bool:
    """Return whether `lines` often cross `boxes`, or part two that are within `max_gap` in y."""
    left, top, right, bottom = boxes[: PARAMETERS.max_sample_count].T
    x, inset = (left + right) / 2, PARAMETERS.edge_fraction * (bottom - top)
    upper, lower = (
        _find_bands(lines, np.column_stack([x, y]), False) for y in (top + inset, bottom - inset)
    )
    gaps = top - bottom[:, None]
    is_next = (gaps > 0) & (gaps < max_gap) & (left < x[:, None]) & (right > x[:, None])
    is_cut = (upper != lower) | (is_next & (upper != lower[:, None])).any(axis=1)
    return bool(is_cut.mean() > PARAMETERS.max_cut_fraction)
