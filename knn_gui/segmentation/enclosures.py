"""Finds circles and boxes that are drawn around writing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import compress, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Box, Boxes, merge_boxes
from knn_gui.core.inputs import Component, TracedInput, compute_boxes
from knn_gui.core.strokes import Drawing, Stroke, resample_stroke


@dataclass(frozen=True)
class EnclosureParameters:
    """The outline is a component's outermost ink in each direction from the centre of its box."""

    min_length_ratio: float = 1.25
    """The least arc length, relative to the width plus the height. A circle has 1.57."""
    min_joined_length_ratio: float = 2.1
    """The same, for a loop and the writing that touches it in a picture."""
    direction_count: int = 24
    min_direction_fraction: float = 0.83
    """The loop has ink in at least this fraction of the directions, so it need not close."""
    min_loop_radius: float = 0.8
    """Relative to the outline. Ink farther out is part of the loop."""
    min_path_fraction: float = 0.8
    """The fraction of a path's points that decides whether it is on the loop, or inside it."""
    max_radius_variation: float = 0.135
    """The coefficient of variation of the loop's whitened radius. A rectangle has 0.11."""
    max_content_radius: float = 0.92
    """Relative to the outline. Ink nearer to the centre is inside."""
    content_heights: tuple[float, float] = (0.25, 0.9)
    """The limits on the height of the tallest enclosed ink, relative to the loop's."""
    max_simple_tortuosity: float = 1.15
    """Ink with less arc length, over its box's diagonal, is a simple stroke."""
    max_stem_slant: float = 0.55
    """A simple stroke inside a loop is a 1 only up to this width over its height."""
    max_content_offset: float = 0.16
    """From the loop's centre to the content's, as a fraction of the loop's width and height."""
    min_neighbour_gap: float = 0.45
    """In loop heights. A loop that is nearer to a neighbour is a digit of the same number."""
    min_neighbour_height: float = 0.7
    """Relative to the loop's. Shorter writing is no such neighbour, and nor is another loop."""
    max_joint_stroke_widths: float = 4
    """The distance within which the end of a box's side meets the end of an erased line."""
    max_corner_size: float = 0.35
    """Relative to the writing's height: the longer side of a corner that joins two such lines."""
    min_side_cosine: float = -0.5
    """Of the angle between two such lines. With less, they are one line that the ink interrupts."""


PARAMETERS = EnclosureParameters()


class Enclosure(NamedTuple):
    joined_parts: list[Component]
    """The writing that is in the same component as the loop."""
    is_doubtful: bool
    """Whether writing touches or crosses the loop, or the loop holds another."""


def find_enclosures(components: list[Component]) -> dict[int, Enclosure]:
    """Return the loops around writing, by their index in `components`."""
    params, boxes = PARAMETERS, compute_boxes(components)
    lengths = np.array([component.length for component in components])
    half_perimeters = (boxes[:, 2:] - boxes[:, :2]).sum(axis=1)
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    enclosures: dict[int, Enclosure] = {}
    (loop_indices,) = np.nonzero(lengths > params.min_length_ratio * half_perimeters)
    for index in sorted(loop_indices.tolist(), key=lambda i: half_perimeters[i]):
        loop, box = components[index], Box(*boxes[index].tolist())
        is_nested = ((centres > box[:2]) & (centres < box[2:])).all(axis=1)
        (nested_indices,) = np.nonzero(is_nested & _has_content_height(boxes, box))
        nested = [components[i] for i in nested_indices]
        can_be_joined = len(loop.paths) > 1
        can_be_joined &= lengths[index] > params.min_joined_length_ratio * half_perimeters[index]
        if not ((nested or can_be_joined) and box.width and box.height):
            continue
        outline = _Outline(loop, box)
        if outline.is_convex_loop():
            joined = outline.extract_inner_parts()
            content = [*joined, *filter(outline.contains_component, nested)]
            if content and _is_writing(content, box, is_joined=len(content) == len(joined)):
                has_inner_loop = not enclosures.keys().isdisjoint(nested_indices.tolist())
                is_doubtful = bool(joined) or len(content) < len(nested) or has_inner_loop
                enclosures[index] = Enclosure(joined, is_doubtful)
    others = np.delete(boxes, list(enclosures), axis=0)
    return {i: loop for i, loop in enclosures.items() if not _has_neighbour(boxes[i], others)}


def find_box_sides(ink: TracedInput) -> list[int]:
    """Return the indices of the remains of a box whose straight parts were erased as ruling.

    They join two erased lines, and are taller than the writing or are small corners.
    """
    if len(ink.ruling) < 2 or not (indices := list(_find_line_joiners(ink))):
        return []
    boxes = compute_boxes(ink.components)
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    text_height = np.delete(heights, indices).max(initial=0)
    is_corner = np.maximum(widths, heights) < PARAMETERS.max_corner_size * text_height
    return [index for index in indices if heights[index] > text_height or is_corner[index]]


def _find_line_joiners(ink: TracedInput) -> Iterator[int]:
    """Yield the indices of the single paths that join the ends of two lines of `ink.ruling`."""
    ends = np.array([line[[0, -1]] for line in ink.ruling]) @ np.array([1, 1j])
    directions = np.angle(ends[:, ::-1] - ends)
    max_distance = PARAMETERS.max_joint_stroke_widths * ink.stroke_width
    for index, component in enumerate(ink.components):
        if len(component.paths) == 1:
            first, last = (
                np.argwhere(np.abs(ends - complex(*point)) < max_distance).tolist()
                for point in component.points[[0, -1]]
            )
            if any(
                a[0] != b[0]
                and np.cos(directions[*a] - directions[*b]) > PARAMETERS.min_side_cosine
                for a, b in product(first, last)
            ):
                yield index


