"""The entry point of segmentation, which runs the same stages on drawings and traced pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from knn_gui.core.boxes import Box
from knn_gui.core.inputs import Component, StrokeInput, TracedInput, VectorInput, compute_boxes
from knn_gui.core.reading import IgnoredInk
from knn_gui.core.strokes import Drawing, hash_stroke
from knn_gui.segmentation import lattice_decoding, narrowing, tall_signs
from knn_gui.segmentation.caching_classifier import CachingClassifier, StrokeQuery
from knn_gui.segmentation.candidates import Candidate, CandidateScore, Role
from knn_gui.segmentation.captions import remove_captions
from knn_gui.segmentation.classifier import Classifier, Prediction
from knn_gui.segmentation.column_grouping import count_tall_columns
from knn_gui.segmentation.ignored_ink import find_noise
from knn_gui.segmentation.input_extent import measure_extents
from knn_gui.segmentation.lattice import Lattice
from knn_gui.segmentation.layout import Layout, lay_out_input
from knn_gui.segmentation.line_detection import TextLine
from knn_gui.segmentation.size_runs import split_by_size
from knn_gui.segmentation.tokens import (
    Token,
    build_line_tokens,
    build_single_token,
    doubt_plain_sevens,
    join_run_tokens,
    merge_line_tokens,
)

MAX_DIGITS = 2000
MAX_COMPONENTS = 4 * MAX_DIGITS
"""An input with more components is refused without being classified."""


@dataclass(frozen=True)
class SegmenterParameters:
    max_fast_path_outlier_score: float = 0.92
    """Up to this score, a compact input costs less as one digit than as any two marks."""
    max_columns_per_digit: float = 1.2
    """Digits in two parts and tall signs add columns. With more, an input is refused unread."""
    disallowed_sign_outlier_score: float = 9.0
    """Replaces the score of a predicted sign that is not among the candidate's `allowed_signs`."""


PARAMETERS = SegmenterParameters()

type _LatticeByCandidate = dict[Candidate, Lattice]


class Segmentation[P: Prediction](NamedTuple):
    tokens: Sequence[Token[P]] = ()
    """In reading order."""
    is_too_long: bool = False
    ignored: tuple[IgnoredInk, ...] = ()
    """Unless `is_too_long`, every component is in one of these or of `tokens`."""


