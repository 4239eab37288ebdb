"""The over-segmentation lattice of one line: a directed acyclic graph of candidate marks.

Geometry alone cannot distinguish a 4 with a detached stem from two digits, or a minus from a 7's
bar. So every span of adjacent primitives that could be a digit or a sign becomes an edge with a
geometric cost, and every path from node 0 to `end_node` is a segmentation of the line.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress, takewhile
from typing import NamedTuple, Self

import numpy as np

from knn_gui.core.boxes import Box, estimate_text_height, merge_boxes
from knn_gui.core.inputs import MAX_DOT_SIZE, Component, compute_boxes, is_dot
from knn_gui.segmentation.caching_classifier import StrokeQuery
from knn_gui.segmentation.candidates import Candidate, Role, Segment, Span
from knn_gui.segmentation.column_grouping import estimate_slant, find_columns
from knn_gui.segmentation.cut_points import Cut, split_into_slices
from knn_gui.segmentation.line_detection import (
    TextLine,
    build_deskew_matrix,
    estimate_line_skew,
    is_tall_box,
    is_typeset,
)
from knn_gui.segmentation.narrowing import compute_width_scale
from knn_gui.segmentation.sign_geometry import COLON, find_allowed_signs, select_nearby_boxes


@dataclass(frozen=True)
class LatticeParameters:
    """Lengths are in text heights. A typical digit with an outlier score of 1 adds a cost of 1."""

    max_primitive_count: int = 12
    """The most primitives in one candidate."""
    min_digit_height: float = 0.3
    min_cut_digit_height: float = 0.36
    max_digit_width: float = 1.7
    max_cut_digit_width: float = 1.45
    max_unknown_height: float = 0.5
    max_gap: float = 0.7
    """The widest gap inside a digit, or between a raised dot and the digits on both sides."""
    max_full_size_gap: float = 0.05
    """Replaces `max_gap` between two primitives that both reach the next two dimensions."""
    full_size_width: float = 0.35
    full_size_height: float = 0.7
    min_raised_dot_depth: float = 0.3
    """A dot between digits is not ignored if it is more than this below their tops."""
    max_ligature_tortuosity: float = 1.15
    """The limit on a ligature's arc length divided by its chord."""
    occlusion_margin: float = 0.09
    """Ruling this near a digit's box may occlude one of its strokes."""
    min_typeset_span_count: int = 6
    """A picture's line with this many under-segmented spans is not cut if it is typeset."""
    min_typeset_letter_count: int = 12
    """This and the next are the arguments of `is_typeset` for that test."""
    typeset_tolerance: float = 0.08

    digit_cost: float = 0.5
    """This and the next three are the base costs of an edge of each type."""
    sign_cost: float = 0.2
    unknown_cost: float = 0.55
    ligature_cost: float = 0.25
    ligature_length_cost: float = 0.4
    """Per unit of a ligature's arc length."""
    cut_cost: float = 0.15
    """For a digit that starts at a cut."""
    crossing_cost: float = 0.1
    """Per joint that the cut on a candidate's left severs."""
    tightness_cost: float = 0.9
    """Per unit by which the gap on the left is below `min_free_gap`, down to `-max_overlap`."""
    min_free_gap: float = 0.1
    max_overlap: float = 0.3
    gap_cost: float = 1.5
    """Per unit of the gaps inside a digit."""
    shortness_cost: float = 1.2
    """Per unit by which a digit is shorter than `min_free_height`."""
    min_free_height: float = 0.7
    zero_shortness_discount: float = 0.95
    """Subtracted from `shortness_cost` for a 0."""
    joined_zero_discount: float = 0.2
    """Subtracted from the cost of a 0 that is cut from a picture's ink."""
    width_cost: float = 0.5
    """Per unit by which a digit is wider than `max_free_width`."""
    max_free_width: float = 1.0
    crowding_cost: float = 0.45
    """Per mark, times the shortfall of the line's aspect ratio from `two_digit_aspect_ratio`."""
    two_digit_aspect_ratio: float = 1.5
    rotation_cost: float = 0.07
    """For the hypothesis that the digits are rotated with their line."""
    typical_digit_length: float = 2.2
    """The arc length at which a candidate's recognition cost has a weight of 1."""
    min_sign_weight: float = 0.4


