"""Finds writing that is struck out by a line, a cross or a zigzag.

Geometry proposes them. The caller classifies the narrow ones, which may be a barred 7 or 0.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Box, Boxes, estimate_text_height, merge_boxes
from knn_gui.core.inputs import Component, compute_boxes
from knn_gui.core.strokes import Drawing, Stroke, compute_arc_lengths


@dataclass(frozen=True)
class StrikeOutParameters:
    """Lengths are in heights of the struck writing."""

    min_width: float = 0.6
    max_digit_width: float = 1.4
    """A narrower line may be a stroke of a digit."""
    max_flush_digit_width: float = 2
    """Replaces that for a line with no overhang, such as the long bar of a 4."""
    max_slope: float = 1.6
    max_tortuosity: float = 1.08
    """The limit on a line's arc length divided by its chord."""
    max_deviation: float = 0.07
    """The limit on its distance from its chord, as a fraction of the chord."""
    min_zigzag_tortuosity: float = 1.6
    """The least arc length of a zigzag, divided by its box's diagonal."""
    min_zigzag_turn_count: int = 4
    """The least number of reversals, on either axis, by more than the next value of its extent."""
    min_zigzag_amplitude: float = 0.4
    min_scribble_density: float = 4.2
    """In a picture, a zigzag and the writing are one component. This is its least arc length over
    its width. Joined digits seldom have as much, and then have fewer paths than the next."""
    min_scribble_path_count: int = 24
    min_scribble_width: float = 1.2
    min_depth: float = 0.2
    """The writing extends this far both above and below the line."""
    crossing_offset: float = 0.13
    """Strokes that cross the line are counted this far above and below it."""
    max_shortfall: float = 0.2
    """The writing extends less than this past either end of the line."""
    min_clear_overhang: float = 0.04
    """A line that extends this far past both ends of the writing is clearly no part of it."""
    max_erased_overhang: float = 0.7
    """A line that imaging erased is printed ruling if it extends farther past the writing."""
    min_correction_height: float = 0.6
    """Or if there is no other writing this tall."""
    min_writing_tortuosity: float = 1.25
    """Ink that is crossed once, with less arc length over its height, is the stem of a plus."""
    min_word_gap: float = 0.45
    """Nearer writing is the same number, in which a line is likelier the bar of a 7 or a 0."""


PARAMETERS = StrikeOutParameters()


class StrikeOut(NamedTuple):
    component_indices: list[int]
    """The line and the writing, in ascending order."""
    can_be_digit: bool
    has_overhang: bool
    """Whether the line extends past both ends of the writing."""
    is_doubtful: bool
    """Whether it adjoins other writing, or has a digit's width and no overhang."""


def find_strike_outs(components: list[Component], is_drawn: bool) -> Iterator[StrikeOut]:
    """Yield the disjoint groups of `components` that are crossed by one of them, widest first."""
    params, boxes = PARAMETERS, compute_boxes(components)
    widths = boxes[:, 2] - boxes[:, 0]
    is_free = np.ones(len(components), bool)
    (wide,) = np.nonzero(widths > params.min_width * estimate_text_height(boxes))
    for index in sorted(wide.tolist(), key=lambda i: -widths[i]):
        component, box = components[index], Box(*boxes[index].tolist())
        if not is_free[index]:
            continue
        if not is_drawn and (scribble := _test_scribble(component, index, boxes)):
            is_free[scribble.component_indices] = False
            yield scribble
            continue
        line, joined_paths = _trace_line(component, box)
        if line is None and is_drawn and _is_zigzag(component, box):
            line = _build_centre_line(box)
        if line is None:
            continue
        covered = _find_covered(line, boxes, np.arange(len(boxes)) == index)
        indices = [i for i in covered if is_free[i] and i != index]
        if is_drawn and not any(other < index for other in indices):
            continue  # The line is written after the writing.
        paths = joined_paths + tuple(path for i in indices for path in components[i].paths)
        if paths and (strike_out := _test_line(line, paths, sorted([index, *indices]), boxes)):
            is_free[strike_out.component_indices] = False
            yield strike_out