class Segmenter[P: Prediction]:
    """Segments inputs into tokens, scoring candidates with a digit and a sign classifier.

    Components, lines and predictions are cached by their coordinates, so a pen move decodes only
    its own line again, and classifies only the candidates that it changed.
    """

    def __init__(self, digit_classifier: Classifier[P], sign_classifier: Classifier[P]) -> None:
        self._digit_classifier = CachingClassifier(digit_classifier)
        self._sign_classifier = CachingClassifier(sign_classifier)
        self._component_cache: dict[int, Component] = {}
        self._line_cache: dict[TextLine, list[Token[P]]] = {}

    def segment_inputs(self, inputs: Sequence[VectorInput]) -> list[Segmentation[P]]:
        """Return a segmentation for each input. Their candidates are classified in shared batches.

        A compact input that matches one digit well takes a fast path, with no lattice.
        """
        accepted = [ink for ink in inputs if 0 < len(ink.component_points) <= MAX_COMPONENTS]
        compact_boxes = {
            ink: extent.box
            for ink, extent in zip(accepted, measure_extents(accepted), strict=True)
            if extent.is_compact or _is_unfinished_first_stroke(ink)
        }
        results = {
            ink: Segmentation([token])
            for ink, token in self._classify_as_single_marks(compact_boxes).items()
            if token.outlier_score <= PARAMETERS.max_fast_path_outlier_score
            or _is_unfinished_first_stroke(ink)
        }
        remaining = [ink for ink in accepted if ink not in results]
        results |= self._segment_by_lines(remaining)
        return [
            results.get(ink) or Segmentation(is_too_long=bool(ink.component_points))
            for ink in inputs
        ]

    def classify_unsegmented(self, inputs: Sequence[VectorInput]) -> dict[VectorInput, Token[P]]:
        """Return one token for each of the non-empty `inputs`, classified as a single mark."""
        boxes = [extent.box for extent in measure_extents(inputs)]
        return self._classify_as_single_marks(dict(zip(inputs, boxes, strict=True)))

    def _classify_as_single_marks(
        self, boxes: dict[VectorInput, Box]
    ) -> dict[VectorInput, Token[P]]:
        queries = [StrokeQuery(ink.paths, isinstance(ink, StrokeInput)) for ink in boxes]
        predictions = self._digit_classifier.classify_queries(queries)
        return {
            ink: build_single_token(prediction, box, len(ink.component_points), query.strokes)
            for (ink, box), query, prediction in zip(
                boxes.items(), queries, predictions, strict=True
            )
        }

    def _segment_by_lines(
        self, inputs: Sequence[VectorInput]
    ) -> dict[VectorInput, Segmentation[P]]:
        """Return the segmentations of those `inputs` that are not plainly too long."""
        if not inputs:
            return {}
        previous_components, self._component_cache = self._component_cache, {}

        def intern_component(component: Component) -> Component:
            """Return the cached equal component, whose identity keys the line cache."""
            key = hash_stroke(component.points)
            return self._component_cache.setdefault(key, previous_components.get(key, component))

        layouts = {
            ink: lay_out_input(
                ink, list(map(intern_component, ink.components)), partial(self._classify_paths, ink)
            )
            for ink in inputs
        }
        readable = {ink: layout for ink, layout in layouts.items() if not _is_too_long(layout)}
        lines = dict.fromkeys(line for layout in readable.values() for line in layout.lines)
        hits = {line: self._line_cache[line] for line in lines if line in self._line_cache}
        self._line_cache = hits | self._decode_lines([line for line in lines if line not in hits])
        return {
            ink: _build_segmentation(ink, layout, [self._line_cache[line] for line in layout.lines])
            for ink, layout in readable.items()
        }

    def _classify_paths(self, ink: VectorInput, paths: Drawing) -> P:
        query = StrokeQuery(paths, isinstance(ink, StrokeInput))
        return self._digit_classifier.classify_queries([query])[0]

    def _decode_lines(self, lines: list[TextLine]) -> dict[TextLine, list[Token[P]]]:
        """Return the tokens of each line. Each size of writing in it is decoded separately."""
        runs_by_line = {line: split_by_size(line) for line in lines}
        tokens = self._decode_runs([run for runs in runs_by_line.values() for run in runs])
        return {
            line: join_run_tokens([tokens[run] for run in runs])
            for line, runs in runs_by_line.items()
        }

    def _decode_runs(self, runs: list[TextLine]) -> dict[TextLine, list[Token[P]]]:
        """Return the tokens of each run, classifying only candidates that can affect them."""
        variants_by_run = list(map(Lattice.build_skew_variants, runs))
        lattices = [lattice for variants in variants_by_run for lattice in variants]
        predictions: dict[Candidate, P] = {}
        scores: dict[Candidate, CandidateScore] = {}

        def classify_candidates(edges: _LatticeByCandidate, role: Role) -> None:
            classifier = self._digit_classifier if role is Role.DIGIT else self._sign_classifier
            if selected := [edge for edge in edges if edge.role is role]:
                queries = [edges[edge].build_query(edge) for edge in selected]
                predictions.update(zip(selected, classifier.classify_queries(queries), strict=True))

        def score_candidates(edges: _LatticeByCandidate) -> None:
            classify_candidates(edges, Role.DIGIT)
            classify_candidates(edges, Role.SIGN)
            scores.update({edge: _compute_score(edge, predictions.get(edge)) for edge in edges})

        def select_unscored(lattices: list[Lattice]) -> _LatticeByCandidate:
            return {
                edge: lattice
                for lattice in lattices
                for edge in lattice_decoding.select_unscored_candidates(lattice, scores)
            }

        # Each round of scores tightens the bounds, which prunes some remaining candidates.
        occluded = {edge: lattice for lattice in lattices for edge in lattice.occluded_candidates}
        score_candidates(select_unscored(lattices) | occluded)
        score_candidates(select_unscored(lattices))
        # Cutting adds many candidates, so it is tried only on spans that match poorly.
        cut_lattices = []
        for variants in variants_by_run:
            lattice = lattice_decoding.find_best_variant(variants, scores)
            spans = lattice_decoding.find_undersegmented_spans(lattice, scores)
            if lattice.add_cut_candidates(spans):
                cut_lattices.append(lattice)
        while edges := {
            edge: lattice
            for lattice in cut_lattices
            for edge in lattice_decoding.select_supported_candidates(lattice, scores)
        }:
            score_candidates(edges)
            cut_lattices = list(dict.fromkeys(edges.values()))
        decoded = [lattice_decoding.decode_line(variants, scores) for variants in variants_by_run]
        unscaled = [(line, narrowing.build_unscaled_edges(line)) for line in decoded]
        score_candidates({e: line.lattice for line, edges in unscaled for e in edges.values()})
        decoded = [narrowing.compare_widths(*pair, scores) for pair in unscaled]
        proposed = [(line, tall_signs.propose_tall_signs(line, scores)) for line in decoded]
        score_candidates({p.sign: line.lattice for line, proposals in proposed for p in proposals})
        decoded = [tall_signs.apply_tall_signs(*pair, scores) for pair in proposed]
        # An unknown mark's prediction is only displayed, and does not affect decoding.
        edges = {edge: line.lattice for line in decoded for edge in line.edges}
        classify_candidates(edges, Role.UNKNOWN)
        return {line.lattice.line: build_line_tokens(line, scores, predictions) for line in decoded}


def _is_unfinished_first_stroke(ink: VectorInput) -> bool:
    """Return whether `ink` is one unfinished stroke, which is never cut and so is one mark."""
    return ink.is_pen_down and len(ink.component_points) == 1


def _is_too_long(layout: Layout) -> bool:
    max_count = PARAMETERS.max_columns_per_digit * MAX_DIGITS
    if sum(len(line.components) for line in layout.lines) <= max_count:
        return False
    return (
        sum(count_tall_columns(compute_boxes(line.components)) for line in layout.lines) > max_count
    )


def _compute_score(candidate: Candidate, prediction: Prediction | None) -> CandidateScore:
    if prediction is None:
        return CandidateScore("", 0.0)
    text = str(prediction.label)
    if candidate.role is Role.SIGN and text not in candidate.allowed_signs:
        return CandidateScore(text, PARAMETERS.disallowed_sign_outlier_score)
    return CandidateScore(text, prediction.outlier_score)


def _build_segmentation[P: Prediction](
    ink: VectorInput, layout: Layout, lines: list[list[Token[P]]]
) -> Segmentation[P]:
    """Return the tokens of the decoded `lines`, and a reason for every other component."""
    ignored = list(layout.ignored)
    max_height = max((token.height for line in lines for token in line), default=0.0)
    if isinstance(ink, TracedInput) and max_height:
        results = [remove_captions(line, ink, max_height) for line in lines]
        lines = [line for line, _ in results]
        ignored += [caption for _, captions in results for caption in captions]
    tokens = doubt_plain_sevens(merge_line_tokens(lines, max_height))
    if sum(token.role is Role.DIGIT for token in tokens) > MAX_DIGITS:
        return Segmentation(is_too_long=True)
    return Segmentation(tokens, ignored=(*ignored, *find_noise(ink, tokens, ignored)))
