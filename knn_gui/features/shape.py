"""The Shape matcher: retrieval by gradient histograms, and reranking by an elastic distance."""

import math
from typing import override

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.mnist_frame import Images
from knn_gui.features import gradient_histograms
from knn_gui.features.elastic_distance import compute_elastic_distances
from knn_gui.features.gradient_histograms import CELL_PIXELS, GRID_SIZE, NORMALIZATION
from knn_gui.features.matcher import ImageLookup, Matcher
from knn_gui.features.moment_normalization import normalize_moments
from knn_gui.index.backend import FeatureMatrix
from knn_gui.index.l1_index import Neighbours
from knn_gui.index.runtime import Tensor, run_kernel, tf

# The rejection threshold is base + scale * example_count ** exponent: with few examples, even the
# right one is far away.
_THRESHOLD_BASE, _THRESHOLD_SCALE, _THRESHOLD_EXPONENT = 4000, 3800, -0.22
_RETRIEVAL_WEIGHT = 0.25
"""The retrieval distance's exponent in the geometric mean by which a neighbour votes."""


class Shape(Matcher):
    is_nearest_only = False
    grid_size = GRID_SIZE
    grid_fraction = GRID_SIZE * CELL_PIXELS / NORMALIZATION.side_pixels

    @override
    def extract_features(self, images: Images) -> FeatureMatrix:
        return gradient_histograms.extract_features(images)

    @override
    def get_rejection_threshold(self, example_count: int) -> float:
        return _THRESHOLD_BASE + _THRESHOLD_SCALE * math.pow(example_count, _THRESHOLD_EXPONENT)

    @override
    def get_cache_key(self) -> bytes:
        return gradient_histograms.get_cache_key()

    @override
    def normalize_images(self, images: Images) -> Images:
        return run_kernel(_normalize_for_display, images)

    @override
    def rerank(
        self, images: Images, retrieved: Neighbours, get_images: ImageLookup
    ) -> tuple[Neighbours, NDArray[np.float64]]:
        coarse = retrieved.distances
        elastic = np.minimum(
            compute_elastic_distances(images, get_images(retrieved.indices)), coarse
        )
        voting = coarse**_RETRIEVAL_WEIGHT * elastic ** (1 - _RETRIEVAL_WEIGHT)
        order = np.lexsort((retrieved.indices, elastic))
        elastic, indices = (np.take_along_axis(a, order, 1) for a in (elastic, retrieved.indices))
        # Rescale to the retrieval's range, so that they stay comparable with all other distances.
        offsets, coarse_range = elastic - elastic[:, :1], coarse[:, -1:] - coarse[:, :1]
        rescaled = -(-offsets * coarse_range // offsets[:, -1:].clip(min=1))
        return Neighbours(coarse[:, :1] + rescaled, indices), np.take_along_axis(voting, order, 1)


def _normalize_for_display(images: Tensor) -> Tensor:
    """Return (n, side, side) uint8 normalized images, with contrast raised to undo the blur."""
    levels = 2 * tf.transpose(normalize_moments(images, NORMALIZATION), [2, 0, 1]) - 0.4
    return tf.cast(tf.clip_by_value(levels, 0, 1) * 255, tf.uint8)
