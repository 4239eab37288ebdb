"""Distinguishes slashes and brackets from 1s, by comparing them with the rest of their line.

Alone in a 28×28 image, each of them is a good 1. So a line is first decoded as digits, and then
each tall simple stroke gets a score: the log-odds that it is a sign.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

import numpy as np

from knn_gui.core.strokes import resample_stroke
from knn_gui.segmentation.candidates import Candidate, CandidateScores, Role, Span
from knn_gui.segmentation.lattice_decoding import DecodedLine
from knn_gui.segmentation.sign_geometry import CLOSING_BRACKET, OPENING_BRACKET, SLASH


@dataclass(frozen=True)
class TallSignParameters:
    """A slant is the rightward shift per unit of height. Other lengths are in stroke heights."""

    min_height: float = 0.6
    """In text heights."""
    max_tortuosity: float = 1.45
    """The limit on a simple stroke's arc length divided by its chord."""
    max_residual: float = 0.03
    """The limit on its root-mean-square distance from the fitted parabola."""
    sample_count: int = 32
    neighbour_count: int = 4
    """The number of nearest digits with which a stroke's height is compared."""
    max_context_distance: int = 16
    """In marks. Those digits, a bracket's partner and a date's other slash are no farther."""
    max_height_ratio: float = 1.5
    """A taller stroke scores no higher."""
    height_weight: float = 14.0
    """Per unit of the logarithm of the height ratio."""
    writer_slant_fraction: float = 0.85
    """The expected slant of a 1, as a fraction of the slant of the other digits."""
    slant_weight: float = 5.0
    """Per unit by which a slash's slant exceeds the expected slant of a 1."""
    max_excess_slant: float = 0.55
    """A larger excess scores no higher, so a short stroke is a 1 at any slant."""
    min_slash_slant: float = 0.18
    slash_bias: float = -1.7
    other_style_score: float = 1.5
    """Added for a slash if the line has a 1 with a flag or a base, and no plain 1."""
    max_operand_length: int = 2
    max_operand_gap: float = 0.8
    """A wider gap, in text heights, ends the number beside a slash."""
    long_operand_score: float = -3.5
    """Added if more marks than that precede a slash, or follow it and cannot be a date's year."""
    sagitta_weight: float = 45.0
    min_bracket_sagitta: float = 0.04
    bracket_bias: float = -4.5
    min_partner_score: float = -3.0
    """A stroke with a lower score of its own does not complete a pair."""
    unpaired_bracket_score: float = -4.0
    min_slash_score: float = 1.45
    """A slash needs more than `ambiguity_margin`, because a slanted 1 is commoner."""
    min_sure_slash_score: float = 2.0
    ambiguity_margin: float = 0.8
    """A mark whose score is within this of 0 is torn, and stays a digit."""


PARAMETERS = TallSignParameters()


class SignProposal(NamedTuple):
    digit: Candidate
    sign: Candidate
    score: float


class _Stroke(NamedTuple):
    """A tall mark that is one straight or evenly curved line."""

    slant: float
    sagitta: float
    """The offset of its middle from its chord: negative for "(", and positive for ")"."""


def propose_tall_signs(line: DecodedLine, scores: CandidateScores) -> list[SignProposal]:
    """Return the digits of `line` that may be a slash or a bracket. A lone mark never is."""
    edges = [edge for edge in line.edges if edge.role is not Role.IGNORED]
    digits = {i: edge for i, edge in enumerate(edges) if edge.role is Role.DIGIT}
    if len(digits) < 2:
        return []
    strokes = {i: stroke for i, edge in digits.items() if (stroke := _fit_stroke(edge.span))}
    if not strokes:
        return []
    height_scores = {i: _score_height(i, digits, strokes) for i in strokes}
    brackets = list(_score_brackets(strokes, height_scores, len(edges) - 1))
    for index, _, score in brackets:
        if score > PARAMETERS.ambiguity_margin:
            del strokes[index], digits[index]
    slashes = _score_slashes(strokes, height_scores, digits, scores)
    # A stroke that could be either sign keeps the higher score.
    ranked = sorted([*brackets, *slashes], key=lambda proposal: proposal[2])
    proposals = {
        i: SignProposal(
            edges[i], replace(edges[i], role=Role.SIGN, allowed_signs=sign, width_scale=1), score
        )
        for i, sign, score in ranked
        if score > -PARAMETERS.ambiguity_margin
    }
    return list(proposals.values())


def apply_tall_signs(
    line: DecodedLine, proposals: Sequence[SignProposal], scores: CandidateScores
) -> DecodedLine:
    """Return `line` with the `proposals` applied that exceed the ambiguity margin and match a sign.

    The digit of any other proposal is torn between itself and the sign.
    """
    signs, alternatives, ambiguous = (
        {},
        dict(line.alternative_texts),
        set(line.ambiguous_candidates),
    )
    for digit, sign, score in proposals:
        is_slash = sign.allowed_signs == SLASH
        min_score = PARAMETERS.min_slash_score if is_slash else PARAMETERS.ambiguity_margin
        if score > min_score and scores[sign].outlier_score <= 1:
            signs[digit] = sign
            if is_slash and score < PARAMETERS.min_sure_slash_score:
                alternatives[sign] = scores[digit].text
            if digit in ambiguous:
                ambiguous.add(sign)
        else:
            alternatives[digit] = sign.allowed_signs
    edges = tuple(signs.get(edge, edge) for edge in line.edges)
    return DecodedLine(line.lattice, edges, ambiguous, alternatives)


