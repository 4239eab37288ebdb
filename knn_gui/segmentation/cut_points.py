"""Over-segmentation of touching or connected digits. Decoding decides which cuts are used.

The ink is split into nearly straight arcs, which are ordered from left to right. A cut divides
that sequence in two, so its boundary need not be straight and can separate overlapping digits.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Boxes
from knn_gui.core.inputs import Component, LinearTransform, compute_boxes
from knn_gui.segmentation.candidates import Segment


@dataclass(frozen=True)
class CutParameters:
    """Lengths are in heights of the ink that is cut."""

    arc_tolerance: float = 0.1
    """The Douglas–Peucker tolerance: an arc's maximum distance from its chord."""
    max_recursion_depth: int = 12
    max_flat_arc_width: float = 0.3
    """A wider flat arc is halved, because it may be the merged bars of two digits."""
    min_flat_aspect_ratio: float = 2
    """An arc is flat if its chord's width exceeds this multiple of its height."""
    max_ink_density: float = 6
    """Ink with more arc length than this per unit of padded width is a scribble or a doodle."""
    max_drawn_ink_density: float = 4.5
    """Replaces that for a drawing, whose digits are seldom as cramped."""
    max_stroke_density: float = 2.8
    """The limit on a drawing's strokes per unit of padded width."""
    min_travel_density: float = 1.35
    """The least vertical movement of a drawing's pen, per unit of padded width."""
    min_tallest_stroke: float = 0.75
    """Some drawn stroke spans this fraction of the total height."""
    width_padding: float = 0.3
    max_total_length: float = 50
    """So is ink with more arc length than this, or more arcs than the next."""
    max_arc_count: int = 150
    min_vertical_travel: float = 2.1
    """A drawn or lone stroke with less is not cut: two digits need a pen to go down, up, down."""
    min_ligature_width: float = 0.3
    """A ligature between digits advances more than this to the right."""
    max_ligature_descent: float = 0.1
    min_shared_height: float = 0.1
    """Only a taller arc can belong to the digits on both sides of a cut."""
    min_side_height: float = 0.33
    """A cut through ink leaves more than this height on both sides."""
    max_overlap: float = 0.6
    """The sides of a cut through ink overlap horizontally by less, except at a ligature."""
    joint_penalty: float = 0.2
    """Cuts are ranked by the overlap of their sides, plus this for each severed joint."""
    max_ligature_penalty: float = 0.4
    """Caps that sum for a cut at either end of a ligature."""
    cuts_per_unit_width: float = 5
    """How many of the best-ranked cuts are kept."""


PARAMETERS = CutParameters()


class Cut(NamedTuple):
    crossing_count: int = 0
    """The number of joints between arcs that it severs."""
    left_shared_segments: tuple[Segment, ...] = ()
    """Arcs on its left that close a loop on its right, as where two 0s share a side."""
    right_shared_segments: tuple[Segment, ...] = ()


class CutSlice(NamedTuple):
    """The ink between two consecutive candidate cuts."""

    arcs: tuple[Segment, ...]
    left_cut: Cut
    right_cut: Cut


def split_into_slices(
    segments: Sequence[Segment], transform: LinearTransform, is_drawn: bool
) -> list[CutSlice]:
    """Return the slices of `segments` from left to right, or none if they cannot be two digits.

    `transform` corrects skew and slant, and scales the ink to a height of 1.
    """
    if not _can_be_digits(segments, transform, is_drawn):
        return []
    arcs: list[Segment] = []
    for segment in segments:
        is_whole = is_drawn and _measure_travel(segment, transform) < PARAMETERS.min_vertical_travel
        arcs += [segment] if is_whole else _split_into_arcs(segment, transform)
    if not 1 < len(arcs) <= PARAMETERS.max_arc_count:
        return []
    component_indices = np.array([arc.component_index for arc in arcs])
    unbranched = [index for index, _, component in segments if len(component.paths) == 1]
    boxes = compute_boxes([arc.component for arc in arcs], transform)
    order = _argsort_arcs(boxes[:, ::2].mean(axis=1), component_indices, unbranched)
    arcs, component_indices, boxes = (
        [arcs[i] for i in order],
        component_indices[order],
        boxes[order],
    )
    endpoints = [{arc.component.points[i].tobytes() for i in (0, -1)} for arc in arcs]
    chords = np.array([arc.component.points[-1] - arc.component.points[0] for arc in arcs])
    dx, dy = (chords @ transform).T
    if len(unbranched) == len(segments) == 1 and np.abs(dy).sum() < PARAMETERS.min_vertical_travel:
        return []

    def find_shared_arcs(side: range, other_side: range) -> tuple[Segment, ...]:
        """Return the tall arcs of `side` whose endpoints both lie on arcs of `other_side`."""
        joints = set().union(*(endpoints[i] for i in other_side))
        min_height = PARAMETERS.min_shared_height
        return tuple(arcs[i] for i in side if endpoints[i] <= joints and abs(dy[i]) > min_height)

    is_ligature = (
        (component_indices[:, None] == unbranched).any(axis=1)
        & (dx > PARAMETERS.min_ligature_width)
        & (dy < PARAMETERS.max_ligature_descent)
    )
    crossing_counts = _count_severed_joints(endpoints)
    cuts = {0: Cut()}
    for index in sorted(_select_cut_indices(boxes, crossing_counts, is_ligature)):
        left, right = range(index), range(index, len(arcs))
        shared_arcs = find_shared_arcs(left, right), find_shared_arcs(right, left)
        cuts[index] = Cut(int(crossing_counts[index - 1]), *shared_arcs)
    cuts[len(arcs)] = Cut()
    return [
        CutSlice(tuple(arcs[start:stop]), cuts[start], cuts[stop]) for start, stop in pairwise(cuts)
    ]


