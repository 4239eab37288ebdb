"""Learn which features can be summed with the least loss to the lower bound."""

import numpy as np
from numpy.typing import NDArray

from knn_gui.index.backend import FeatureMatrix

_SAMPLE_SIZE = 2048
_MAX_INITIAL_GROUP_COUNT = 1024


def learn_feature_groups(references: FeatureMatrix, group_count: int) -> NDArray[np.intp]:
    """Return each feature's group, from 0 to `group_count` - 1. Any grouping keeps results exact.

    Summing two features hides their differences where those have opposite signs. So this is
    agglomerative clustering by the covariance of differences between nearest neighbours.
    """
    sample = references[:: max(len(references) // _SAMPLE_SIZE, 1)][:_SAMPLE_SIZE]
    feature_count = sample.shape[1]
    # Very wide rows start from runs of adjacent features, which bounds the work.
    starts = np.arange(0, feature_count, -(-feature_count // _MAX_INITIAL_GROUP_COUNT))
    differences = _subtract_nearest_rows(np.add.reduceat(sample, starts, axis=1, dtype=np.float32))
    covariance = (differences.T @ differences).astype(np.float64)
    variance = covariance.diagonal().copy()
    group_ids = np.arange(len(starts))
    removal_penalty = np.zeros(len(starts))

    def compute_merge_costs(group: int) -> NDArray[np.float64]:
        merged_deviation = np.sqrt(np.abs(variance[group] + variance + 2 * covariance[group]))
        costs: NDArray[np.float64] = np.sqrt(variance[group]) + np.sqrt(variance) - merged_deviation
        costs[group] = np.inf
        return costs + removal_penalty

    costs = np.array([compute_merge_costs(group) for group in range(len(starts))], np.float32)
    for _ in range(len(starts) - group_count):
        kept, removed = divmod(int(costs.argmin()), len(costs))
        covariance[kept] += covariance[removed]
        covariance[:, kept] += covariance[:, removed]
        variance[kept] = abs(covariance[kept, kept])
        group_ids[group_ids == removed] = kept
        removal_penalty[removed] = costs[removed] = costs[:, removed] = np.inf
        costs[kept] = costs[:, kept] = compute_merge_costs(kept)
    run_lengths = np.diff(starts, append=feature_count)
    return np.repeat(np.unique(group_ids, return_inverse=True)[1], run_lengths)


def _subtract_nearest_rows(sample: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return each row less its nearest other row by Euclidean distance."""
    scores = (sample**2).sum(axis=1) - 2 * sample @ sample.T
    np.fill_diagonal(scores, np.inf)
    differences: NDArray[np.float32] = sample - sample[scores.argmin(axis=1)]
    return differences
