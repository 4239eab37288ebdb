"""Shape's features: histograms of oriented gradients on a grid, after moment normalization.

Position, size and most of the slant are removed first, so two writers of the same form get nearly
the same 300 bytes, even where their pixels hardly overlap.
"""

import os
from functools import partial

import numpy as np

from knn_gui.core.mnist_frame import IMAGE_SIZE, Images
from knn_gui.features import gradients
from knn_gui.features.moment_normalization import NormalizationParameters, normalize_moments
from knn_gui.index import runtime
from knn_gui.index.backend import FeatureMatrix
from knn_gui.index.batching import map_batches
from knn_gui.index.cpu.vectorization import insert_optimization_barrier
from knn_gui.index.runtime import Tensor, run_kernel, tf

GRID_SIZE = 5
BIN_COUNT = 12
FEATURE_COUNT = GRID_SIZE * GRID_SIZE * BIN_COUNT

NORMALIZATION = NormalizationParameters(
    side_pixels=34, span_pixels=29.5, deslant_fraction=0.6, aspect_exponent=0.5
)
CELL_PIXELS = 5.5
_CELL_SIGMA_PIXELS = 2.3
_CELL_ENERGY_FLOOR = 0.3
_POWER_EXPONENT = 0.4
_GAIN = 52
_BATCH_SIZE = 8
"""Also for a single image: another size might round differently, and give it other features."""
_PROBE_COUNT = 32


def extract_features(images: Images) -> FeatureMatrix:
    """Return (n, 300) features of (n, 28, 28) `images`, ordered by cell row, column and bin."""
    return map_batches(partial(run_kernel, compute_histograms), images, _BATCH_SIZE)


def mirror_features(features: FeatureMatrix) -> FeatureMatrix:
    """Return the features of the horizontally flipped images, up to rounding."""
    mirrored_bins = (BIN_COUNT // 2 - np.arange(BIN_COUNT)) % BIN_COUNT
    cells = features.reshape(-1, GRID_SIZE, GRID_SIZE, BIN_COUNT)
    return cells[:, :, ::-1, mirrored_bins].reshape(features.shape)


def get_cache_key() -> bytes:
    """Return the features of a fixed probe batch, followed by the compiler's version and flags.

    The latter cover rounding differences too rare to show in the probe.
    """
    compiler = f"{tf.__version__} {runtime.is_xla_enabled} {os.getenv('XLA_FLAGS')}"
    return extract_features(_generate_probe_images()).tobytes() + compiler.encode()


def compute_histograms(images: Tensor) -> Tensor:
    """The kernel of `extract_features`."""
    dx, dy = gradients.compute_sobel_gradients(normalize_moments(images, NORMALIZATION))
    responses = gradients.bin_orientations(dx, dy, BIN_COUNT)
    centres = (np.arange(GRID_SIZE) - GRID_SIZE // 2) * CELL_PIXELS
    weights = gradients.compute_gaussian_weights(
        NORMALIZATION.offsets[1:-1], centres, _CELL_SIGMA_PIXELS
    )
    # Not a matrix product, since one of this size would wake another thread for nothing.
    pixel_rows = tf.unstack(insert_optimization_barrier(responses))
    weighted_rows = list(map(tf.multiply, weights.T[..., None, None], pixel_rows))
    cell_rows = insert_optimization_barrier(tf.add_n(weighted_rows))
    cells = tf.matmul(weights, tf.reshape(cell_rows, [GRID_SIZE * BIN_COUNT, weights.shape[1], -1]))
    cells = tf.reshape(cells, [GRID_SIZE, BIN_COUNT, GRID_SIZE, -1])

    # Partial contrast normalization lets a short stroke count for more than its length.
    relative_energy = tf.reduce_sum(cells, axis=1, keepdims=True) / _compute_mean_cell_energy(cells)
    cells *= tf.math.rsqrt(relative_energy + _CELL_ENERGY_FLOOR)
    histograms = tf.transpose(cells * BIN_COUNT / _compute_mean_cell_energy(cells), [3, 0, 2, 1])
    flat = tf.reshape(insert_optimization_barrier(histograms), [-1])
    levels = insert_optimization_barrier(tf.exp(tf.math.log(flat) * _POWER_EXPONENT) * _GAIN)
    return tf.reshape(tf.cast(tf.minimum(levels + 0.5, 255), tf.uint8), [-1, FEATURE_COUNT])


def _compute_mean_cell_energy(cells: Tensor) -> Tensor:
    return tf.reduce_sum(cells, axis=[0, 1, 2]) / GRID_SIZE**2 + 1e-9


def _generate_probe_images() -> Images:
    """Return images of seeded cubic Bézier curves, of many sizes and aspect ratios."""
    random = np.random.default_rng(0)
    offsets = random.uniform(-13, 13, (_PROBE_COUNT, 2, 4))
    controls = IMAGE_SIZE / 2 + offsets * random.uniform(0.1, 1, (_PROBE_COUNT, 2, 1))
    t = np.linspace(0, 1, 24)
    curves = controls @ np.array([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3])
    rows, columns = np.exp(-((curves[..., None] - np.arange(IMAGE_SIZE)) ** 2)).swapaxes(0, 1)
    return np.asarray(255 * (rows.mT @ columns).clip(max=1), np.uint8)