PARAMETERS = LatticeParameters()


class _Primitive(NamedTuple):
    """A column, or a slice of one. No candidate divides it."""

    span: Span
    left_cut: Cut = Cut()
    right_cut: Cut = Cut()


class Lattice:
    """The candidates of a line with `skew` radians, which is undone by a rotation or a shear."""

    def __init__(self, line: TextLine, skew: float = 0.0, is_rotated: bool = False) -> None:
        self.line, self.rotation = line, skew if is_rotated else 0.0
        self.cost = PARAMETERS.rotation_cost * is_rotated
        components = [
            component.apply_transform(build_deskew_matrix(skew)) if is_rotated else component
            for component in line.components
        ]
        shear = np.array([[1, -math.tan(skew - self.rotation)], [estimate_slant(components), 1]])
        boxes = compute_boxes(components, shear)
        columns, colons = find_columns(boxes)
        rows = boxes.tolist()
        column_boxes = np.array([merge_boxes(rows[i] for i in column) for column in columns])
        self.text_height, self.end_node = estimate_text_height(column_boxes), len(columns)
        self._transform, column_boxes = shear / self.text_height, column_boxes / self.text_height
        self._columns = [
            self._build_span(node, node + 1, [Segment(i, 0, components[i]) for i in column], box)
            for node, (column, box) in enumerate(zip(columns, column_boxes.tolist(), strict=True))
        ]
        self._colons = {self._columns[columns.index(colon)] for colon in colons}
        tall_columns = compress(self._columns, is_tall_box(column_boxes, 1.0))
        digit_boxes = (column.box for column in tall_columns if column not in self._colons)
        self._digit_boxes = sorted(digit_boxes, key=lambda box: box.centre_x)
        self._tallest_column = max(self._columns, key=lambda column: column.box.height)
        # A line that is no wider than one digit is seldom two.
        line_box = merge_boxes(column.box for column in self._columns)
        shortfall = PARAMETERS.two_digit_aspect_ratio - line_box.width / (line_box.height or 1)
        self._crowding_cost = PARAMETERS.crowding_cost * max(shortfall, 0)
        self._width_scale = 1.0 if line.is_drawn else compute_width_scale(self._digit_boxes)
        self.candidates = list(self._generate_candidates(list(map(_Primitive, self._columns))))
        """The edges, sorted by start node, which is a topological order."""
        self.occluded_candidates = list(self._generate_occluded_candidates())
        """Digit candidates extended with nearby ruling, which may occlude one of their strokes."""

    @classmethod
    def build_skew_variants(cls, line: TextLine) -> list[Self]:
        """Return one lattice for a level line; for a skewed one, upright and rotated variants."""
        # An unfinished digit would bias the skew, and the whole line would be classified again.
        finished_components = line.components[:-1] if line.is_pen_down else line.components
        if skew := estimate_line_skew(finished_components):
            return [cls(line, skew), cls(line, skew, is_rotated=True)]
        return [cls(line)]

    def build_query(self, candidate: Candidate) -> StrokeQuery:
        """Return the query for `candidate`. A non-digit keeps its size relative to the text."""
        min_extent = 0.0 if candidate.role is Role.DIGIT else self.text_height
        paths = candidate.span.paths
        if candidate.width_scale < 1:
            paths = tuple(path * (candidate.width_scale, 1) for path in paths)
        return StrokeQuery(paths, self.line.is_drawn, min_extent)

    def add_cut_candidates(self, spans: Sequence[Span]) -> bool:
        """Add the candidates that result from cutting `spans`. Return whether any span was tried.

        Typeset text and the unfinished stroke are not cut.
        """
        line, params = self.line, PARAMETERS
        if not line.is_drawn and len(spans) >= params.min_typeset_span_count:
            boxes = compute_boxes(line.components)
            if is_typeset(boxes, params.min_typeset_letter_count, params.typeset_tolerance):
                return False
        unfinished_index = len(line.components) - 1 if line.is_pen_down else None
        spans = [span for span in spans if max(span.segments).component_index != unfinished_index]
        if column_indices := {i for span in spans for i in range(int(span.start), int(span.stop))}:
            primitives: list[_Primitive] = []
            for index, column in enumerate(self._columns):
                slices = self._slice_column(column) if index in column_indices else []
                primitives += slices or [_Primitive(column)]
            candidates = self._generate_candidates(primitives)
            self.candidates += [candidate for candidate in candidates if candidate.span.is_cut]
            self.candidates.sort(key=lambda candidate: candidate.span.start)
        return bool(column_indices)

    def _generate_occluded_candidates(self) -> Iterator[Candidate]:
        if not self.line.occlusion_points:
            return
        points = self.line.occlusion_points.points @ build_deskew_matrix(self.rotation)
        normalized = points @ self._transform
        for candidate in self.candidates:
            box = candidate.span.box.add_margin(PARAMETERS.occlusion_margin)
            nearby_points = points[((normalized > box[:2]) & (normalized < box[2:])).all(axis=1)]
            if candidate.role is Role.DIGIT and len(nearby_points):
                ruling = Segment(-1, 0, Component(tuple(nearby_points[:, None])))
                span = replace(candidate.span, segments=(*candidate.span.segments, ruling))
                yield replace(candidate, span=span)

    def _build_span(
        self, start: float, stop: float, segments: Sequence[Segment], box: Sequence[float]
    ) -> Span:
        length = sum(segment.component.length for segment in segments) / self.text_height
        return Span(start, stop, tuple(segments), Box(*box), length)

    def _slice_column(self, column: Span) -> list[_Primitive]:
        """Return the slices of `column`, on evenly spaced fractional nodes; none if uncuttable."""
        height = min(max(column.box.height, PARAMETERS.min_digit_height), 1)
        slices, primitives = (
            split_into_slices(column.segments, self._transform / height, self.line.is_drawn),
            [],
        )
        for i, (arcs, left_cut, right_cut) in enumerate(slices):
            start, stop = column.start + i / len(slices), column.start + (i + 1) / len(slices)
            boxes = compute_boxes([arc.component for arc in arcs], self._transform)
            span = self._build_span(start, stop, arcs, merge_boxes(boxes.tolist()))
            primitives.append(_Primitive(span, left_cut, right_cut))
        return primitives

    def _generate_candidates(self, primitives: list[_Primitive]) -> Iterator[Candidate]:
        """Yield the edges over `primitives`, in order of start node."""
        params, right_edge = PARAMETERS, -math.inf
        for i, (first, cut, _) in enumerate(primitives):
            gap = min(max(first.box.left - right_edge, -params.max_overlap), params.min_free_gap)
            split_cost = params.tightness_cost * (params.min_free_gap - gap)
            split_cost += params.crossing_cost * cut.crossing_count
            right_edge = max(right_edge, first.box.right)
            if not first.is_cut and first is not self._tallest_column:
                yield from self._generate_non_digits(first, split_cost)
            window = primitives[i : i + params.max_primitive_count]
            if self._colons:  # No digit extends over a colon.
                window = list(takewhile(lambda item: item.span not in self._colons, window))
            for span, total_gap in _generate_spans(window or [primitives[i]]):
                if cut.crossing_count == 1 and (chord := self._measure_ligature(span)):
                    cost = params.ligature_cost + params.ligature_length_cost * span.length
                    yield Candidate(span, Role.IGNORED, cost, split_cost)
                    if chord.imag < 0:
                        continue  # A ligature that rises towards the next digit is not a 1.
                if span is self._tallest_column or _has_digit_height(span):
                    yield self._build_digit(span, total_gap, split_cost)

    def _measure_ligature(self, span: Span) -> complex:
        """Return the chord dx + dy * 1j if `span` is a nearly straight path between cuts, or 0."""
        if not (span.start % 1 and span.stop % 1) or len(paths := span.paths) > 1:
            return 0
        chord = complex(*(paths[0][-1] - paths[0][0])) / self.text_height
        is_straight = span.length < PARAMETERS.max_ligature_tortuosity * abs(chord)
        return chord if is_straight and abs(chord.real) > MAX_DOT_SIZE else 0

    def _build_digit(self, span: Span, total_gap: float, split_cost: float) -> Candidate:
        params = PARAMETERS
        cost = params.digit_cost + self._crowding_cost + split_cost
        cost += params.cut_cost * bool(span.start % 1)
        shortfall = max(params.min_free_height - span.box.height, 0)
        cost += params.gap_cost * total_gap
        cost += params.width_cost * max(span.box.width - params.max_free_width, 0)
        weight = span.length / params.typical_digit_length
        cost += params.shortness_cost * shortfall
        zero_discount = params.zero_shortness_discount * shortfall
        zero_discount += params.joined_zero_discount * (span.is_cut and not self.line.is_drawn)
        return Candidate(
            span,
            Role.DIGIT,
            cost - zero_discount,
            split_cost,
            weight,
            "",
            zero_discount,
            self._width_scale,
        )

    def _generate_non_digits(self, span: Span, split_cost: float) -> Iterator[Candidate]:
        """Yield the sign, ignored-dot and unknown-mark candidates that one column permits."""
        params, box = PARAMETERS, span.box
        weight = span.length / params.typical_digit_length
        is_colon, digit_boxes = span in self._colons, select_nearby_boxes(self._digit_boxes, box)
        if signs := COLON if is_colon else find_allowed_signs(box, span.length, digit_boxes):
            cost = params.sign_cost + split_cost + self._crowding_cost * (box.size > MAX_DOT_SIZE)
            sign_weight = max(weight, params.min_sign_weight)
            yield Candidate(span, Role.SIGN, cost, split_cost, sign_weight, signs)
        if not signs and is_dot(box.size, span.length) and not _is_between_digits(box, digit_boxes):
            yield Candidate(span, Role.IGNORED, 0.0, 0.0)
        elif box.height < params.max_unknown_height:
            cost = params.unknown_cost + weight + split_cost
            yield Candidate(span, Role.UNKNOWN, cost, split_cost)


