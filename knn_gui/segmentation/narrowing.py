"""Narrows the wide writing of a picture to the proportions of the references."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import TYPE_CHECKING

from knn_gui.core.boxes import Box
from knn_gui.segmentation.candidates import Candidate, CandidateScores

if TYPE_CHECKING:
    from knn_gui.segmentation.lattice_decoding import DecodedLine


@dataclass(frozen=True)
class NarrowingParameters:
    reference_aspect_ratio: float = 0.48
    """A line whose median column has more width over height is narrowed towards this."""
    min_width_scale: float = 0.65
    min_total_width: float = 1.7
    """In text heights. Less is too few digits to show the writer's proportions."""
    max_unscaled_outlier_score: float = 0.94
    """A narrowed digit that scores more at its true width is ambiguous."""


PARAMETERS = NarrowingParameters()


def compute_width_scale(digit_boxes: Sequence[Box]) -> float:
    """Return the factor, at most 1, by which the digits of a line are narrowed for matching."""
    params = PARAMETERS
    if sum(box.width for box in digit_boxes) < params.min_total_width:
        return 1.0
    aspect_ratio = median(box.width / (box.height or 1) for box in digit_boxes)
    scale = params.reference_aspect_ratio / max(aspect_ratio, params.reference_aspect_ratio)
    return max(scale, params.min_width_scale)


def build_unscaled_edges(line: DecodedLine) -> dict[Candidate, Candidate]:
    """Return each narrowed digit of `line` with a candidate for the same ink at its true width."""
    return {edge: replace(edge, width_scale=1) for edge in line.edges if edge.width_scale < 1}


def compare_widths(
    line: DecodedLine, unscaled_edges: dict[Candidate, Candidate], scores: CandidateScores
) -> DecodedLine:
    """Return `line` with each digit torn whose label differs by width. The better match leads."""
    replacements, alternatives, ambiguous = {}, {}, set(line.ambiguous_candidates)
    for edge, unscaled in unscaled_edges.items():
        if scores[edge].text != scores[unscaled].text:
            best, other = sorted((edge, unscaled), key=lambda e: scores[e].outlier_score)
            replacements[edge], alternatives[best] = best, scores[other].text
        elif scores[unscaled].outlier_score > PARAMETERS.max_unscaled_outlier_score:
            ambiguous.add(edge)
    edges = tuple(replacements.get(edge, edge) for edge in line.edges)
    return line._replace(
        edges=edges, ambiguous_candidates=ambiguous, alternative_texts=alternatives
    )
