"""The edges of the segmentation lattice: spans of ink, their candidate roles and their scores."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from knn_gui.core.boxes import Box, merge_boxes
from knn_gui.core.inputs import Component
from knn_gui.core.strokes import Drawing, Stroke


class Role(Enum):
    DIGIT = auto()
    SIGN = auto()
    UNKNOWN = auto()
    """Too small for a digit, and not recognized as a sign."""
    IGNORED = auto()
    """A stray dot, or a ligature: the part of a stroke that connects two digits."""


class Segment(NamedTuple):
    """A component of a line, or an arc of one. Segments sort into writing order."""

    component_index: int
    arc_index: int
    component: Component


@dataclass(frozen=True, eq=False)
class Span:
    """The ink between two lattice nodes."""

    start: float
    stop: float
    """Nodes: an integer is a boundary between columns, and a fraction is a cut within one."""
    segments: tuple[Segment, ...]
    box: Box
    """In text heights, after skew and slant correction."""
    length: float
    """The total arc length, in text heights."""

    @property
    def is_cut(self) -> bool:
        return bool(self.start % 1 or self.stop % 1)

    @property
    def paths(self) -> Drawing:
        """The polylines in writing order, with consecutive arcs of one stroke rejoined."""
        paths: list[Stroke] = []
        successor = None
        for component_index, arc_index, component in sorted(self.segments):
            first, *others = component.paths
            if (component_index, arc_index) == successor and (paths[-1][-1] == first[0]).all():
                first = np.concatenate([paths.pop(), first[1:]])
            paths += [first, *others]
            successor = component_index, arc_index + 1
        return tuple(paths)

    def merge_with(self, following: Span) -> Span:
        return Span(
            self.start,
            following.stop,
            self.segments + following.segments,
            merge_boxes((self.box, following.box)),
            self.length + following.length,
        )


@dataclass(frozen=True, eq=False)
class Candidate:
    """A lattice edge: the hypothesis that `span` has `role`."""

    span: Span
    role: Role
    cost: float
    """The geometric cost, which is a lower bound on the edge's cost after classification."""
    split_cost: float
    """The cost of the boundary with its left neighbour, from overlap and severed joints."""
    weight: float = 0.0
    """Scales the recognition cost by arc length, which favours neither merging nor cutting."""
    allowed_signs: str = ""
    """The signs that its size and position permit."""
    non_zero_cost: float = 0.0
    """Added to `cost` unless it is read as 0, which is often written small or joined."""
    width_scale: float = 1.0
    """The factor by which it is narrowed for classification."""


class CandidateScore(NamedTuple):
    text: str
    outlier_score: float
    """0 is an exact match to a reference; above 1 is rejected."""


type CandidateScores = Mapping[Candidate, CandidateScore]
