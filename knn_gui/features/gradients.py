"""Sobel gradients, their orientation bins, and Gaussian pooling weights."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knn_gui.index.cpu.vectorization import insert_optimization_barrier
from knn_gui.index.runtime import Tensor, tf


def compute_sobel_gradients(images: Tensor) -> tuple[Tensor, Tensor]:
    """Return dx and dy of (y, x, n) `images`, each (y, 1, x * n), without the border pixels."""
    smoothed_y = (images[:-2] + 2 * images[1:-1] + images[2:]) / 4
    smoothed_x = (images[:, :-2] + 2 * images[:, 1:-1] + images[:, 2:]) / 4
    gradients = smoothed_y[:, 2:] - smoothed_y[:, :-2], smoothed_x[2:] - smoothed_x[:-2]
    dx, dy = (tf.reshape(insert_optimization_barrier(g), [g.shape[0], 1, -1]) for g in gradients)
    return dx, dy


def bin_orientations(dx: Tensor, dy: Tensor, bin_count: int) -> Tensor:
    """Return (y, bin_count, x * n): each gradient, split between its two nearest directions."""
    bin_angle = 2 * math.pi / bin_count
    angles = np.arange(bin_count, dtype=np.float32)[:, None] * bin_angle
    min_cosine = math.cos(bin_angle)
    projections = dx * np.cos(angles) + dy * np.sin(angles)
    responses = (projections - min_cosine * tf.sqrt(dx * dx + dy * dy)) / (1 - min_cosine)
    return tf.where(responses > 0, responses, 0)


def compute_gaussian_weights(
    positions: ArrayLike, centres: ArrayLike, sigma: float
) -> NDArray[np.float32]:
    """Return (len(centres), len(positions)) weights, each 1 at its centre."""
    weights = np.exp(-((np.subtract.outer(centres, positions) / sigma) ** 2) / 2)
    return np.asarray(weights, np.float32)
