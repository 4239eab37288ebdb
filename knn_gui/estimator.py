"""A scikit-learn classifier of images, on the same `KnnClassifier` as the window."""

import math
from collections.abc import Callable
from numbers import Integral
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from knn_gui.classification.knn_classifier import KnnClassifier
from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.core.examples import ExampleBatch, parse_label
from knn_gui.core.mnist_frame import Images
from knn_gui.core.options import SearchOptions
from knn_gui.datasets.image_scaling import ImageScaling
from knn_gui.errors import InputError
from knn_gui.features import load_matcher
from knn_gui.features.matcher import CANDIDATE_COUNT
from knn_gui.index.device import select_device
from knn_gui.system.parallel import map_parallel

_BATCH_SIZE = 512


class NeighboursClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Classifies square images by their nearest training images under L1 distance.

    `X` has shape (n, side, side) or (n, side²), with a side from 8 to 1,024. `fit` learns the range
    of its values, which is quantized to 256 levels; later values outside it are clipped, and
    a later `X` that is 200 times larger or smaller raises `ValueError`.

    Parameters
    ----------
    matcher : {"shape", "pixels"}, default "shape"
        Compare gradient orientation histograms, or raw pixels.
    k : int, optional
        How many neighbours have one vote each, from 1 to 1,000. A tied vote goes to the nearer
        class. By default, Shape weights 31 neighbours by distance, and Pixels takes the nearest.
    device : {"auto", "cpu", "gpu"}, default "auto"
        Where the search runs. The results are the same.

    Attributes
    ----------
    classes_ : array of shape (class_count,)
        The sorted distinct labels, which are the columns of `predict_proba`.
    n_features_in_ : int
        The number of pixels in an image.

    Examples
    --------
    >>> images = np.stack([np.eye(8), np.eye(8)[::-1]])
    >>> NeighboursClassifier().fit(images, ["falling", "rising"]).predict(images[1:]).tolist()
    ['rising']
    """

    def __init__(self, matcher: str = "shape", k: int | None = None, device: str = "auto") -> None:
        self.matcher, self.k, self.device = matcher, k, device

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Index the images `X`, whose labels `y` may be of any type that can be sorted."""
        # If this fit raises, no mixture of it and an earlier fit may remain usable.
        for name in ("_classifier", "_images"):
            self.__dict__.pop(name, None)
        self._options = SearchOptions(self.matcher, self.k)
        pixels, labels = validate_data(self, _flatten_images(X), y)
        check_classification_targets(labels)
        if self.k and self.k > len(pixels):
            raise InputError(f"k is {self.k}, but X has only n_samples = {len(pixels)}")
        self._scaling = ImageScaling.from_pixels(pixels, keeps_pixels=self.matcher == "pixels")
        self.classes_, codes = np.unique(labels, return_inverse=True)
        self._images, self._codes = self._scaling.convert_pixels(pixels), codes.astype(np.int32)
        self._classifier = self._build_classifier(self.device)
        return self

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Return the label of each image in `X`."""
        codes = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[codes])

    def predict_proba(self, X: ArrayLike) -> NDArray[np.float64]:
        """Return each class's fraction of the vote, of shape (n, class_count)."""

        def compute_fractions(images: Images) -> NDArray[np.float64]:
            predictions = self._classifier.classify_images(images)
            scores = predictions.class_scores
            fractions = scores / scores.sum(axis=1, keepdims=True)
            # The smallest increment makes the winner of a tied vote the row's argmax.
            winners = np.arange(len(images)), predictions.class_codes
            fractions[winners] = np.nextafter(fractions[winners], 1)
            return fractions

        return _map_batches(compute_fractions, self._convert_queries(X))

    def kneighbors(
        self,
        X: ArrayLike | None = None,
        n_neighbors: int | None = None,
        return_distance: bool = True,
    ) -> tuple[NDArray[np.float64], NDArray[np.intp]] | NDArray[np.intp]:
        """Return the (n, n_neighbors) distances and indices of the nearest training images.

        They are nearest first, with ties to the lowest index. `n_neighbors` defaults to the number
        that vote. With no `X`, each training image is a query, and is not its own neighbour.
        Pixels' distances are in the units of `X`.
        """
        check_is_fitted(self)
        images, self_count = (self._images, 1) if X is None else (self._convert_queries(X), 0)
        max_count, count = len(self._images) - self_count, n_neighbors
        if count is None:
            count = min(self._classifier.k or CANDIDATE_COUNT, max_count)
        if not (isinstance(count, Integral) and 1 <= int(count) <= max_count):
            raise InputError(f"n_neighbors must be an integer from 1 to {max_count}, not {count!r}")
        references = self._classifier.references

        def find_neighbours(batch: Images) -> NDArray[np.int32]:
            retrieved = references.search_neighbours(
                references.matcher.extract_features(batch),
                max(int(count) + self_count, self._classifier.neighbour_count),
            )
            return np.stack(references.rerank_neighbours(batch, retrieved)[0], axis=2)

        pairs = _map_batches(find_neighbours, images)
        if X is None:
            is_self = pairs[..., 1] == np.arange(len(pairs))[:, None]
            pairs = np.take_along_axis(pairs, is_self.argsort(stable=True)[..., None], axis=1)
        distances, indices = pairs[:, :count, 0], pairs[:, :count, 1].astype(np.intp)
        gain = self._scaling.gain if self._scaling.keeps_pixels else 1.0
        return (distances / gain, indices) if return_distance else indices

    def __getstate__(self) -> dict[str, Any]:
        state = super().__getstate__()
        return {name: value for name, value in state.items() if name != "_classifier"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if "_images" in state:
            # A pickle from a machine with a GPU must load on one without.
            self._classifier = self._build_classifier("cpu" if self.device == "cpu" else "auto")

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_classifier")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.three_d_array = True
        return tags

    def _build_classifier(self, device: str) -> KnnClassifier:
        matcher = load_matcher(self._options.matcher, select_device(device))
        classes, indices = range(len(self.classes_)), np.arange(len(self._images))
        examples = ExampleBatch(
            "training", indices, tuple(map(parse_label, classes)), self._codes, self._images
        )
        references = ReferenceSet([IndexShard.from_examples(matcher, examples)])
        classifier = KnnClassifier(references, self._options.k)
        if matcher.is_nearest_only and classifier.k:
            # Further neighbours serve only reranking and rejection, and slow the search.
            classifier.neighbour_count = classifier.k
        return classifier

    def _convert_queries(self, X: ArrayLike) -> Images:
        check_is_fitted(self)
        pixels = validate_data(self, _flatten_images(X), reset=False)
        self._scaling.validate_scale(pixels)
        return self._scaling.convert_pixels(pixels)


def _flatten_images(images: Any) -> Any:
    """Return (n, side, side) `images` as rows, and any other input unchanged, for validation."""
    if isinstance(images, list | tuple):
        images = np.asarray(images)
    shape: tuple[int, ...] = getattr(images, "shape", ())
    if len(shape) < 3:
        return images
    if shape[1:].count(math.isqrt(pixel_count := math.prod(shape[1:]))) != 2:
        raise InputError(f"X must hold square images with one channel, not shape {tuple(shape)}")
    return np.reshape(np.asarray(images), (shape[0], pixel_count))


def _map_batches(function: Callable[[Images], NDArray[Any]], images: Images) -> NDArray[Any]:
    batches = np.split(images, range(_BATCH_SIZE, len(images), _BATCH_SIZE))
    return np.concatenate(list(map_parallel(function, batches)))