def _can_be_digits(segments: Sequence[Segment], transform: LinearTransform, is_drawn: bool) -> bool:
    """Return whether `segments` have the amount of ink, and of strokes, that their width suits."""
    params, components = PARAMETERS, [segment.component for segment in segments]
    boxes = compute_boxes(components, transform)
    width = float(np.ptp(boxes[:, ::2])) + params.width_padding
    length = sum(component.length for component in components) * float(transform[1, 1])
    max_density = params.max_drawn_ink_density if is_drawn else params.max_ink_density
    if length > min(max_density * width, params.max_total_length):
        return False
    return not is_drawn or bool(
        len(components) <= params.max_stroke_density * width
        and sum(_measure_travel(s, transform) for s in segments)
        >= params.min_travel_density * width
        and (boxes[:, 3] - boxes[:, 1]).max() >= params.min_tallest_stroke * np.ptp(boxes[:, 1::2])
    )


def _measure_travel(segment: Segment, transform: LinearTransform) -> float:
    """Return the total vertical movement of a drawn stroke."""
    return float(np.abs(np.diff(segment.component.points @ transform[:, 1])).sum())


def _select_cut_indices(
    boxes: Boxes, crossing_counts: NDArray[np.intp], is_ligature: NDArray[np.bool_]
) -> list[int]:
    """Return the best cuts, best first, each as the index of the first arc on its right."""
    # With left and top negated, a running maximum is the bounding box of a prefix or a suffix.
    signed_boxes = boxes * [-1, -1, 1, 1]
    left = np.maximum.accumulate(signed_boxes)[:-1]
    right = np.maximum.accumulate(signed_boxes[::-1])[-2::-1]
    overlaps = left[:, 2] + right[:, 0]
    side_heights = np.minimum(left[:, 1] + left[:, 3], right[:, 1] + right[:, 3])
    # A ligature may cross either digit, so it is cut at its ends whatever the overlap.
    is_at_ligature = is_ligature[:-1] | is_ligature[1:]
    is_separable = is_at_ligature | (overlaps < PARAMETERS.max_overlap)
    # A cut between components severs nothing, and may free a bar that belongs to the next digit.
    is_valid = (crossing_counts == 0) | (side_heights > PARAMETERS.min_side_height) & is_separable
    max_penalties = np.where(is_at_ligature, PARAMETERS.max_ligature_penalty, np.inf)
    penalties = (overlaps + PARAMETERS.joint_penalty * crossing_counts).clip(max=max_penalties)
    indices = [i + 1 for i in penalties.argsort(kind="stable").tolist() if is_valid[i]]
    return indices[: round(PARAMETERS.cuts_per_unit_width * np.ptp(boxes[:, ::2]))]


def _argsort_arcs(
    centres_x: NDArray[np.float64], component_indices: NDArray[np.intp], unbranched: list[int]
) -> NDArray[np.intp]:
    """Return the permutation that orders arcs from left to right. `centres_x` is overwritten.

    The arcs of each component in `unbranched` stay in path order, forwards or reversed.
    """
    for component_index in unbranched:
        mask = component_indices == component_index
        x = centres_x[mask]
        ascending = np.sort(x)
        centres_x[mask] = ascending if ascending @ x >= ascending[::-1] @ x else ascending[::-1]
    return centres_x.argsort(kind="stable")


def _count_severed_joints(endpoints: Sequence[set[bytes]]) -> NDArray[np.intp]:
    """Return, for each arc but the last, how many joints a cut just after it would sever."""
    arcs_by_joint: dict[bytes, list[int]] = {}
    for arc_index, arc_endpoints in enumerate(endpoints):
        for endpoint in arc_endpoints:
            arcs_by_joint.setdefault(endpoint, []).append(arc_index)
    counts = np.zeros(len(endpoints) - 1, np.intp)
    for arc_indices in arcs_by_joint.values():
        counts[arc_indices[0] : arc_indices[-1]] += 1
    return counts


def _split_into_arcs(segment: Segment, transform: LinearTransform) -> list[Segment]:
    arcs: list[Segment] = []
    for path in segment.component.paths:
        points = (path @ transform).view(complex)[:, 0]
        vertices = _find_vertices(points, 0, len(path) - 1, PARAMETERS.max_recursion_depth)
        for start, stop in pairwise([0, *vertices]):
            arc = Component((path[start : stop + 1],))
            arcs.append(Segment(segment.component_index, len(arcs), arc))
    return arcs


def _find_vertices(path: NDArray[np.complex128], start: int, stop: int, depth: int) -> list[int]:
    """Return the indices in (`start`, `stop`] at which arcs end, by Douglas–Peucker simplification.

    Wide flat arcs are also halved. `depth` is the number of recursion levels that remain.
    """
    if stop - start < 2 or not depth:
        return [stop]
    points = path[start : stop + 1] - path[start]
    chord = points.item(-1)
    projections = (points * chord.conjugate()).real / (abs(chord) ** 2 or 1.0)
    projections = np.minimum(np.maximum(projections, 0), 1)
    deviations = np.abs(points - projections * chord)
    width, height = abs(chord.real), abs(chord.imag)
    if deviations[farthest := int(deviations.argmax())] > PARAMETERS.arc_tolerance:
        vertex = start + farthest
    elif width > max(PARAMETERS.max_flat_arc_width, PARAMETERS.min_flat_aspect_ratio * height):
        vertex = start + 1 + int(np.abs(projections[1:-1] - 0.5).argmin())
    else:
        return [stop]
    depth -= 1
    return _find_vertices(path, start, vertex, depth) + _find_vertices(path, vertex, stop, depth)
