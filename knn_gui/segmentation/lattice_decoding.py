"""Shortest-path decoding of a lattice, with branch-and-bound scoring and ambiguity detection."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import NamedTuple

from knn_gui.segmentation.candidates import Candidate, CandidateScore, CandidateScores, Role, Span
from knn_gui.segmentation.lattice import Lattice


@dataclass(frozen=True)
class DecodingParameters:
    """Lengths are in text heights, and costs are in the units of `LatticeParameters`."""

    max_outlier_score: float = 2.0
    """Outlier scores are clamped to this in the recognition cost."""
    outlier_exponent: float = 4
    """Separates digits, which score just below 1, from other ink, which scores just above."""
    cut_stem_cost: float = 0.3
    """For a "1" that results from a cut, because almost any shape yields one."""
    ambiguity_margin: float = 0.1
    """Another path within this cost of the shortest makes the marks that differ ambiguous."""
    max_occluded_outlier_score: float = 0.85
    """A digit that is completed by ruling is a plausible alternative up to this score."""
    split_cost_weight: float = 0.4
    """A mark is ambiguous if `outlier_score + split_cost_weight * split_cost` exceeds 1."""
    touching_split_cost: float = 0.055
    """Above this split cost, two marks count as touching."""
    max_stem_width: float = 0.25
    """A narrower "1" that touches its neighbour may be the stem of a letter."""
    undersegmentation_thresholds: tuple[tuple[float, float], ...] = ((0.65, 0.92), (1.3, 0.75))
    """Pairs of aspect ratio and outlier score. A digit that exceeds both of a pair is cut."""
    min_aspect_height: float = 0.5
    """That aspect ratio uses the height clamped between this and 1."""
    min_cuttable_height: float = 0.25
    max_chain_outlier_score: float = 0.93
    """A cut digit up to this score is plausible, and the search continues beyond it."""


PARAMETERS = DecodingParameters()

type LatticeEdges = tuple[Candidate, ...]
type EdgeCosts = dict[Candidate, float]
"""In topological order."""


class LatticePath(NamedTuple):
    """A linked list of edges, so that paths share their prefixes."""

    cost: float = 0.0
    last_edge: Candidate | None = None
    prefix: LatticePath | None = None

    @property
    def edges(self) -> LatticeEdges:
        edges, path = [], self
        while path.last_edge and path.prefix:
            edges.append(path.last_edge)
            path = path.prefix
        return tuple(reversed(edges))


type PathsByNode = dict[float, LatticePath]


class _Detour(NamedTuple):
    cost: float
    prefix: LatticePath
    edge: Candidate
    reversed_suffix: LatticePath

    @property
    def edges(self) -> LatticeEdges:
        return (*self.prefix.edges, self.edge, *self.reversed_suffix.edges[::-1])


class DecodedLine(NamedTuple):
    lattice: Lattice
    edges: LatticeEdges
    ambiguous_candidates: set[Candidate]
    alternative_texts: Mapping[Candidate, str] = {}
    """For the edges that are torn between two readings, the other one."""


def select_unscored_candidates(lattice: Lattice, scores: CandidateScores) -> list[Candidate]:
    """Return the unscored candidates whose lower bound is within the ambiguity margin.

    The bound assumes an outlier score of 0. Until a fully scored path exists, return the unscored
    edges of the path with the lowest bound.
    """
    if all(edge in scores for edge in lattice.candidates):
        return []
    lower_bounds = {
        edge: _compute_edge_cost(edge, scores[edge]) if edge in scores else edge.cost
        for edge in lattice.candidates
    }
    exact_costs = {edge: cost for edge, cost in lower_bounds.items() if edge in scores}
    if best := _find_shortest_paths(exact_costs).get(lattice.end_node):
        return [d.edge for d in _generate_detours(best, lower_bounds) if d.edge not in scores]
    best = _find_shortest_paths(lower_bounds)[lattice.end_node]
    return [edge for edge in best.edges if edge not in scores]


def select_supported_candidates(lattice: Lattice, scores: CandidateScores) -> list[Candidate]:
    """Return the selected unscored candidates that extend a chain of plausible digits.

    A chain starts at a column boundary, and grows rightwards or leftwards through the cuts. In ink
    that is no number, every chain ends after a step or two.
    """
    plausible = [
        edge.span
        for edge in lattice.candidates
        if edge in scores and scores[edge].outlier_score <= PARAMETERS.max_chain_outlier_score
    ]
    starts: set[float] = set()
    stops: set[float] = set()
    for span in plausible:
        if not span.start % 1 or span.start in starts:
            starts.add(span.stop)
    for span in reversed(plausible):
        if not span.stop % 1 or span.stop in stops:
            stops.add(span.start)
    edges = select_unscored_candidates(lattice, scores)
    rightwards = [edge for edge in edges if not edge.span.start % 1 or edge.span.start in starts]
    return rightwards or [e for e in edges if not e.span.stop % 1 or e.span.stop in stops]


def find_undersegmented_spans(lattice: Lattice, scores: CandidateScores) -> list[Span]:
    """Return the digits on the shortest path that are wide and poorly matched enough to cut."""
    spans = []
    for edge in _find_best_path(lattice, scores)[0].edges:
        box, outlier_score = edge.span.box, scores[edge].outlier_score
        aspect_ratio = box.width / min(max(box.height, PARAMETERS.min_aspect_height), 1)
        is_suspect = any(
            aspect_ratio > min_ratio and outlier_score > min_score
            for min_ratio, min_score in PARAMETERS.undersegmentation_thresholds
        )
        if is_suspect and edge.role is Role.DIGIT and box.height > PARAMETERS.min_cuttable_height:
            spans.append(edge.span)
    return spans


def find_best_variant(variants: Sequence[Lattice], scores: CandidateScores) -> Lattice:
    """Return the skew variant with the shortest path over the scored edges."""
    if len(variants) == 1:
        return variants[0]
    return min(
        variants, key=lambda lattice: lattice.cost + _find_best_path(lattice, scores)[0].cost
    )


def decode_line(variants: Sequence[Lattice], scores: CandidateScores) -> DecodedLine:
    """Return the shortest path through any skew variant of a line, and its ambiguous edges."""
    results = {lattice: _find_best_path(lattice, scores) for lattice in variants}
    lattice = find_best_variant(variants, scores)
    best = results[lattice][0]
    edges, max_cost = best.edges, lattice.cost + best.cost + PARAMETERS.ambiguity_margin
    ambiguous: set[Candidate] = set()
    for variant, (shortest, costs) in results.items():
        paths: list[LatticePath | _Detour] = [shortest, *_generate_detours(shortest, costs)]
        for path in paths:
            if variant.cost + path.cost < max_cost and path is not best:
                ambiguous.update(_find_differing_edges(edges, path.edges, scores))
    for pair in pairwise(edges):
        ambiguous.update(_find_oversegmented_edges(pair, scores))
    for completion in lattice.occluded_candidates:
        ambiguous.update(_find_occluded_edges(edges, completion, scores))
    return DecodedLine(lattice, edges, ambiguous)


def _is_cut_stem(candidate: Candidate, score: CandidateScore) -> bool:
    return score.text == "1" and candidate.span.is_cut


def _find_oversegmented_edges(
    pair: tuple[Candidate, Candidate], scores: CandidateScores
) -> Iterator[Candidate]:
    """Yield the edges in `pair` that are probably fragments, such as the stem of a K or an N.

    These are a "1" that was cut from or touches its neighbour, and any edge that matches too
    poorly for the cost of the split.
    """
    split_cost, is_eleven = pair[1].split_cost, all(scores[edge].text == "1" for edge in pair)
    is_touching = split_cost > PARAMETERS.touching_split_cost
    for edge in pair:
        score = scores[edge]
        is_stem = score.text == "1" and (
            is_eleven or edge.span.box.width < PARAMETERS.max_stem_width
        )
        is_poor_match = score.outlier_score + PARAMETERS.split_cost_weight * split_cost > 1
        if (is_stem and is_touching) or _is_cut_stem(edge, score) or is_poor_match:
            yield edge


def _find_occluded_edges(
    edges: LatticeEdges, completion: Candidate, scores: CandidateScores
) -> list[Candidate]:
    """Return the `edges` that `completion` plausibly reads otherwise: a 7 on ruling may be a 2."""
    span, score = completion.span, scores[completion]
    covered = [
        edge for edge in edges if edge.span.start < span.stop and span.start < edge.span.stop
    ]
    is_different = "".join(scores[edge].text for edge in covered) != score.text
    is_plausible = score.outlier_score <= PARAMETERS.max_occluded_outlier_score
    return covered if is_different and is_plausible else []


def _compute_edge_cost(candidate: Candidate, score: CandidateScore) -> float:
    """Return the geometric cost plus the recognition cost."""
    outlier_score = min(score.outlier_score, PARAMETERS.max_outlier_score)
    recognition_cost = candidate.weight * float(outlier_score**PARAMETERS.outlier_exponent)
    stem_cost = PARAMETERS.cut_stem_cost * _is_cut_stem(candidate, score)
    non_zero_cost = candidate.non_zero_cost * (score.text != "0")
    return candidate.cost + recognition_cost + stem_cost + non_zero_cost


def _find_best_path(lattice: Lattice, scores: CandidateScores) -> tuple[LatticePath, EdgeCosts]:
    """Return the shortest path over the scored edges, and their costs."""
    costs = {
        edge: _compute_edge_cost(edge, scores[edge])
        for edge in lattice.candidates
        if edge in scores
    }
    return _find_shortest_paths(costs)[lattice.end_node], costs


def _generate_detours(best: LatticePath, costs: EdgeCosts) -> Iterator[_Detour]:
    """Yield the cheapest detour through each edge off `best`, if it is within the ambiguity margin.

    A detour leaves `best` once and rejoins it once. It is found by a forward and a backward pass.
    """
    best_costs = {edge: costs[edge] for edge in best.edges}
    if len(best_costs) == len(costs):
        return
    prefixes = _find_shortest_paths(costs, _find_shortest_paths(best_costs))
    end = {next(reversed(best_costs)).span.stop: LatticePath()}
    best_suffixes = _find_shortest_paths(best_costs, end, reverse=True)
    suffixes = _find_shortest_paths(costs, best_suffixes, reverse=True)
    for edge, cost in costs.items():
        if (prefix := prefixes.get(edge.span.start)) and (suffix := suffixes.get(edge.span.stop)):
            total_cost = prefix.cost + cost + suffix.cost
            if edge not in best_costs and total_cost < best.cost + PARAMETERS.ambiguity_margin:
                yield _Detour(total_cost, prefix, edge, suffix)


def _find_shortest_paths(
    costs: EdgeCosts, fixed_paths: PathsByNode | None = None, reverse: bool = False
) -> PathsByNode:
    """Return the shortest path to each reachable node, by edge relaxation in topological order.

    Paths start at node 0, or extend `fixed_paths`, which are never replaced.
    """
    paths = dict(fixed_paths := fixed_paths or {0: LatticePath()})
    for edge, cost in reversed(costs.items()) if reverse else costs.items():
        source, target = (edge.span.start, edge.span.stop)[:: -1 if reverse else 1]
        path = paths.get(source) if target not in fixed_paths else None
        if path and (target not in paths or path.cost + cost < paths[target].cost):
            paths[target] = LatticePath(path.cost + cost, edge, path)
    return paths


def _find_differing_edges(
    best: LatticeEdges, alternative: LatticeEdges, scores: CandidateScores
) -> list[Candidate]:
    """Return the edges of `best` between its common prefix and suffix with `alternative`.

    Only edges with text count. At least one is returned if the texts differ and `best` has any.
    """
    texts, other_texts = (
        [scores[edge].text for edge in edges if scores[edge].text] for edges in (best, alternative)
    )
    if texts == other_texts:
        return []
    start = min(_count_common_prefix(texts, other_texts), len(texts) - 1)
    stop = max(len(texts) - _count_common_prefix(texts[::-1], other_texts[::-1]), start + 1)
    return [edge for edge in best if scores[edge].text][start:stop]


def _count_common_prefix(first: list[str], second: list[str]) -> int:
    return len(list(takewhile(bool, map(str.__eq__, first, second))))
