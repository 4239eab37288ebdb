"""Writer identification: compares digits with each writer's own examples of the same label.

A digit is compared by its image and, where both have strokes, by its pen trajectory. In each
comparison the writers' log distances are standardized, so that no one digit decides. A writer's
score is their sum over the square root of their count, as for independent evidence.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification.reference_set import ReferenceSet
from knn_gui.core.digit import Digit
from knn_gui.core.examples import ExampleBatch, Label
from knn_gui.core.inputs import Input, StrokeInput
from knn_gui.core.progress import Progress, ProgressCallback
from knn_gui.core.reading import Reading
from knn_gui.core.results import WriterDistances, WriterMatch
from knn_gui.core.strokes import Drawing
from knn_gui.errors import InputError
from knn_gui.features.trajectory import TRAJECTORY_FEATURE_COUNT, compute_trajectory_features
from knn_gui.index.backend import FeatureMatrix

MAX_COMPARED_WRITERS = 4000
_BATCH_SIZE = 32

type LogDistances = NDArray[np.float64]
"""Shape (comparison_count, writer_count). NaN where the writer has no example to compare with."""
type StrokeReader = Callable[[ExampleBatch], dict[int, Drawing]]
"""Returns the strokes of those examples of a batch that have a writer and strokes, by index."""


@dataclass(frozen=True)
class WriterParameters:
    count_exponent: float = 0.08
    """A distance is multiplied by the writer's example count to this power, because the nearest of
    more examples is nearer by chance."""
    typical_deviation: float = 0.2
    """The usual standard deviation of one digit's log distances over the writers."""
    prior_writer_count: int = 3
    """The weight of `typical_deviation` in the estimate, which matters with few writers."""
    max_sample_size: int = 30
    """How many of each writer's examples are compared with the other writers."""


PARAMETERS = WriterParameters()


class WriterIndex:
    """The references that have a writer. A writer's code is its index in `writers`."""

    def __init__(self, references: ReferenceSet, read_strokes: StrokeReader) -> None:
        self.references, dataset = references, references.dataset
        self.writers = tuple(dataset.positions_by_writer)
        self._codes = np.full(len(dataset), -1)
        for code, positions in enumerate(dataset.positions_by_writer.values()):
            self._codes[positions] = code
        drawings: list[Drawing] = []
        for batch in dataset.batches:
            strokes = read_strokes(batch) if "writer" in batch.metadata else {}
            drawings += (strokes.get(index, ()) for index in batch.indices.tolist())
        self.trajectories = _compute_trajectories(drawings)
        self._has_strokes = np.array(list(map(bool, drawings)))

    def compare_queries(
        self, labels: Sequence[Label], features: FeatureMatrix, trajectories: FeatureMatrix
    ) -> LogDistances:
        """Return a row for each query's `features`, and one for each non-zero trajectory."""
        groups, rows = self.references.dataset.positions_by_label, []
        all_distances = self.references.compute_distances(features)
        for label, distances, trajectory in zip(labels, all_distances, trajectories, strict=True):
            positions = groups[label][self._codes[groups[label]] >= 0]
            rows.append(self._find_nearest_by_writer(positions, distances[positions]))
            if trajectory.any():
                positions = positions[self._has_strokes[positions]]
                differences = self.trajectories[positions].astype(np.int16) - trajectory
                rows.append(
                    self._find_nearest_by_writer(positions, np.abs(differences).sum(axis=1))
                )
        return np.log(rows)

    def _find_nearest_by_writer(
        self, positions: NDArray[np.intp], distances: NDArray[np.integer]
    ) -> NDArray[np.float64]:
        nearest, codes = np.full(len(self.writers), np.inf), self._codes[positions]
        factors = np.bincount(codes)[codes] ** PARAMETERS.count_exponent
        np.minimum.at(nearest, codes, distances.clip(min=1) * factors)
        return np.where(np.isinf(nearest), np.nan, nearest)


get_writer_index = lru_cache(maxsize=2)(WriterIndex)


