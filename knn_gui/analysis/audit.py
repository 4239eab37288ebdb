"""Finds the label errors, near duplicates and outliers of a collection, under the Shape matcher."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.analysis.leave_one_out import LeaveOneOutResult, run_leave_one_out
from knn_gui.classification.reference_set import ReferenceSet
from knn_gui.core.progress import ProgressCallback, ignore_progress
from knn_gui.core.results import Finding, FindingKind
from knn_gui.index.l1_index import Neighbours

MAX_FINDINGS_PER_KIND = 1000
_MAX_CANDIDATE_COUNT = 2 * MAX_FINDINGS_PER_KIND


@dataclass(frozen=True)
class AuditParameters:
    min_support: float = 0.25
    """An example whose label gets less than this fraction of the leave-one-out vote is checked."""
    singleton_distance_fraction: float = 0.7
    """The distance assumed to a label with no other supported example, as a fraction of the
    rejection threshold. Such a label may be a typing error, or the first of a new class."""
    duplicate_distance: int = 900
    """The L1 distance below which two examples are duplicates. No two of MNIST's training images
    are this near."""


PARAMETERS = AuditParameters()


def audit_references(
    references: ReferenceSet, on_progress: ProgressCallback = ignore_progress
) -> list[Finding]:
    """Return the label errors, then the duplicates, then the outliers, each most severe first."""
    if (example_count := len(references.dataset)) < 2:
        return []
    result = run_leave_one_out(references, on_progress)
    groups = (
        find_label_errors(references, result),
        _find_duplicates(result.neighbours),
        _find_outliers(
            result.neighbours, references.matcher.get_rejection_threshold(example_count)
        ),
    )
    return [finding for group in groups for finding in group[:MAX_FINDINGS_PER_KIND]]


def find_label_errors(references: ReferenceSet, result: LeaveOneOutResult) -> list[Finding]:
    """Return the examples with low leave-one-out support that are nearer to the runner-up label.

    They are sorted by the ratio of the runner-up's distance to their own label's. Other low-support
    examples are excluded as references, because a label error lowers its neighbours' support.
    """
    dataset, is_supported = references.dataset, result.support >= PARAMETERS.min_support
    candidates = _sort_positions(~is_supported, result.support)[:_MAX_CANDIDATE_COUNT]
    supported_positions = {
        label: group[is_supported[group]] for label, group in dataset.positions_by_label.items()
    }
    threshold = references.matcher.get_rejection_threshold(len(dataset))
    singleton_distance = PARAMETERS.singleton_distance_fraction * threshold

    scored_findings = []
    for position in candidates:
        suggested_label = dataset.classes[result.runner_up_class[position]]
        if not len(suggested_positions := supported_positions[suggested_label]):
            continue
        query = references.get_features(position)
        distance, other_position = references.find_nearest_among(query, suggested_positions)
        label_distance = singleton_distance
        if len(label_positions := supported_positions[dataset.get_example(position).label]):
            label_distance, _ = references.find_nearest_among(query, label_positions)
        if distance < label_distance:
            finding = Finding(
                FindingKind.LABEL, position, other_position, distance, suggested_label
            )
            scored_findings.append((distance / label_distance, finding))
    return [finding for _, finding in sorted(scored_findings, key=lambda pair: pair[0])]


def _find_duplicates(neighbours: Neighbours) -> list[Finding]:
    """Return each duplicate once, paired with its nearest earlier example, nearest first."""
    positions = np.arange(len(neighbours.indices))
    is_original = neighbours.indices < positions[:, None]
    is_original &= neighbours.distances < PARAMETERS.duplicate_distance
    distances, originals = (array[positions, is_original.argmax(axis=1)] for array in neighbours)
    return [
        Finding(FindingKind.DUPLICATE, int(originals[position]), position, int(distances[position]))
        for position in _sort_positions(np.asarray(is_original.any(axis=1)), distances)
    ]


def _find_outliers(neighbours: Neighbours, threshold: float) -> list[Finding]:
    """Return the examples whose nearest neighbour is beyond `threshold`, farthest first."""
    distances, nearest = (array[:, 0] for array in neighbours)
    return [
        Finding(FindingKind.OUTLIER, position, int(nearest[position]), int(distances[position]))
        for position in _sort_positions(distances > threshold, -distances)
    ]


def _sort_positions(mask: NDArray[np.bool_], sort_keys: NDArray[np.number]) -> list[int]:
    """Return the positions where `mask` is true, stably sorted by `sort_keys`."""
    positions = np.flatnonzero(mask)
    return list(map(int, positions[sort_keys[positions].argsort(kind="stable")]))
