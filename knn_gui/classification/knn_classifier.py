"""The k-nearest-neighbour classifier: arrays of images in, arrays of predictions out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification import class_thresholds, voting
from knn_gui.classification.class_thresholds import ClassThresholds
from knn_gui.classification.digit_model import DigitModel
from knn_gui.classification.predictions import Predictions, Rejection
from knn_gui.classification.reference_set import ReferenceSet
from knn_gui.classification.trajectory_index import TrajectoryMatches
from knn_gui.core.examples import LabelCodes
from knn_gui.core.mnist_frame import Images
from knn_gui.core.strokes import Drawing
from knn_gui.features.matcher import CANDIDATE_COUNT
from knn_gui.index.backend import FeatureMatrix
from knn_gui.index.l1_index import Neighbours

_EPSILON = 1e-300


@dataclass(frozen=True)
class ClassifierParameters:
    torn_fraction: float = 1 / 3
    """Among built-in references with no digit model, the runner-up fraction above which a
    prediction is torn. At 1/3, the runner-up has half the predicted class's score."""
    max_handwritten_distance: int = 4000
    """The L1 distance under Shape up to which handwriting replaces a generated best match."""


PARAMETERS = ClassifierParameters()


class KnnClassifier:
    """Classifies 28×28 images by retrieval, reranking, a vote and rejection.

    Parameters
    ----------
    references : ReferenceSet
        If all are user examples, `ClassThresholds` replaces the matcher's rejection threshold.
    k : int or None
        With a `k`, the k nearest references have one vote each. With None, the matcher's default:
        1-NN, or a distance-weighted vote that ignores excluded references.
    digit_model : DigitModel, optional
        Adds pen trajectories to the vote, and replaces the matcher's rejection threshold. The
        classes of `references` must then include the digits 0 to 9.
    """

    def __init__(
        self, references: ReferenceSet, k: int | None = None, digit_model: DigitModel | None = None
    ) -> None:
        self.references, self.digit_model = references, digit_model
        self.k = k or (1 if references.matcher.is_nearest_only else None)
        self.neighbour_count = max(self.k or 1, CANDIDATE_COUNT)
        """How many neighbours are retrieved for each image."""
        metadata, classes = references.metadata, references.dataset.classes
        self.is_eligible = ~metadata.is_excluded | (self.k is not None)
        """Which references can vote and be a best match."""
        self._is_handwritten = self.is_eligible & ~metadata.is_generated
        self._distance_scale = metadata.local_scale**voting.PARAMETERS.local_scale_exponent
        self._digit_codes = np.array([classes.index(d) for d in range(10) if digit_model], np.intp)
        is_user_collection = metadata.is_user_example.all()
        self._class_thresholds = ClassThresholds(references) if is_user_collection else None

    def classify_images(self, images: Images, strokes: Sequence[Drawing] = ()) -> Predictions:
        """Return the predictions for (n, 28, 28) `images`.

        `strokes` is empty, or has the drawing of each image; a picture's drawing is empty.
        """
        references, model = self.references, self.digit_model
        strokes = strokes or [()] * len(images)
        queries = references.matcher.extract_features(images)
        retrieved = references.search_neighbours(queries, self.neighbour_count)
        neighbours, voting_distances = references.rerank_neighbours(images, retrieved)
        codes = references.dataset.codes[neighbours.indices]

        trajectories = model.trajectory_index.match_drawings(strokes) if model else None
        weights, scores = self._compute_weighted_vote(
            neighbours.indices[:, :CANDIDATE_COUNT], voting_distances, strokes, trajectories
        )
        if self.k:
            class_codes = voting.find_majority_classes(codes[:, : self.k])
        else:
            class_codes = voting.find_top_classes(scores, tie_break_codes=codes[:, 0])
        # The weighted vote decides what is torn, with a `k` too.
        runner_up_codes, runner_up_fractions = voting.find_runner_up_classes(scores, class_codes)
        if self.k:
            weights = np.zeros(codes.shape)
            weights[:, : self.k] = 1
            scores = voting.compute_class_scores(codes, weights, scores.shape[1])

        best = self._find_nearest_in_class(queries, neighbours, class_codes, self.is_eligible)
        if model and trajectories:
            rejection = model.compute_rejection(
                images,
                queries,
                trajectories,
                candidate_distances=retrieved.distances[:, :CANDIDATE_COUNT],
                is_predicted_digit=self._digit_codes == class_codes[:, None],
                class_distances=best.distances,
                is_user_match=references.metadata.is_user_example[best.indices],
                runner_up_fractions=runner_up_fractions,
            )
            if not self.k:
                self._replace_generated_matches(best, queries, neighbours, class_codes)
        elif thresholds := self._class_thresholds:
            rejection = Rejection.from_scores(
                thresholds.compute_outlier_scores(queries, neighbours, class_codes),
                runner_up_fractions > class_thresholds.PARAMETERS.torn_fraction,
            )
        else:
            threshold = references.matcher.get_rejection_threshold(len(references.dataset))
            rejection = Rejection.from_scores(
                best.distances / threshold, runner_up_fractions > PARAMETERS.torn_fraction
            )

        return Predictions(
            class_codes=class_codes,
            runner_up_codes=runner_up_codes,
            runner_up_fractions=runner_up_fractions,
            class_scores=scores,
            neighbours=neighbours,
            neighbour_weights=weights,
            best_matches=best,
            rejection=rejection,
        )

    def warm_up(self, image_count: int) -> None:
        """Compile all that classifying `image_count` images in one call may need."""
        references = self.references
        for shard in {references.shards[0], references.shards[-1]}:
            shard.index.warm_up(min(self.neighbour_count, len(shard.index)), image_count)
        self.classify_images(references.dataset.get_images(np.zeros(image_count, np.intp)))
        references.matcher.warm_up()

    def _compute_weighted_vote(
        self,
        positions: NDArray[np.int32],
        distances: NDArray[np.float64],
        strokes: Sequence[Drawing],
        trajectories: TrajectoryMatches | None,
    ) -> tuple[voting.VoteWeights, voting.VoteWeights]:
        """Return the (n, c) weights of the voters at `positions`, and (n, class_count) scores.

        Where the nearest is a user example, only user examples vote, and trajectories are ignored.
        """
        dataset = self.references.dataset
        codes = dataset.codes[positions]
        is_user_example = self.references.metadata.is_user_example[positions]
        can_vote = self.is_eligible[positions] & (is_user_example | ~is_user_example[:, :1])
        distances = np.where(can_vote, distances * self._distance_scale[positions], np.inf)
        weights = voting.compute_neighbour_weights(distances)
        scores = voting.compute_class_scores(codes, weights, len(dataset.classes))
        if trajectories and any(strokes):
            is_drawn = np.array([bool(drawing) for drawing in strokes])
            rows = np.flatnonzero(is_drawn & ~is_user_example[:, 0])
            voter_cells = np.arange(len(codes))[:, None], codes
            digit_cells, image_scores = (rows[:, None], self._digit_codes), scores[voter_cells]
            scores[digit_cells] = voting.apply_trajectory_weights(
                scores[digit_cells], trajectories.class_distances[rows]
            )
            # Each voter's weight changes by the same factor as the score of its class.
            weights = weights * scores[voter_cells] / np.maximum(image_scores, _EPSILON)
            weights /= np.maximum(weights.max(axis=1, keepdims=True), _EPSILON)
        return weights, scores

    def _find_nearest_in_class(
        self,
        queries: FeatureMatrix,
        neighbours: Neighbours,
        class_codes: LabelCodes,
        reference_mask: NDArray[np.bool_],
        max_distance: float = np.inf,
    ) -> Neighbours:
        """Return (n,) arrays: each query's nearest reference of its class in `reference_mask`.

        If none of its `neighbours` qualifies, the whole class is searched, unless they already
        extend beyond `max_distance`; the position is then -1.
        """
        dataset = self.references.dataset
        is_candidate = dataset.codes[neighbours.indices] == class_codes[:, None]
        is_candidate &= reference_mask[neighbours.indices]
        cells = np.arange(len(queries)), is_candidate.argmax(axis=1)
        distances, positions = neighbours.distances[cells], neighbours.indices[cells]
        for row in np.flatnonzero(~is_candidate[cells]):
            if neighbours.distances[row, -1] > max_distance:
                positions[row] = -1
            else:
                members = dataset.positions_by_label[dataset.classes[class_codes[row]]]
                distances[row], positions[row] = self.references.find_nearest_among(
                    queries[row], members[reference_mask[members]]
                )
        return Neighbours(distances, positions)

    def _replace_generated_matches(
        self, best: Neighbours, queries: FeatureMatrix, neighbours: Neighbours, codes: LabelCodes
    ) -> None:
        """Replace generated references in `best`, in place, by near handwriting of their class."""
        rows = np.flatnonzero(~self._is_handwritten[best.indices])
        if not len(rows):
            return
        limit = PARAMETERS.max_handwritten_distance
        row_neighbours = Neighbours(neighbours.distances[rows], neighbours.indices[rows])
        distances, positions = self._find_nearest_in_class(
            queries[rows], row_neighbours, codes[rows], self._is_handwritten, limit
        )
        is_near = (positions >= 0) & (distances <= limit)
        best.distances[rows[is_near]] = distances[is_near]
        best.indices[rows[is_near]] = positions[is_near]
