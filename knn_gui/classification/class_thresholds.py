"""Rejection in a user's collection, which has no fitted rejection model.

A query is compared with the local mean of its predicted class, which averages out the quirks of
single examples. The threshold rises with two estimates of how near an untaught subject comes: the
class's leave-one-out distance to the other classes, and the query's distance to unrelated drawings.
It falls if the class's own examples are very uniform.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification import voting
from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.classification.rejection import OutlierScores
from knn_gui.core.examples import LabelCodes
from knn_gui.datasets import built_in, doodles
from knn_gui.features.matcher import Matcher
from knn_gui.index.backend import FeatureMatrix
from knn_gui.index.l1_index import L1Index, Neighbours


@dataclass(frozen=True)
class ClassThresholdParameters:
    """A relative distance is a fraction of the base distance, the matcher's own threshold."""

    base_example_count: int = 150
    """The example count at which the matcher's threshold is the base distance."""
    gain: float = 0.945
    """The relative threshold with one example, where all relative distances are 1."""
    example_count_exponent: float = -0.06
    """The power of the collection's size. More examples leave less room for an untaught subject."""
    max_example_count: int = 100
    """A larger collection counts as this size, since its local means are hardly nearer."""
    all_digits_gain: float = 1.12
    """A further factor if all ten digits are taught. Their inter-class distances are then
    pessimistic: no digit is untaught, and other subjects are farther than other digits."""
    max_uniform_fraction: float = 0.75
    """A class is uniform, as one writer's is, if its examples' relative distance to their nearest
    is below this. Its threshold is then lower, by the next power of their ratio."""
    intra_class_exponent: float = 0.25
    inter_class_exponent: float = 0.2
    """The power of the relative distance from an example to the nearest one of another class."""
    background_exponent: float = 0.5
    """The power of the relative distance from the query to the background doodles. A plain shape,
    such as a circle, is near to everything, so its nearness is weaker evidence."""
    background_stride: int = 8
    """One in this many of the built-in doodles is in the background."""
    background_rank: int = 32
    """The index of the background's distance that is used, in ascending order. It is above the
    count of any one subject, so a taught subject that is also a doodle is not penalized."""
    mean_bandwidth_fraction: float = 0.2
    """In the local mean, a neighbour this much farther than the nearest has 1/e of its weight."""
    torn_fraction: float = 0.1
    """The runner-up fraction above which a prediction is torn. An untaught subject is often about
    equally far from two classes."""
    duplicate_distance_fraction: float = 0.25
    """A neighbour within this relative distance is a near duplicate, and is left out too."""
    min_distance_fraction: float = 0.5
    """The lower bound of the leave-one-out distances, so that very uniform examples still accept
    a less careful drawing."""
    query_sample_size: int = 16
    """How many examples of a class are left out in turn."""
    reference_sample_size: int = 192
    """How many examples of that class, and how many of the others, they are compared with."""


PARAMETERS = ClassThresholdParameters()

_background_indexes: dict[type[Matcher], L1Index] = {}


class ClassThresholds:
    """Measures each class on first use, on samples of a fixed size, so teaching stays fast."""

    def __init__(self, references: ReferenceSet) -> None:
        self._references = references
        matcher = references.matcher
        self._base_distance = matcher.get_rejection_threshold(PARAMETERS.base_example_count)
        example_count = min(len(references.dataset), PARAMETERS.max_example_count)
        self._gain = PARAMETERS.gain * example_count**PARAMETERS.example_count_exponent
        if set(built_in.DIGIT_LABELS) <= set(references.dataset.positions_by_label):
            self._gain *= PARAMETERS.all_digits_gain
        self._background_index = _get_background_index(matcher)
        self._class_factors: dict[int, float] = {}

    def compute_outlier_scores(
        self, queries: FeatureMatrix, neighbours: Neighbours, class_codes: LabelCodes
    ) -> OutlierScores:
        """Return each query's distance to the local mean of its class, over its threshold.

        Each row of `neighbours` must contain a reference of its class in `class_codes`.
        """
        references = self._references
        is_member = references.dataset.codes[neighbours.indices] == class_codes[:, None]
        weights = voting.compute_neighbour_weights(
            np.where(is_member, neighbours.distances, np.inf), PARAMETERS.mean_bandwidth_fraction
        )
        means = np.einsum("nk,nkf->nf", weights, references.gather_features(neighbours.indices))
        distances = np.abs(means / weights.sum(axis=1, keepdims=True) - queries).sum(axis=1)
        return np.asarray(distances / self.compute_thresholds(queries, class_codes))

    def compute_thresholds(
        self, queries: FeatureMatrix, class_codes: LabelCodes
    ) -> NDArray[np.float64]:
        """Return the distance beyond which each of (n,) `class_codes` rejects its query."""
        rank = PARAMETERS.background_rank
        background_distances = self._background_index.distances(
            queries, lambda distances: np.partition(distances, rank)[:, rank].copy()
        )
        for class_code in set(class_codes.tolist()) - self._class_factors.keys():
            self._class_factors[class_code] = self._measure_class(class_code)
        class_factors = [self._class_factors[code] for code in class_codes.tolist()]
        relative_thresholds = (
            self._gain
            * np.array(class_factors)
            * (background_distances / self._base_distance) ** PARAMETERS.background_exponent
        )
        return np.asarray(self._base_distance * relative_thresholds)

    def _measure_class(self, class_code: int) -> float:
        """Return the factor that the leave-one-out distances of `class_code` give its threshold."""
        is_member = self._references.dataset.codes == class_code
        members, non_members = self._sample_features(is_member), self._sample_features(~is_member)
        queries = members[: PARAMETERS.query_sample_size]
        spread = self._compute_median_distance(queries, members) / PARAMETERS.max_uniform_fraction
        separation = self._compute_median_distance(queries, non_members)
        return float(
            min(spread, 1) ** PARAMETERS.intra_class_exponent
            * separation**PARAMETERS.inter_class_exponent
        )

    def _compute_median_distance(
        self, queries: NDArray[np.int16], candidates: NDArray[np.int16]
    ) -> float:
        """Return the median relative distance from `queries` to their nearest of `candidates`.

        A query's near duplicates, which include itself, are skipped. If no pair is left, return 1.
        """
        # NumPy, since an `L1Index` of the sample would have to be compiled.
        absolute = [np.abs(candidates - query).sum(axis=1, dtype=np.int32) for query in queries]
        distances = np.array(absolute) / self._base_distance
        is_distinct = distances > PARAMETERS.duplicate_distance_fraction
        if not is_distinct.any():
            return 1
        nearest = distances.min(axis=1, where=is_distinct, initial=np.inf)[is_distinct.any(axis=1)]
        return max(float(np.median(nearest)), PARAMETERS.min_distance_fraction)

    def _sample_features(self, mask: NDArray[np.bool_]) -> NDArray[np.int16]:
        """Return the features of a seeded sample of the references in `mask`, in random order."""
        positions = np.flatnonzero(mask)
        sample_size = min(len(positions), PARAMETERS.reference_sample_size)
        sample = np.random.default_rng(0).choice(positions, sample_size, replace=False)
        return self._references.gather_features(sample).astype(np.int16)


def _get_background_index(matcher: Matcher) -> L1Index:
    """Return the index of background doodles for this type of matcher, built on first use."""
    if (matcher_type := type(matcher)) not in _background_indexes:
        sample = doodles.load_doodles().select_rows(slice(None, None, PARAMETERS.background_stride))
        _background_indexes[matcher_type] = IndexShard.from_examples(matcher, sample).index
    return _background_indexes[matcher_type]
