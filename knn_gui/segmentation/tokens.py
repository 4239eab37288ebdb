"""Conversion of decoded lines to tokens: their boxes, and the separators between numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from statistics import median_low

from knn_gui.core.boxes import Box, merge_boxes
from knn_gui.core.inputs import compute_boxes
from knn_gui.core.strokes import Drawing
from knn_gui.segmentation.candidates import Candidate, CandidateScores, Role
from knn_gui.segmentation.classifier import Prediction
from knn_gui.segmentation.lattice_decoding import DecodedLine
from knn_gui.segmentation.line_detection import build_deskew_matrix
from knn_gui.segmentation.sign_geometry import is_valid_sign_context


@dataclass(frozen=True)
class TokenParameters:
    """Widths and gaps are in text heights. Heights are relative to the input's tallest token."""

    min_advance_width: float = 0.4
    """A narrower token is padded to this width, or a "1" would seem to be followed by a space."""
    prior_gap: float = 0.3
    """One extra sample in the median of a line's gaps."""
    min_space_gap: float = 0.8
    min_space_ratio: float = 1.9
    """A space also exceeds this multiple of the median gap, so evenly spread digits have none."""
    max_speck_height: float = 0.35
    """A line of shorter tokens is noise, unless it has more than `max_speck_count` of them."""
    max_speck_count: int = 2


PARAMETERS = TokenParameters()


@dataclass(frozen=True, eq=False)
class Token[P: Prediction]:
    """A classified mark, with its position in the input and in the text."""

    prediction: P
    role: Role
    text: str
    """The predicted label, or "" if `role` is `UNKNOWN`."""
    outlier_score: float
    is_unambiguous: bool
    """Whether its segmentation is certain and, for a sign, its context is valid."""
    box: Box
    """In the input's units."""
    height: float
    """In the input's units, after skew correction."""
    gap: float
    """The distance from the previous token on the line, in text heights."""
    component_indices: tuple[int, ...]
    strokes: Drawing
    """The pen trajectory that was rasterized, or empty for a picture."""
    text_height: float = 1.0
    """That of its run of the line, in the input's units."""
    separator: str = ""
    """The text that precedes it: nothing, a space or a newline."""
    perhaps: int | str | None = None
    """The sign or digit that its line makes nearly as likely as `text`."""


def build_line_tokens[P: Prediction](
    decoded: DecodedLine, scores: CandidateScores, predictions: Mapping[Candidate, P]
) -> list[Token[P]]:
    """Return a token, with no separator, for each edge of `decoded` that is not ignored."""
    lattice, line = decoded.lattice, decoded.lattice.line
    edges = [edge for edge in decoded.edges if edge.role is not Role.IGNORED]
    if not edges:
        return []
    texts = [scores[edge].text for edge in edges]
    gaps = [0.0, *(_measure_gap(left.span.box, right.span.box) for left, right in pairwise(edges))]
    components = [segment.component for edge in edges for segment in edge.span.segments]
    boxes = iter(compute_boxes(components, build_deskew_matrix(-lattice.rotation)).tolist())
    tokens = []
    for i, edge in enumerate(edges):
        segments = edge.span.segments
        is_valid = edge.role is Role.DIGIT or is_valid_sign_context(texts, i)
        indices = {line.component_indices[segment.component_index] for segment in segments}
        token = Token(
            predictions[edge],
            edge.role,
            *scores[edge],
            is_unambiguous=is_valid and edge not in decoded.ambiguous_candidates,
            box=merge_boxes(islice(boxes, len(segments))).add_margin(line.stroke_width / 2),
            height=edge.span.box.height * lattice.text_height,
            gap=gaps[i],
            component_indices=tuple(sorted(indices)),
            strokes=lattice.build_query(edge).strokes,
            text_height=lattice.text_height,
            perhaps=int(text)
            if (text := decoded.alternative_texts.get(edge, "")).isdigit()
            else text or None,
        )
        tokens.append(token)
    return tokens


def join_run_tokens[P: Prediction](runs: Sequence[list[Token[P]]]) -> list[Token[P]]:
    """Return the tokens of a line with their separators, given those of its `runs` in order."""
    tokens: list[Token[P]] = []
    for first, *others in filter(None, runs):
        if tokens:
            first = replace(first, gap=(first.box.left - tokens[-1].box.right) / first.text_height)
        tokens += [first, *others]
    return assign_separators(tokens)


def build_single_token[P: Prediction](
    prediction: P, box: Box, component_count: int = 1, strokes: Drawing = ()
) -> Token[P]:
    """Return the token of a whole input that was classified as one digit."""
    text, score = str(prediction.label), prediction.outlier_score
    indices = tuple(range(component_count))
    return Token(prediction, Role.DIGIT, text, score, True, box, box.height, 0, indices, strokes)


def merge_line_tokens[P: Prediction](
    lines: Sequence[list[Token[P]]], max_height: float
) -> list[Token[P]]:
    """Return the tokens of `lines` in reading order. Specks beside `max_height` become unknown."""
    speck_height = PARAMETERS.max_speck_height * max_height
    tokens: list[Token[P]] = []
    for line in lines:
        is_short = len(line) <= PARAMETERS.max_speck_count
        if is_short and all(token.height < speck_height for token in line):
            line = list(map(make_unknown, line))
        tokens += line
    return [replace(first, separator="") for first in tokens[:1]] + tokens[1:]


def doubt_plain_sevens[P: Prediction](tokens: list[Token[P]]) -> list[Token[P]]:
    """Return `tokens`, with each one-stroke 7 torn with a flagged 1 if another 7 has a bar."""
    if not any(token.text == "7" and len(token.strokes) > 1 for token in tokens):
        return tokens
    return [
        replace(token, perhaps=1) if token.text == "7" and len(token.strokes) == 1 else token
        for token in tokens
    ]


def assign_separators[P: Prediction](line: list[Token[P]]) -> list[Token[P]]:
    """Return `line` with a newline before its first token and a space at each wide gap."""
    median_gap = median_low([PARAMETERS.prior_gap, *(token.gap for token in line[1:])])
    threshold = max(PARAMETERS.min_space_gap, PARAMETERS.min_space_ratio * median_gap)
    separators = ["\n", *(" " * (token.gap > threshold) for token in line[1:])]
    return [
        token if token.separator == separator else replace(token, separator=separator)
        for token, separator in zip(line, separators, strict=False)
    ]


def _measure_gap(left: Box, right: Box) -> float:
    """Return the gap between two boxes, after padding both to `min_advance_width`."""
    min_width = PARAMETERS.min_advance_width
    padding = max(min_width - left.width, 0) + max(min_width - right.width, 0)
    return right.left - left.right - padding / 2


def make_unknown[P: Prediction](token: Token[P]) -> Token[P]:
    return replace(token, role=Role.UNKNOWN, text="", is_unambiguous=False, perhaps=None)