def find_erased_strike_outs(components: list[Component], ruling: Drawing) -> Iterator[StrikeOut]:
    """Yield the groups of `components` that a line of `ruling` crosses and barely overhangs.

    They are doubtful, because the line may be printed.
    """
    boxes = compute_boxes(components)
    for path in ruling:
        line = path[path[:, 0].argsort()]
        if not (indices := _find_covered(line, boxes, np.zeros(len(boxes), bool))):
            continue
        box = merge_boxes(boxes[indices].tolist())
        overhang = max(box.left - line[0, 0], line[-1, 0] - box.right)
        max_overhang = PARAMETERS.max_erased_overhang * box.height
        if overhang < max_overhang and _has_correction(indices, boxes, box):
            paths = tuple(path for i in indices for path in components[i].paths)
            strike_out = _test_line(line, paths, indices, boxes)
            if strike_out and not strike_out.is_doubtful:
                yield strike_out._replace(is_doubtful=True)


def _test_scribble(component: Component, index: int, boxes: Boxes) -> StrikeOut | None:
    """Return the strike-out of `component`, at `index`, if it is too dense to be digits."""
    params, box = PARAMETERS, Box(*boxes[index].tolist())
    if (
        len(component.paths) < params.min_scribble_path_count
        or component.length < params.min_scribble_density * box.width
        or box.width < params.min_scribble_width * box.height
    ):
        return None
    indices = _find_covered(_build_centre_line(box), boxes, np.arange(len(boxes)) == index)
    if not _has_correction(indices, boxes, box):
        return None
    is_doubtful = _has_neighbour(indices, boxes, box)
    return StrikeOut(indices, can_be_digit=False, has_overhang=False, is_doubtful=is_doubtful)


def _has_correction(indices: list[int], boxes: Boxes, writing: Box) -> bool:
    """Return whether a box that is not at `indices` is about as tall as `writing`."""
    heights = np.delete(boxes[:, 3] - boxes[:, 1], indices)
    return bool((heights > PARAMETERS.min_correction_height * writing.height).any())


def _has_neighbour(indices: list[int], boxes: Boxes, writing: Box) -> bool:
    """Return whether another of `boxes` adjoins those at `indices`, on the line of `writing`."""
    region, others = merge_boxes(boxes[indices].tolist()), np.delete(boxes, indices, axis=0)
    gaps = np.maximum(others[:, 0] - region.right, region.left - others[:, 2])
    y = (others[:, 1] + others[:, 3]) / 2
    is_near = gaps < PARAMETERS.min_word_gap * writing.height
    return bool((is_near & (y > writing.top) & (y < writing.bottom)).any())


def _build_centre_line(box: Box) -> Stroke:
    y = (box.top + box.bottom) / 2
    return np.array([[box.left, y], [box.right, y]])


def _trace_line(component: Component, box: Box) -> tuple[Stroke | None, Drawing]:
    """Return a straight route across `component`, from left to right, and its other paths.

    The route is the shortest between two ends of paths that are near the sides of `box`.
    """
    params, paths = PARAMETERS, component.paths
    if len(paths) == 1 and component.length > params.max_tortuosity * (box.width + box.height):
        return None, ()
    links = defaultdict(list)
    for index, path in enumerate(paths):
        first, last = (tuple(point) for point in path[[0, -1]].tolist())
        links[first].append((last, index))
        links[last].append((first, index))
    ends = sorted(links)
    margin = params.max_shortfall * box.height
    targets = {end for end in ends if end[0] >= box.right - margin}
    for start in (end for end in ends if targets and end[0] <= box.left + margin):
        queue: list[tuple[float, tuple[float, ...], tuple[int, ...]]] = [(0.0, start, ())]
        visited = set()
        while queue:
            length, node, route = heapq.heappop(queue)
            if node in visited or length > params.max_tortuosity * math.dist(box[:2], box[2:]):
                continue
            visited.add(node)
            if node in targets and 0 < length < params.max_tortuosity * math.dist(start, node):
                points = np.concatenate([paths[index] for index in route])
                if _is_straight(points, complex(*start), complex(*node)):
                    others = tuple(path for i, path in enumerate(paths) if i not in route)
                    return points[points[:, 0].argsort()], others
            for neighbour, index in links[node]:
                total = length + compute_arc_lengths(paths[index])[-1]
                heapq.heappush(queue, (total, neighbour, (*route, index)))
    return None, ()


