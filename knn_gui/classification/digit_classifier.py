"""Presents the arrays of a `KnnClassifier` as `Digit`, `Match` and `Ranking` objects."""

import time
import weakref
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import batched

import numpy as np
from numpy.typing import NDArray

from knn_gui.classification.knn_classifier import KnnClassifier
from knn_gui.classification.predictions import Predictions
from knn_gui.core.digit import Digit, Match
from knn_gui.core.examples import ExampleKey, Label
from knn_gui.core.mnist_frame import IMAGE_SIZE, Images
from knn_gui.core.results import Ranking
from knn_gui.core.strokes import Drawing
from knn_gui.index.l1_index import Neighbours

EXPLAINED_NEIGHBOUR_COUNT = 16
_MIN_LISTED_SCORE_FRACTION = 0.005
_SCAN_BATCH_SIZE = 32


class DigitClassifier:
    def __init__(self, knn: KnnClassifier) -> None:
        self.knn, self.references, self.k = knn, knn.references, knn.k
        self.search_seconds = 0.0
        """How long the latest uncached `explain_image` took to classify."""
        # While one digit of a number is being drawn, the others need no new search.
        # A bound method would make a reference cycle, and delay freeing the indexes.
        explain = partial(DigitClassifier._explain_bytes, weakref.proxy(self))
        self._explain_cached = lru_cache(maxsize=128)(explain)

    def classify_images(self, images: Images, strokes: Sequence[Drawing] = ()) -> list[Digit]:
        """Return a digit per image, whose neighbours are the k nearest, or only the nearest."""
        predictions = self.knn.classify_images(images, strokes)
        ranks = self._rank_best_matches(images, predictions)
        return [self._build_digit(images[n], predictions, n, rank) for n, rank in enumerate(ranks)]

    def explain_image(self, image: Images, strokes: Drawing = ()) -> Digit:
        """Return the same digit, with more neighbours, their weights and the class scores."""
        stroke_bytes = (np.asarray(stroke, float).tobytes() for stroke in strokes)
        return self._explain_cached(image.tobytes(), *stroke_bytes)

    def rank_references(self, image: Images, omitted_key: ExampleKey | None) -> Ranking:
        """Return all references but `omitted_key`: the reranked ones, then the rest by distance."""
        dataset = self.references.dataset
        distances, sort_keys = self._compute_all_distances(image)
        order = Neighbours.from_unsorted(sort_keys, np.arange(len(sort_keys))).indices
        if omitted_key and (omitted_position := dataset.find_position(*omitted_key)) is not None:
            order = order[order != omitted_position]
        return Ranking(dataset, order, image, distances)

    def find_nearest_per_class(self, image: Images) -> list[Match]:
        """Return the nearest eligible reference of each class.

        This is a full scan, because a lower bound prunes little of a distant class.
        """
        distances, sort_keys = self._compute_all_distances(image)
        eligible_keys = np.where(self.knn.is_eligible, sort_keys, np.iinfo(np.int32).max)
        groups = self.references.dataset.positions_by_label.values()
        positions = [int(group[eligible_keys.take(group).argmin()]) for group in groups]
        return [self._get_match(p, distances.item(p), _get_rank(sort_keys, p)) for p in positions]

    def _compute_all_distances(self, image: Images) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Return every reference's reranked distance, and a key that sorts it into its rank."""
        references = self.references
        (distances,) = references.compute_distances(
            references.matcher.extract_features(image[None])
        )
        count = min(self.knn.neighbour_count, len(distances))
        candidates = np.flatnonzero(distances <= np.partition(distances, count - 1)[count - 1])
        retrieved = Neighbours.from_unsorted(distances[candidates][None], candidates[None])
        reranked, _ = references.rerank_neighbours(image[None], retrieved.take_nearest(count))
        distances[reranked.indices[0]] = reranked.distances[0]
        sort_keys = distances.copy()
        sort_keys[reranked.indices[0]] = np.arange(-count, 0)
        return distances, sort_keys

    def _rank_best_matches(self, images: Images, predictions: Predictions) -> list[int]:
        """Return each best match's rank. One that lies beyond the neighbours takes a full scan."""
        references, positions = self.references, predictions.best_matches.indices
        is_best = predictions.neighbours.indices == positions[:, None]
        ranks = is_best.argmax(axis=1) + 1
        for rows in batched(np.flatnonzero(~is_best.any(axis=1)), _SCAN_BATCH_SIZE, strict=False):
            queries = references.matcher.extract_features(images[list(rows)])
            # Reranking permutes only the neighbours, so it changes no rank beyond them.
            for row, distances in zip(rows, references.compute_distances(queries), strict=True):
                ranks[row] = _get_rank(distances, positions[row])
        return list(map(int, ranks))

    def _explain_bytes(self, image_bytes: bytes, *stroke_bytes: bytes) -> Digit:
        image = np.frombuffer(image_bytes, np.uint8).reshape(IMAGE_SIZE, IMAGE_SIZE)
        strokes = tuple(np.frombuffer(stroke).reshape(-1, 2) for stroke in stroke_bytes)
        start_time = time.perf_counter()
        predictions = self.knn.classify_images(image[None], [strokes])
        self.search_seconds = time.perf_counter() - start_time
        (rank,) = self._rank_best_matches(image[None], predictions)
        return self._build_digit(image, predictions, 0, rank, is_explained=True)

    def _build_digit(
        self,
        image: Images,
        predictions: Predictions,
        row: int,
        best_rank: int,
        is_explained: bool = False,
    ) -> Digit:
        references, rejection = self.references, predictions.rejection
        best_distance, best_position = (array.item(row) for array in predictions.best_matches)
        best = self._get_match(best_position, best_distance, best_rank)
        count = max(self.k or 1, EXPLAINED_NEIGHBOUR_COUNT if is_explained else 1)
        neighbours = tuple(
            best if column + 1 == best_rank else self._get_neighbour(predictions, row, column)
            for column in range(min(count, len(references.dataset)))
        )
        weights = predictions.neighbour_weights[row, :count].tolist() if is_explained else ()
        perhaps = doodle = mirrored = None
        if rejection.is_torn[row]:
            perhaps = references.dataset.classes[predictions.runner_up_codes[row]]
        if model := self.knn.digit_model:
            if row in rejection.doodles:
                doodle = model.non_digit_detector.doodles.get_match(*rejection.doodles[row])
            if row in rejection.mirrored_digits:
                digits = model.non_digit_detector.digits
                mirrored = digits.get_match(*rejection.mirrored_digits[row])
        return Digit(
            image,
            neighbours,
            best,
            rejection.outlier_scores.item(row),
            perhaps,
            resembles=doodle,
            mirrored=mirrored,
            nearer_generated=self._find_nearer_generated(predictions, row, best),
            class_scores=self._list_class_scores(predictions, row) if is_explained else (),
            neighbour_weights=tuple(weights),
        )

    def _find_nearer_generated(
        self, predictions: Predictions, row: int, best: Match
    ) -> Match | None:
        """Return the first eligible generated neighbour with `best`'s label that precedes it."""
        if best.rank == 1 or best.generated:
            return None
        positions = predictions.neighbours.indices[row, : best.rank]
        mask = self.references.metadata.is_generated[positions] & self.knn.is_eligible[positions]
        mask &= self.references.dataset.codes[positions] == predictions.class_codes[row]
        return self._get_neighbour(predictions, row, int(mask.argmax())) if mask.any() else None

    def _get_neighbour(self, predictions: Predictions, row: int, column: int) -> Match:
        distance, position = (array.item(row, column) for array in predictions.neighbours)
        return self._get_match(position, distance, column + 1)

    def _get_match(self, position: int, distance: int, rank: int) -> Match:
        return Match.from_example(self.references.dataset.get_example(position), distance, rank)

    def _list_class_scores(
        self, predictions: Predictions, row: int
    ) -> tuple[tuple[Label, float], ...]:
        """Return the labels with their scores, highest first and the predicted label before ties.

        With a `k` the scores are counts. Without, they sum to 1, and negligible ones are omitted.
        """
        dataset, scores = self.references.dataset, predictions.class_scores[row]
        if self.k:
            voter_codes = dataset.codes[predictions.neighbours.indices[row, : self.k]]
            codes, scores = list(dict.fromkeys(voter_codes.tolist())), scores.astype(int)
        else:
            codes = np.flatnonzero(scores >= _MIN_LISTED_SCORE_FRACTION * scores.sum()).tolist()
            scores = scores / scores[codes].sum()
        codes.sort(key=lambda code: (-scores[code], code != predictions.class_codes[row]))
        return tuple((dataset.classes[code], scores.item(code)) for code in codes)


def _get_rank(sort_keys: NDArray[np.int32], position: int) -> int:
    """Return the rank of `position` in `sort_keys`, from 1. The lower position wins a tie."""
    before, key, after = sort_keys[:position], sort_keys[position], sort_keys[position:]
    return 1 + int(np.count_nonzero(before <= key) + np.count_nonzero(after < key))
