"""The arrays that `KnnClassifier.classify_images` returns. Each has a row per image."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification.rejection import NamedFeatures, OutlierScores
from knn_gui.classification.voting import VoteWeights
from knn_gui.core.examples import LabelCodes
from knn_gui.index.l1_index import Neighbours


@dataclass(frozen=True, eq=False)
class Rejection:
    """Whether each prediction is reliable, and what the image is if it is not a digit."""

    outlier_scores: OutlierScores
    """(n,): 0 is an exact match, and above 1 the image is rejected as unknown."""
    is_torn: NDArray[np.bool_]
    """(n,): whether the image is accepted, but the runner-up class is too close."""
    doodles: dict[int, tuple[int, int]] = field(default_factory=dict)
    """For each row that is a doodle, the position and distance in `NonDigitDetector.doodles`."""
    mirrored_digits: dict[int, tuple[int, int]] = field(default_factory=dict)
    """For each row that is a mirrored digit, the same in `NonDigitDetector.digits`."""
    features: NamedFeatures = field(default_factory=dict)
    """The inputs of the `RejectionModel`, if one was used."""

    @classmethod
    def from_scores(cls, outlier_scores: OutlierScores, is_close: NDArray[np.bool_]) -> Self:
        """Return a rejection in which an accepted image is torn if its runner-up `is_close`."""
        return cls(outlier_scores, is_close & (outlier_scores <= 1))


@dataclass(frozen=True, eq=False)
class Predictions:
    """Class codes index the reference dataset's `classes`."""

    class_codes: LabelCodes
    """(n,): the predicted class."""
    runner_up_codes: LabelCodes
    """(n,): the other class with the highest distance-weighted score."""
    runner_up_fractions: VoteWeights
    """(n,): the runner-up's fraction of the two classes' distance-weighted scores."""
    class_scores: VoteWeights
    """(n, class_count): counts with a `k`, and unnormalized weighted scores without."""
    neighbours: Neighbours
    """(n, c): the nearest references after reranking, excluded ones too."""
    neighbour_weights: VoteWeights
    """(n, c): each neighbour's contribution to `class_scores`, relative to the row's largest."""
    best_matches: Neighbours
    """(n,): the reference of the predicted class that represents the prediction."""
    rejection: Rejection
