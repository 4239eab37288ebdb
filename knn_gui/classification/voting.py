"""Majority and distance-weighted votes. Arrays have a row per query; classes are codes from 0."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.examples import LabelCodes

type VoteWeights = NDArray[np.float64]


@dataclass(frozen=True)
class VotingParameters:
    bandwidth_fraction: float = 0.05
    """A neighbour that is this much farther than the nearest has 1/e of its weight."""
    local_scale_exponent: float = -0.25
    """A reference's distance is multiplied by its local scale to this power. This reduces hubness:
    a reference in a dense region is near to many queries, so its nearness is weaker evidence."""
    trajectory_exponent: int = 14
    """The power of the trajectory distance ratio that multiplies a class's score."""
    smoothing_fraction: float = 0.003
    """The fraction of the total score that is added to every class before the trajectory weights,
    so that a class with no voter can still win."""


PARAMETERS = VotingParameters()


def find_majority_classes(codes: LabelCodes) -> LabelCodes:
    """Return the mode of each row of (n, k) `codes`. A tie goes to the class that occurs first."""
    counts = compute_class_scores(codes, np.ones(codes.shape), int(codes.max(initial=0)) + 1)
    columns = np.take_along_axis(counts, codes, axis=1).argmax(axis=1)
    return np.asarray(codes[np.arange(len(codes)), columns])


def compute_neighbour_weights(
    distances: NDArray[np.floating], bandwidth_fraction: float | None = None
) -> VoteWeights:
    """Return (n, k) exponential kernel weights: 1 for a row's nearest, 0 at infinite distance.

    `bandwidth_fraction` defaults to that of `PARAMETERS`.
    """
    nearest = distances.min(axis=1, keepdims=True).clip(1, np.finfo(np.float32).max)
    excess = (distances / nearest - 1).clip(min=0)
    return np.asarray(np.exp(-excess / (bandwidth_fraction or PARAMETERS.bandwidth_fraction)))


def compute_class_scores(codes: LabelCodes, weights: VoteWeights, class_count: int) -> VoteWeights:
    """Return the (n, class_count) sums of (n, k) `weights`, grouped by `codes`."""
    bins = codes + class_count * np.arange(len(codes))[:, None]
    scores = np.bincount(bins.ravel(), weights.ravel(), len(codes) * class_count)
    return scores.astype(np.float64, copy=False).reshape(-1, class_count)


def apply_trajectory_weights(
    scores: VoteWeights, trajectory_distances: NDArray[np.float64]
) -> VoteWeights:
    """Return `scores`, reduced for each class whose trajectory distance is above the row's minimum.

    Both arrays are (n, class_count).
    """
    ratios = trajectory_distances.min(axis=1, keepdims=True) / trajectory_distances
    smoothed = scores + PARAMETERS.smoothing_fraction * scores.sum(axis=1, keepdims=True)
    return np.asarray(smoothed * ratios**PARAMETERS.trajectory_exponent)


def find_top_classes(scores: VoteWeights, tie_break_codes: LabelCodes) -> LabelCodes:
    """Return the argmax of each row of `scores`, or its tie-break code if that scores as high."""
    is_tied = scores[np.arange(len(scores)), tie_break_codes] == scores.max(axis=1)
    return np.where(is_tied, tie_break_codes, scores.argmax(axis=1)).astype(np.int32)


def find_runner_up_classes(
    scores: VoteWeights, predicted_codes: LabelCodes
) -> tuple[LabelCodes, VoteWeights]:
    """Return each row's best class besides the predicted one, and its fraction of their scores."""
    rows, other_scores = np.arange(len(scores)), scores.copy()
    other_scores[rows, predicted_codes] = 0
    runner_up_scores = other_scores.max(axis=1)
    totals = runner_up_scores + scores[rows, predicted_codes]
    fractions = runner_up_scores / np.where(totals > 0, totals, 1)
    return other_scores.argmax(axis=1).astype(np.int32), fractions
