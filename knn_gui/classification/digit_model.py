"""What is known about digits beyond the references: trajectories, rejection and non-digits."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification import non_digit_detection, rejection
from knn_gui.classification.non_digit_detection import NonDigitDetector
from knn_gui.classification.predictions import Rejection
from knn_gui.classification.trajectory_index import TrajectoryIndex, TrajectoryMatches
from knn_gui.core.mnist_frame import Images
from knn_gui.index.backend import FeatureMatrix


@dataclass(frozen=True, eq=False)
class DigitModel:
    """It is calibrated for the Shape matcher, with all of MNIST among the references."""

    trajectory_index: TrajectoryIndex
    rejection_model: rejection.RejectionModel
    non_digit_detector: NonDigitDetector

    def compute_rejection(
        self,
        images: Images,
        queries: FeatureMatrix,
        trajectories: TrajectoryMatches,
        *,
        candidate_distances: NDArray[np.int32],
        is_predicted_digit: NDArray[np.bool_],
        class_distances: NDArray[np.int32],
        is_user_match: NDArray[np.bool_],
        runner_up_fractions: NDArray[np.float64],
    ) -> Rejection:
        """Score n classified images, and identify the doodles and mirrored digits among them.

        Parameters
        ----------
        trajectories : TrajectoryMatches
            From `trajectory_index`.
        candidate_distances : array of shape (n, c)
            To the nearest references before reranking, ascending.
        is_predicted_digit : array of shape (n, 10)
            One-hot; all false where the predicted class is not a digit.
        class_distances, is_user_match : arrays of shape (n,)
            Of the nearest reference of the predicted class.
        """
        detector, parameters = self.non_digit_detector, non_digit_detection.PARAMETERS
        trajectory_distances, stroke_statistics = trajectories
        is_drawn = stroke_statistics[:, 0] > 0
        is_degenerate = rejection.is_degenerate(images)
        doodle_distances = detector.compute_doodle_distances(queries)
        # A class that is not a digit has no trajectories, and gets the farthest digit's distance.
        max_distances = trajectory_distances.max(axis=1, keepdims=True)
        features = rejection.compute_image_features(
            images, class_distances, candidate_distances, doodle_distances
        ) | rejection.compute_stroke_features(
            np.where(is_predicted_digit, trajectory_distances, max_distances).min(axis=1),
            stroke_statistics,
        )
        scores = self.rejection_model.compute_outlier_scores(features, is_drawn)
        scores = rejection.apply_score_overrides(
            scores, class_distances, is_user_match, is_degenerate
        )

        doodles, mirrored_digits = {}, {}
        is_final = is_degenerate | is_user_match & (scores <= 1)
        rows = np.flatnonzero((scores > parameters.min_outlier_score) & ~is_final).tolist()
        mirrored_distances = detector.compute_mirrored_distances(queries[rows]) if rows else ()
        for row, distances in zip(rows, mirrored_distances, strict=True):
            digit_distance, doodle_distance = candidate_distances[row, 0], doodle_distances[row]
            is_accepted = scores[row] <= 1 and is_predicted_digit[row].any()
            accepted_digit = int(is_predicted_digit[row].argmax()) if is_accepted else None
            nearest_distance = min(digit_distance, doodle_distance)
            if match := detector.match_mirrored_digit(distances, nearest_distance, accepted_digit):
                mirrored_digits[row], scores[row] = match, parameters.identified_outlier_score
            elif scores[row] > 1 and doodle_distance < digit_distance:
                doodles[row] = _, distance = detector.match_doodle(queries[row])
                doodle_score = distance / parameters.doodle_distance_scale
                scores[row] = min(
                    scores[row], max(parameters.identified_outlier_score, doodle_score)
                )

        is_torn = self.rejection_model.is_torn(runner_up_fractions, is_drawn) & (scores <= 1)
        return Rejection(scores, is_torn, doodles, mirrored_digits, features)