def _is_straight(points: Stroke, start: complex, stop: complex) -> bool:
    chord = stop - start
    deviations = np.abs(((points @ np.array([1, 1j]) - start) / chord).imag)
    is_level = abs(chord.imag) < PARAMETERS.max_slope * chord.real
    return is_level and bool(deviations.max() < PARAMETERS.max_deviation)


def _is_zigzag(component: Component, box: Box) -> bool:
    params = PARAMETERS
    if component.length < params.min_zigzag_tortuosity * math.hypot(box.width, box.height):
        return False
    for values, extent in zip(component.points.T, (box.width, box.height), strict=True):
        offsets = values - (values.min() + extent / 2)
        sides = offsets[np.abs(offsets) > params.min_zigzag_amplitude * extent / 2] > 0
        if np.count_nonzero(sides[1:] != sides[:-1]) >= params.min_zigzag_turn_count:
            return True
    return False


def _find_covered(line: Stroke, boxes: Boxes, has_line: NDArray[np.bool_]) -> list[int]:
    """Return the indices of the `boxes` that `line` crosses, and of those that lie among them."""
    x, y = (boxes[:, :2] + boxes[:, 2:]).T / 2
    is_along = (x >= line[0, 0]) & (x <= line[-1, 0])
    is_crossed = is_along & (boxes[:, 1] <= line[:, 1].max()) & (boxes[:, 3] >= line[:, 1].min())
    if not (is_crossed := is_crossed | has_line).any():
        return []
    is_among = (y >= boxes[is_crossed, 1].min()) & (y <= boxes[is_crossed, 3].max())
    return list(np.flatnonzero(is_along & is_among).tolist())


def _test_line(line: Stroke, paths: Drawing, indices: list[int], boxes: Boxes) -> StrikeOut | None:
    """Return the strike-out of the components at `indices`, if `line` strikes out `paths`."""
    params, writing = PARAMETERS, Component(paths)
    box = Box(*compute_boxes([writing])[0].tolist())
    height, width = box.height, line[-1, 0] - line[0, 0]
    offsets = [path[:, 1] - np.interp(path[:, 0], *line.T) for path in paths]
    all_offsets = np.concatenate(offsets)
    overhang = min(box.left - line[0, 0], line[-1, 0] - box.right)
    if (
        min(-all_offsets.min(), all_offsets.max()) <= params.min_depth * height
        or overhang < -params.max_shortfall * height
        or width < params.min_width * height
    ):
        return None
    crossing_count = min(
        sum(np.count_nonzero(np.diff(offset > level)) for offset in offsets)
        for level in (-params.crossing_offset * height, params.crossing_offset * height)
    )
    has_overhang = overhang > params.min_clear_overhang * height
    is_plus = writing.length < params.min_writing_tortuosity * height
    if crossing_count < 2 and (not crossing_count or is_plus or not has_overhang):
        return None
    max_width = params.max_digit_width if has_overhang else params.max_flush_digit_width
    can_be_digit, has_neighbour = width < max_width * height, _has_neighbour(indices, boxes, box)
    if has_neighbour and (can_be_digit or not has_overhang):
        return None
    is_doubtful = has_neighbour or (width < params.max_digit_width * height and not has_overhang)
    return StrikeOut(indices, bool(can_be_digit), bool(has_overhang), bool(is_doubtful))
