"""Measure each matcher's accuracy against the number of references, and against k."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from knn_gui.analysis.evaluation import (
    Experiment,
    ExperimentResult,
    InputReader,
    score_samples,
    split_label,
)
from knn_gui.core.examples import Label
from knn_gui.core.matcher_names import MATCHERS
from knn_gui.core.progress import ProgressCallback, track_progress
from knn_gui.core.reading import Reading
from knn_gui.core.samples import Sample
from knn_gui.datasets import built_in

_BATCH_SIZE = 128
"""Small, because a job yields to interactive queries only between batches."""
_REFERENCE_COUNTS = (3, 10, 30, 100, 300, 1000, 3000, 8000, 20_000)
_K_VALUES = (1, 3, 5, 9, 15, 31)
_MAX_CURVE_SAMPLES = 1000


def compute_learning_curves(
    experiment: Experiment,
    samples: list[Sample],
    get_reader: Callable[[Experiment], InputReader],
    on_progress: ProgressCallback,
) -> ExperimentResult:
    """Return the evaluation of all `samples`, and curves from the first `_MAX_CURVE_SAMPLES`.

    `on_progress` also receives the partial result as the curves grow.
    """
    reader, curve_samples = get_reader(experiment), samples[:_MAX_CURVE_SAMPLES]
    dataset_size = len(reader.dataset)
    reference_counts = _select_reference_counts(experiment, dataset_size)
    total = len(samples) + len(MATCHERS) * (len(reference_counts) + 1) * len(curve_samples)
    completed = 0

    def track_samples(run_samples: list[Sample]) -> Iterator[Sample]:
        nonlocal completed
        completed += len(run_samples)
        return track_progress(run_samples, on_progress, completed - len(run_samples), total)

    def get_variant(reference_count: int | None, **option_changes: Any) -> InputReader:
        options = replace(experiment.options, **option_changes)
        return get_reader(replace(experiment, options=options, reference_count=reference_count))

    evaluation = score_samples(reader, track_samples(samples), _BATCH_SIZE)
    result = ExperimentResult(
        evaluation, {matcher: [] for matcher in MATCHERS}, {}, len(curve_samples), dataset_size
    )
    for count in reference_counts:
        on_progress(result)
        for matcher, curve in result.learning_curves.items():
            variant = get_variant(count, matcher=matcher)
            scores = score_samples(variant, track_samples(curve_samples), _BATCH_SIZE)
            curve.append((count, scores.accuracy))
    for matcher in MATCHERS:
        on_progress(result)
        # One search with the largest k gives the neighbours for every smaller k.
        variant = get_variant(experiment.reference_count, matcher=matcher, k=_K_VALUES[-1])
        inputs = (sample.input for sample in track_samples(curve_samples))
        readings = list(variant.read_inputs(inputs, _BATCH_SIZE))
        known_labels = set(variant.dataset.classes)
        expected = [split_label(sample.label or "", known_labels) for sample in curve_samples]
        result.accuracy_by_k[matcher] = [
            (k, _compute_accuracy(readings, expected, k)) for k in _K_VALUES if k <= dataset_size
        ]
    return result


def _select_reference_counts(experiment: Experiment, dataset_size: int) -> list[int]:
    if experiment.options.built_in_collections:
        min_count, max_count = 100, experiment.reference_count or built_in.MNIST_SIZE
    else:
        min_count, max_count = min(dataset_size // 100, 100), dataset_size
    return [*(count for count in _REFERENCE_COUNTS if min_count <= count < max_count), max_count]


def _compute_accuracy(readings: list[Reading], expected: Iterable[list[Label]], k: int) -> float:
    pairs = zip(readings, expected, strict=True)
    return float(np.mean([_predict_labels(reading, k) == labels for reading, labels in pairs]))


def _predict_labels(reading: Reading, k: int) -> list[Label]:
    """Return each digit's majority label among its `k` nearest. A tie goes to the nearer label."""
    votes = (Counter(match.label for match in digit.neighbours[:k]) for digit in reading.digits)
    return [counts.most_common(1)[0][0] for counts in votes]