def _is_between_digits(dot: Box, digit_boxes: Sequence[Box]) -> bool:
    """Return whether `dot` may be a raised decimal point or a multiplication dot."""
    min_depth, max_gap = PARAMETERS.min_raised_dot_depth, PARAMETERS.max_gap
    boxes = [box for box in digit_boxes if box.top + min_depth < dot.top < box.bottom]
    has_left_digit = any(0 < dot.left - box.right < max_gap for box in boxes)
    return has_left_digit and any(0 < box.left - dot.right < max_gap for box in boxes)


def _generate_spans(primitives: list[_Primitive]) -> Iterator[tuple[Span, float]]:
    """Yield each prefix of `primitives` that may be one mark, and the sum of its inner gaps."""
    params, first = PARAMETERS, primitives[0]
    span, total_gap, last_box = first.span, 0.0, first.span.box
    for index, (following, _, right_cut) in enumerate(primitives):
        if index:
            gap = following.box.left - span.box.right
            span, total_gap = span.merge_with(following), total_gap + max(gap, 0)
            max_width = params.max_cut_digit_width if span.is_cut else params.max_digit_width
            if span.box.width > max_width or gap > _get_max_gap(last_box, following.box):
                return
        last_box = following.box
        # A dot can be inside a digit's span, but not at either end of it.
        if index and not span.is_cut and min(first.span.box.size, last_box.size) < MAX_DOT_SIZE:
            continue
        shared = first.left_cut.left_shared_segments + right_cut.right_shared_segments
        yield replace(span, segments=span.segments + shared) if shared else span, total_gap


def _get_max_gap(left: Box, right: Box) -> float:
    """Return the widest gap at which two adjacent primitives can belong to one digit."""
    min_width, min_height = PARAMETERS.full_size_width, PARAMETERS.full_size_height
    is_full_size = all(box.width >= min_width and box.height >= min_height for box in (left, right))
    return PARAMETERS.max_full_size_gap if is_full_size else PARAMETERS.max_gap


def _has_digit_height(span: Span) -> bool:
    min_height = PARAMETERS.min_cut_digit_height if span.is_cut else PARAMETERS.min_digit_height
    return span.box.height >= min_height
