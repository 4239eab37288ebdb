"""The base class of matchers, which turn images into uint8 features for the L1 search."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.mnist_frame import IMAGE_SIZE, Images
from knn_gui.index.backend import FeatureMatrix
from knn_gui.index.device import Device
from knn_gui.index.l1_index import Neighbours

CANDIDATE_COUNT = 31
"""Neighbours that are reranked and vote. With the query they are 32, a vector register's width."""

type ImageLookup = Callable[[NDArray[np.int32]], Images]
"""Returns the 28×28 image of each reference index, in an array of any shape."""


@dataclass
class Matcher(ABC):
    """Features and reranking always run on the CPU. `device` is for the indexes of its features."""

    device: Device
    is_nearest_only: ClassVar[bool] = True
    """Whether the default decision is plain 1-NN, with no weighted vote or rejection model."""
    grid_size: ClassVar[int] = IMAGE_SIZE
    """Cells along each side. Features are ordered by cell row, cell column and bin."""
    grid_fraction: ClassVar[float] = 1
    """The side of that grid, as a fraction of the side of a `normalize_images` image."""

    @abstractmethod
    def extract_features(self, images: Images) -> FeatureMatrix:
        """Return the (n, feature_count) features of (n, 28, 28) `images`."""

    @abstractmethod
    def get_rejection_threshold(self, example_count: int) -> float:
        """Return the distance beyond which a query resembles none of `example_count` examples."""

    def get_cache_key(self) -> bytes:
        """Return bytes that change whenever the features do; empty if caching is not worthwhile."""
        return b""

    def warm_up(self) -> None:
        """Compile the reranking, so that the first ambiguous query does not wait for it."""
        zero, blank = np.zeros((1, 1), np.int32), np.zeros((1, 28, 28), np.uint8)
        self.rerank(blank, Neighbours(zero, zero), lambda _: blank[None])

    def normalize_images(self, images: Images) -> Images:
        """Return (n, side, side) `images` as they are compared, for display."""
        return images

    def rerank(
        self, images: Images, retrieved: Neighbours, get_images: ImageLookup
    ) -> tuple[Neighbours, NDArray[np.float64]]:
        """Return the (n, c) `retrieved` neighbours in final order, and their voting distances."""
        return retrieved, retrieved.distances.astype(np.float64)
