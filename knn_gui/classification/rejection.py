"""The rejection model, which decides whether an image is a digit at all.

It is log-linear in a few distances and stroke statistics, and is fitted by
resources/rejection/fit_rejection.py. An outlier score of 0 is an exact match; above 1 is rejected.
"""

import json
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.mnist_frame import Images

WEIGHTS_FILE = "rejection/weights.json"

type OutlierScores = NDArray[np.float64]
type NamedFeatures = dict[str, NDArray[np.float64]]
"""Positive (n,) arrays, by the names that `WEIGHTS_FILE` uses."""


@dataclass(frozen=True)
class RejectionParameters:
    """Distances are L1 distances under the Shape matcher."""

    accept_distance: int = 2000
    """An image this near to a reference of its predicted class is always accepted."""
    user_accept_distance: int = 3700
    """The same, if that reference is a user example."""
    max_stroke_penalty: float = 0.15
    """The most that a drawing's outlier score can exceed the score of its image alone."""
    stroke_count_range: tuple[int, int] = (2, 5)
    """The stroke count is clipped to this range, which starts at a typical digit's."""
    stroke_length_range: tuple[float, float] = (2.5, 6)
    """The same for the total stroke length, relative to the size of the drawing."""
    solid_level: int = 200
    """The grey level, of 255, from which a pixel can be part of a blob."""
    blob_side_pixels: int = 9
    """An image that contains a solid square of this side is a blob."""
    min_digit_pixels: int = 8
    """An image whose ink is less wide and less high than this is a dot."""


PARAMETERS = RejectionParameters()


@dataclass(frozen=True)
class RejectionWeights:
    """The fitted values for one kind of input: drawings or pictures."""

    exponents: dict[str, float]
    rejection_threshold: float
    torn_threshold: float
    """The runner-up fraction above which a prediction is torn."""

    def compute_outlier_scores(self, features: NamedFeatures) -> OutlierScores:
        """Return the product of `features`, each to its exponent, over `rejection_threshold`."""
        factors = [features[name] ** exponent for name, exponent in self.exponents.items()]
        return np.asarray(np.prod(factors, axis=0) / self.rejection_threshold)


@dataclass(frozen=True)
class RejectionModel:
    drawing_weights: RejectionWeights
    picture_weights: RejectionWeights

    @classmethod
    def from_json(cls, text: str) -> Self:
        weights = json.loads(text)
        return cls(RejectionWeights(**weights["drawings"]), RejectionWeights(**weights["pictures"]))

    def compute_outlier_scores(
        self, features: NamedFeatures, is_drawn: NDArray[np.bool_]
    ) -> OutlierScores:
        """Return (n,) scores. Unusual strokes cannot reject an image that is clearly a digit."""
        picture_scores = self.picture_weights.compute_outlier_scores(features)
        drawing_scores = np.minimum(
            self.drawing_weights.compute_outlier_scores(features),
            picture_scores + PARAMETERS.max_stroke_penalty,
        )
        return np.where(is_drawn, drawing_scores, picture_scores)

    def is_torn(
        self, runner_up_fractions: NDArray[np.float64], is_drawn: NDArray[np.bool_]
    ) -> NDArray[np.bool_]:
        return runner_up_fractions > np.where(
            is_drawn, self.drawing_weights.torn_threshold, self.picture_weights.torn_threshold
        )


def compute_image_features(
    images: Images,
    class_distances: NDArray[np.int32],
    candidate_distances: NDArray[np.int32],
    doodle_distances: NDArray[np.int32],
) -> NamedFeatures:
    """Return the features that need no strokes.

    A letter may be near one atypical digit (`class_distances`), but it is far from the others
    (the (n, c) `candidate_distances`) and near a doodle (`doodle_distances`).
    """
    widths, heights = _measure_extents(images)
    return {
        "winner": class_distances.astype(np.float64) + 1,
        "shortlist": candidate_distances.mean(axis=1) + 1.0,
        "doodle": doodle_distances.astype(np.float64) + 1,
        "width": np.maximum(widths, 1) / np.maximum(heights, 1),
    }


def compute_stroke_features(
    trajectory_distances: NDArray[np.float64], stroke_statistics: NDArray[np.float64]
) -> NamedFeatures:
    """Return the features of the strokes, which keep details that vanish at 28×28, such as eyes."""
    stroke_counts, stroke_lengths = stroke_statistics.T
    return {
        "path": trajectory_distances,
        "strokes": stroke_counts.clip(*PARAMETERS.stroke_count_range),
        "length": stroke_lengths.clip(*PARAMETERS.stroke_length_range),
    }


def apply_score_overrides(
    scores: OutlierScores,
    class_distances: NDArray[np.int32],
    is_user_match: NDArray[np.bool_],
    is_degenerate: NDArray[np.bool_],
) -> OutlierScores:
    """Return `scores`, capped so that one near reference is enough to accept an image.

    A degenerate image gets 1 added, which rejects it, unless a reference is identical.
    """
    limits = np.where(is_user_match, PARAMETERS.user_accept_distance, PARAMETERS.accept_distance)
    scores = np.minimum(scores, class_distances / limits)
    return scores + (is_degenerate & (scores > 0))


def is_degenerate(images: Images) -> NDArray[np.bool_]:
    """Return which images are a dot or a filled blob. Both can be near a thick 0, 1 or 8."""
    solid, side = images >= PARAMETERS.solid_level, 1
    # Erosion by a square, whose side doubles at each step.
    while step := min(side, PARAMETERS.blob_side_pixels - side):
        solid = solid[:, step:] & solid[:, :-step]
        solid = solid[:, :, step:] & solid[:, :, :-step]
        side += step
    is_dot = np.maximum(*_measure_extents(images)) < PARAMETERS.min_digit_pixels
    return np.logical_or(is_dot, solid.any(axis=(1, 2)))


def _measure_extents(images: Images) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return how many columns and how many rows of each image have ink."""
    return images.any(axis=1).sum(axis=1), images.any(axis=2).sum(axis=1)
