"""Compares pen trajectories with generated ones of each digit, since MNIST has no strokes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.examples import PAGE_SIZE
from knn_gui.core.strokes import Drawing
from knn_gui.datasets import built_in
from knn_gui.features import trajectory
from knn_gui.index.device import Device
from knn_gui.index.l1_index import L1Index

TRAJECTORIES_FILE = "styles/pen-paths-idx2-ubyte.gz"
"""A row of features per generated trajectory, sorted by digit, with equally many of each."""


@dataclass(frozen=True)
class TrajectoryIndexParameters:
    neighbour_count: int = 3
    """How many of a digit's nearest trajectories are averaged."""


PARAMETERS = TrajectoryIndexParameters()


class TrajectoryMatches(NamedTuple):
    class_distances: NDArray[np.float64]
    """(n, 10): 1 plus the mean distance to each digit's nearest, or 1 for an empty drawing."""
    stroke_statistics: NDArray[np.float64]
    """(n, 2): the stroke count and the total stroke length, or zeros for an empty drawing."""


class TrajectoryIndex:
    def __init__(self, device: Device) -> None:
        row_shape = (trajectory.TRAJECTORY_FEATURE_COUNT,)
        features = built_in.read_idx_resource(TRAJECTORIES_FILE, row_shape)
        self._index = L1Index(features, device, capacity=PAGE_SIZE)

    def match_drawings(self, drawings: Sequence[Drawing]) -> TrajectoryMatches:
        distances = np.ones((len(drawings), len(built_in.DIGIT_LABELS)))
        statistics = np.zeros((len(drawings), 2))
        if rows := [row for row, strokes in enumerate(drawings) if strokes]:
            features, statistics[rows] = trajectory.measure_trajectories(
                [drawings[r] for r in rows]
            )
            distances[rows] += self._index.distances(features, _take_class_minima).mean(axis=2)
        return TrajectoryMatches(distances, statistics)


def _take_class_minima(distances: NDArray[np.int32]) -> NDArray[np.int32]:
    """Return the (n, 10, neighbour_count) smallest distances of each digit, unordered."""
    count = PARAMETERS.neighbour_count
    by_digit = distances.reshape(len(distances), len(built_in.DIGIT_LABELS), -1)
    return np.partition(by_digit, count - 1)[..., :count].copy()
