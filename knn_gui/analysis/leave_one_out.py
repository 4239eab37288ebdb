"""Leave-one-out classification: each reference is classified by all the others."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification import voting
from knn_gui.classification.reference_set import ReferenceSet
from knn_gui.core.examples import LabelCodes
from knn_gui.core.progress import Progress, ProgressCallback, ignore_progress
from knn_gui.features.matcher import CANDIDATE_COUNT
from knn_gui.index.l1_index import Neighbours

_BATCH_SIZE = 1024


@dataclass(frozen=True, eq=False)
class LeaveOneOutResult:
    """Arrays with a row for each position in the dataset."""

    support: NDArray[np.float64]
    """The fraction of the distance-weighted vote that goes to the example's own label."""
    runner_up_class: LabelCodes
    """The highest-scoring other class. It is meaningless if `support` is 1."""
    neighbours: Neighbours
    """The nearest other examples, before reranking."""


def run_leave_one_out(
    references: ReferenceSet, on_progress: ProgressCallback = ignore_progress
) -> LeaveOneOutResult:
    """Classify each of at least two `references`. Their metadata is not used."""
    dataset, batch_results = references.dataset, []
    for start in range(0, len(dataset), _BATCH_SIZE):
        on_progress(Progress(start, len(dataset)))
        positions = np.arange(start, min(start + _BATCH_SIZE, len(dataset)))
        retrieved = _search_other_references(references, positions)
        voters, distances = references.rerank_neighbours(dataset.get_images(positions), retrieved)
        weights = voting.compute_neighbour_weights(distances)
        weights /= weights.sum(axis=1, keepdims=True)
        voter_codes, codes = dataset.codes[voters.indices], dataset.codes[positions]
        scores = voting.compute_class_scores(voter_codes, weights, len(dataset.classes))
        runner_up_codes, _ = voting.find_runner_up_classes(scores, codes)
        batch_results.append((scores[np.arange(len(codes)), codes], runner_up_codes, *retrieved))
    support, runner_up_codes, *neighbours = map(np.concatenate, zip(*batch_results, strict=True))
    return LeaveOneOutResult(support, runner_up_codes, Neighbours(*neighbours))


def _search_other_references(references: ReferenceSet, positions: NDArray[np.intp]) -> Neighbours:
    """Return the `CANDIDATE_COUNT` nearest neighbours of each of `positions`, except itself."""
    queries = np.array(list(map(references.get_features, positions)))
    neighbours = references.search_neighbours(queries, CANDIDATE_COUNT + 1)
    # Among many exact duplicates, an example need not be its own first neighbour, or be listed.
    columns = (neighbours.indices == positions[:, None]).argsort(axis=1, kind="stable")[:, :-1]
    return Neighbours(*(np.take_along_axis(array, columns, axis=1) for array in neighbours))