def _fit_stroke(span: Span) -> _Stroke | None:
    """Return the parabola through `span` as a function of y, or None if it fits poorly."""
    params, box = PARAMETERS, span.box
    max_length = params.max_tortuosity * math.hypot(box.width, box.height)
    if box.height < params.min_height or span.length > max_length:
        return None
    paths = span.paths
    height = float(np.ptp(np.concatenate(paths)[:, 1]))
    if not height:
        return None
    points = np.concatenate([resample_stroke(path, height / params.sample_count) for path in paths])
    x, y = (points - points.min(axis=0)).T / height
    basis = np.vander(y - 0.5, 3)
    coefficients = np.linalg.lstsq(basis, x)[0]
    curvature, slope, _ = coefficients.tolist()
    chord = math.hypot(1, slope)
    if np.std(basis @ coefficients - x) > params.max_residual * chord:
        return None
    return _Stroke(-slope, -curvature / 4 / chord**2)


def _score_height(index: int, digits: dict[int, Candidate], strokes: dict[int, _Stroke]) -> float:
    """Return the evidence from the height of `digits[index]`, relative to the nearest digits.

    Other `strokes` may be signs too, so they count only if there is nothing else.
    """
    params = PARAMETERS
    window = range(index - params.max_context_distance, index + params.max_context_distance + 1)
    nearest = [i for i in window if i in digits and i not in strokes]
    nearest.sort(key=lambda i: abs(i - index))
    heights = [digits[i].span.box.height for i in nearest[: params.neighbour_count]]
    heights = heights or [min(digits[i].span.box.height for i in window if i in strokes)]
    ratio = digits[index].span.box.height / fmean([*heights, max(heights)])
    return params.height_weight * math.log(min(ratio, params.max_height_ratio))


def _score_brackets(
    strokes: dict[int, _Stroke], height_scores: dict[int, float], last_index: int
) -> Iterator[tuple[int, str, float]]:
    """Yield the index, sign and score of each curved stroke. A pair's scores are summed."""
    params = PARAMETERS
    scores = {
        i: params.bracket_bias + height_scores[i] + params.sagitta_weight * abs(stroke.sagitta)
        for i, stroke in strokes.items()
        if abs(stroke.sagitta) > params.min_bracket_sagitta
    }
    unpaired = sorted(scores, key=scores.__getitem__, reverse=True)
    while unpaired:
        index = unpaired.pop(0)
        is_opening = strokes[index].sagitta < 0
        sign, opposite = (OPENING_BRACKET, CLOSING_BRACKET)[:: 1 if is_opening else -1]
        partners = [
            i
            for i in unpaired
            if (strokes[i].sagitta < 0) != is_opening
            and (i > index + 1 if is_opening else i < index - 1)
            and abs(i - index) <= params.max_context_distance
            and scores[i] > params.min_partner_score
        ]
        if partners:
            unpaired.remove(partner := partners[0])
            yield index, sign, scores[index] + scores[partner]
            yield partner, opposite, scores[index] + scores[partner]
        elif index < last_index if is_opening else index > 0:
            # Only ")" is valid without a partner, so a lone "(" is at most ambiguous.
            score = scores[index] + params.unpaired_bracket_score
            yield index, sign, min(score, 0.0) if is_opening else score


def _score_slashes(
    strokes: dict[int, _Stroke],
    height_scores: dict[int, float],
    digits: dict[int, Candidate],
    scores: CandidateScores,
) -> Iterator[tuple[int, str, float]]:
    """Yield the index, sign and score of each slanted stroke that is between two digits.

    The strokes that cannot be slashes show how this writer's 1s slant.
    """
    params = PARAMETERS
    evidence = {
        i: height_scores[i] + params.slant_weight * stroke.slant
        for i, stroke in strokes.items()
        if i - 1 in digits and i + 1 in digits and stroke.slant > params.min_slash_slant
    }
    slashes: set[int] = set()
    for index in sorted(evidence, key=evidence.__getitem__, reverse=True):
        if slashes.isdisjoint((index - 1, index + 1)):
            slashes.add(index)
    others = [edge for i, edge in digits.items() if i not in strokes]
    vector = sum(s.component.slant_vector for edge in others for s in edge.span.segments)
    expected_slant = -params.writer_slant_fraction * vector.real / (vector.imag or 1.0)
    bias = params.slash_bias
    if plain_slants := [strokes[i].slant for i in strokes.keys() - slashes]:
        expected_slant = fmean(plain_slants)
    elif any(scores[edge].text == "1" for edge in others):
        bias += params.other_style_score
    for index in slashes:
        excess = min(strokes[index].slant - max(expected_slant, 0), params.max_excess_slant)
        score = bias + height_scores[index] + params.slant_weight * excess
        lengths = [_count_operand_marks(index, step, digits, slashes) for step in (-1, 1)]
        is_date = not slashes.isdisjoint(range(index - params.max_context_distance, index))
        if max(lengths[:1] if is_date else lengths) > params.max_operand_length:
            # A clear slash may become ambiguous, but never a sure 1.
            floor = 0.0 if score > params.ambiguity_margin else -math.inf
            score = max(score + params.long_operand_score, floor)
        yield index, SLASH, score


def _count_operand_marks(
    index: int, step: int, digits: dict[int, Candidate], slashes: set[int]
) -> int:
    """Return the number of marks in the number before (`step` -1) or after (1) a slash."""
    count, last = 0, index
    window = range(index + step, index + step * PARAMETERS.max_context_distance, step)
    for i in filter(digits.__contains__, window):
        left, right = sorted((digits[i].span.box, digits[last].span.box))
        if i in slashes or right.left - left.right > PARAMETERS.max_operand_gap:
            break
        count, last = abs(i - index), i
    return count
