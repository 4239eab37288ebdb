"""Identifies what a poorly matching image is instead of a digit: a doodle or a mirrored digit."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification import voting
from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.features import gradient_histograms
from knn_gui.index.backend import FeatureMatrix

_SYMMETRIC_DIGITS = (0, 8)


@dataclass(frozen=True)
class NonDigitParameters:
    min_outlier_score: float = 0.74
    """Only images that score above this are tested."""
    mirror_sample_size: int = 5340
    """MNIST examples that mirrored queries are compared with. With the same fraction of the
    generated digits, they just fit in `PAGE_SIZE`."""
    max_mirror_distance_ratio: float = 0.97
    """Relative to the nearest digit or doodle. It is near 1 because the nearest of a sample is
    already farther than the nearest of all."""
    identified_outlier_score: float = 1.05
    """The score of an identified non-digit: rejected, but low so that it is not segmented."""
    doodle_distance_scale: int = 3400
    """A doodle's score is its L1 distance over this, if that is above the identified score."""


PARAMETERS = NonDigitParameters()


class NonDigitDetector:
    """Searches `doodles`, and searches a sample of `digits` with mirrored queries."""

    def __init__(self, doodles: IndexShard, digits: IndexShard) -> None:
        self.doodles, self.digits = ReferenceSet([doodles]), ReferenceSet([digits])

    def compute_doodle_distances(self, queries: FeatureMatrix) -> NDArray[np.int32]:
        """Return the (n,) distances to the nearest doodle."""
        return self.doodles.shards[0].index.distances(queries, partial(np.min, axis=1))

    def compute_mirrored_distances(self, queries: FeatureMatrix) -> NDArray[np.int32]:
        """Return the distances from each query, flipped horizontally, to each of `digits`."""
        return self.digits.compute_distances(gradient_histograms.mirror_features(queries))

    def match_mirrored_digit(
        self,
        mirrored_distances: NDArray[np.int32],
        unmirrored_distance: int,
        accepted_digit: int | None,
    ) -> tuple[int, int] | None:
        """Return the position in `digits` and the distance of one query's mirrored match.

        Return None unless it is clearly nearer than `unmirrored_distance`, and is neither a
        symmetric digit nor `accepted_digit`, the digit that the unmirrored query is accepted as.
        """
        if mirrored_distances.min() >= PARAMETERS.max_mirror_distance_ratio * unmirrored_distance:
            return None
        position, distance = _find_best_match(self.digits, mirrored_distances)
        digit = self.digits.dataset.get_example(position).label
        return None if digit in (*_SYMMETRIC_DIGITS, accepted_digit) else (position, distance)

    def match_doodle(self, query: FeatureMatrix) -> tuple[int, int]:
        """Return the position in `doodles` and the distance of one query's best match."""
        return _find_best_match(self.doodles, self.doodles.compute_distances(query[None])[0])


def _find_best_match(references: ReferenceSet, distances: NDArray[np.int32]) -> tuple[int, int]:
    """Return the position and distance of the nearest reference of the weighted vote's class."""
    codes, class_count = references.dataset.codes, len(references.dataset.classes)
    weights = voting.compute_neighbour_weights(distances[None].astype(np.float64))
    class_code = voting.compute_class_scores(codes[None], weights, class_count).argmax()
    class_positions = np.flatnonzero(codes == class_code)
    position = int(class_positions[distances[class_positions].argmin()])
    return position, int(distances[position])