def _is_writing(content: list[Component], loop_box: Box, is_joined: bool) -> bool:
    """Return whether `content` is centred in its loop, and is not the slash of a 0."""
    box = merge_boxes(compute_boxes(content).tolist())
    offsets = np.subtract(box, loop_box).reshape(2, 2).mean(axis=0)
    is_centred = (
        np.abs(offsets / (loop_box.width, loop_box.height)).max() < PARAMETERS.max_content_offset
    )
    is_stem = not is_joined and box.width < PARAMETERS.max_stem_slant * box.height
    return bool(is_centred) and (is_stem or len(content) > 1 or _has_shape(content[0]))


def _has_neighbour(loop: Boxes, others: Boxes) -> bool:
    height, y = loop[3] - loop[1], (others[:, 1] + others[:, 3]) / 2
    gaps = np.maximum(others[:, 0] - loop[2], loop[0] - others[:, 2])
    x = (others[:, 0] + others[:, 2]) / 2
    is_beside = (y > loop[1]) & (y < loop[3]) & ((x < loop[0]) | (x > loop[2]))
    is_tall = others[:, 3] - others[:, 1] > PARAMETERS.min_neighbour_height * height
    return bool((is_beside & is_tall & (gaps < PARAMETERS.min_neighbour_gap * height)).any())


def _has_shape(part: Component) -> bool:
    diagonal = float(np.hypot(*np.ptp(part.points, axis=0)))
    return part.length > PARAMETERS.max_simple_tortuosity * diagonal


def _group_connected_paths(paths: Iterable[Stroke]) -> list[Component]:
    """Return a component for each set of `paths` that are linked by their ends."""
    groups: list[tuple[set[bytes], Drawing]] = []
    for path in paths:
        ends, members = {path[0].tobytes(), path[-1].tobytes()}, [path]
        linked = [group for group in groups if group[0] & ends]
        groups = [group for group in groups if not group[0] & ends]
        for other_ends, other_members in linked:
            ends, members = ends | other_ends, [*other_members, *members]
        groups.append((ends, tuple(members)))
    return [Component(members) for _, members in groups]


def _has_content_height(boxes: Boxes, loop_box: Box) -> NDArray[np.bool_]:
    heights, (low, high) = boxes[:, 3] - boxes[:, 1], PARAMETERS.content_heights
    return (heights > low * loop_box.height) & (heights < high * loop_box.height)


class _Outline:
    """The outermost ink of `component`, in polar coordinates in which `box` is a square."""

    def __init__(self, component: Component, box: Box) -> None:
        self._component, self._box = component, box
        count = PARAMETERS.direction_count
        self._paths = [self._normalize_path(path) for path in component.paths]
        points = np.concatenate(self._paths)
        self._radii = np.zeros(count)
        np.maximum.at(self._radii, self._find_directions(points), np.abs(points))
        self._radii[self._radii == 0] = 1
        self._is_on_loop = [
            (self._measure_radii(path) > PARAMETERS.min_loop_radius).mean()
            >= PARAMETERS.min_path_fraction
            for path in self._paths
        ]

    def is_convex_loop(self) -> bool:
        """Return whether the outer paths form an ellipse or a rectangle, at any orientation."""
        if not any(self._is_on_loop):
            return False
        params, points = PARAMETERS, np.concatenate(list(compress(self._paths, self._is_on_loop)))
        direction_count = len(set(self._find_directions(points).tolist()))
        if direction_count < params.min_direction_fraction * params.direction_count:
            return False
        whitened = np.linalg.svd(np.column_stack([points.real, points.imag]), False)[0]
        radii = np.hypot(*whitened.T)
        return bool(radii.std() < params.max_radius_variation * radii.mean())

    def extract_inner_parts(self) -> list[Component]:
        """Return the connected parts of the component's inner paths that are as tall as writing."""
        is_inner = (not is_on_loop for is_on_loop in self._is_on_loop)
        parts = _group_connected_paths(compress(self._component.paths, is_inner))
        return [part for part in parts if _has_content_height(compute_boxes([part]), self._box)[0]]

    def contains_component(self, component: Component) -> bool:
        points = np.concatenate([self._normalize_path(path) for path in component.paths])
        is_inside = self._measure_radii(points) < PARAMETERS.max_content_radius
        # A simple stroke that reaches the loop is the slash of a 0.
        min_fraction = PARAMETERS.min_path_fraction if _has_shape(component) else 1
        return bool(is_inside.mean() >= min_fraction)

    def _normalize_path(self, path: Stroke) -> NDArray[np.complex128]:
        """Return evenly spaced points x + y * 1j, with both coordinates from -1 to 1 in the box."""
        box, count = self._box, PARAMETERS.direction_count
        scaled = 2 * (path - box[:2]) / (box.width, box.height) - 1
        return np.asarray(resample_stroke(scaled, 2 / count, count**2) @ np.array([1, 1j]))

    def _find_directions(self, points: NDArray[np.complex128]) -> NDArray[np.intp]:
        count = PARAMETERS.direction_count
        return np.rint(np.angle(points) / (2 * np.pi) * count).astype(np.intp) % count

    def _measure_radii(self, points: NDArray[np.complex128]) -> NDArray[np.float64]:
        """Return the distances of `points` from the centre, relative to the outline's."""
        return np.asarray(np.abs(points) / self._radii[self._find_directions(points)])