def rank_writers(
    index: WriterIndex,
    inputs: Sequence[Input],
    readings: Iterable[Reading],
    on_progress: ProgressCallback,
) -> list[WriterMatch]:
    """Return all writers, nearest first. Empty if none has an example of a label in `readings`."""
    digits = [
        (digit, _get_own_strokes(ink, reading, digit))
        for ink, reading in zip(inputs, readings, strict=True)
        for digit in reading.digits
    ]
    blocks = [np.empty((0, len(index.writers)))]
    for start in range(0, len(digits), _BATCH_SIZE):
        on_progress(Progress(start, len(digits)))
        batch, drawings = zip(*digits[start : start + _BATCH_SIZE], strict=True)
        features = index.references.matcher.extract_features(np.array([d.image for d in batch]))
        labels = [digit.label for digit in batch]
        blocks.append(index.compare_queries(labels, features, _compute_trajectories(drawings)))
    if (scores := _combine_comparisons(np.vstack(blocks))) is None:
        return []
    distances = np.exp(scores).tolist()
    return sorted(map(WriterMatch, index.writers, distances), key=lambda match: match.distance)


def compare_writers(index: WriterIndex, on_progress: ProgressCallback) -> WriterDistances:
    """Score a sample of each writer's examples as `rank_writers` does, and average both ways."""
    references, dataset = index.references, index.references.dataset
    if (count := len(index.writers)) > MAX_COMPARED_WRITERS:
        raise InputError(
            "{:,} writers are more than the limit of {:,} to compare.", count, MAX_COMPARED_WRITERS
        )
    # Writers who share no label with anyone are as far apart as unrelated images.
    scores = np.full((count, count), np.log(references.matcher.get_rejection_threshold(1)))
    for code, positions in enumerate(dataset.positions_by_writer.values()):
        on_progress(Progress(code, count))
        # Even steps through the examples in order of label sample every label.
        positions = positions[dataset.codes[positions].argsort(kind="stable")]
        size = min(len(positions), PARAMETERS.max_sample_size)
        sample = positions[np.arange(size) * len(positions) // size]
        queries = np.array(list(map(references.get_features, sample.tolist())))
        labels = [dataset.classes[class_code] for class_code in dataset.codes[sample]]
        log_distances = index.compare_queries(labels, queries, index.trajectories[sample])
        log_distances[:, code] = np.nan
        if (row := _combine_comparisons(log_distances)) is not None:
            scores[code] = row
    distances = np.exp((scores + scores.T) / 2)
    np.fill_diagonal(distances, 0)
    return WriterDistances(index.writers, distances)


def _combine_comparisons(log_distances: LogDistances) -> NDArray[np.float64] | None:
    """Return one log distance for each writer, or None if all are NaN.

    A writer with only NaN gets the mean of the comparisons' medians.
    """
    if not len(log_distances := log_distances[np.isfinite(log_distances).any(axis=1)]):
        return None
    is_present, typical = np.isfinite(log_distances), PARAMETERS.typical_deviation
    writer_counts, prior_count = is_present.sum(axis=1), PARAMETERS.prior_writer_count
    squares = writer_counts * np.nanvar(log_distances, axis=1) + prior_count * typical**2
    deviations = np.sqrt(squares / (writer_counts + prior_count))
    medians = np.nanmedian(log_distances, axis=1)
    totals = np.nansum((log_distances - medians[:, None]) / deviations[:, None], axis=0)
    scores = totals / np.sqrt(is_present.sum(axis=0).clip(min=1) * len(log_distances))
    return np.asarray(medians.mean() + typical * scores)


def _get_own_strokes(ink: Input, reading: Reading, digit: Digit) -> Drawing:
    """Return the strokes of `digit`, or none if it is from a picture or shares a stroke."""
    others = {i for other in reading.digits if other is not digit for i in other.component_indices}
    if not isinstance(ink, StrokeInput) or others.intersection(digit.component_indices):
        return ()
    return tuple(ink.strokes[index] for index in sorted(digit.component_indices))


def _compute_trajectories(drawings: Sequence[Drawing]) -> FeatureMatrix:
    """Return each drawing's trajectory features, which are all 0 for an empty drawing."""
    features = np.zeros((len(drawings), TRAJECTORY_FEATURE_COUNT), np.uint8)
    if rows := [row for row, drawing in enumerate(drawings) if drawing]:
        features[rows] = compute_trajectory_features([drawings[row] for row in rows])
    return features
