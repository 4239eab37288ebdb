"""Moment normalization: resample a digit to a standard position, size and slant."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from knn_gui.index.cpu.vectorization import insert_optimization_barrier
from knn_gui.index.runtime import Tensor, tf


@dataclass(frozen=True)
class NormalizationParameters:
    side_pixels: int
    span_pixels: float
    """The length in the output of four standard deviations along the digit's longer axis."""
    deslant_fraction: float
    aspect_exponent: float
    """At 0 a narrow digit is stretched to a square. The larger it is, the narrower that stays."""

    @property
    def offsets(self) -> NDArray[np.float32]:
        """Each output pixel's distance from the centre, along one axis."""
        return np.arange(self.side_pixels, dtype=np.float32) - (self.side_pixels - 1) / 2


def normalize_moments(images: Tensor, parameters: NormalizationParameters) -> Tensor:
    """Return (y, x, n) ink levels from 0 to 1, for (n, 28, 28) uint8 `images`.

    With the images along the last axis, every later step is vectorized across them.
    """
    images = insert_optimization_barrier(tf.transpose(images, [1, 2, 0]))
    middle = images.shape[0] // 2
    y, x = np.indices(images.shape[:2], np.float32).reshape(2, -1) - middle
    levels = tf.cast(tf.reshape(images, [len(x), -1]), tf.float32)
    moments = tf.matmul(np.array([x**0, x, y, x * x, x * y, y * y]), levels)
    _, centre_x, centre_y, xx, xy, yy = tf.unstack(moments / (moments[0] + 1e-6))
    xx, xy, yy = xx - centre_x**2 + 0.1, xy - centre_x * centre_y, yy - centre_y**2 + 0.1

    slant = parameters.deslant_fraction * xy / yy
    width, height = 4 * tf.sqrt(xx - 2 * slant * xy + slant * slant * yy), 4 * tf.sqrt(yy)
    aspect_ratio = tf.minimum(width, height) / tf.maximum(width, height)
    long_span = parameters.span_pixels
    short_span = long_span * tf.sin(math.pi / 2 * aspect_ratio) ** parameters.aspect_exponent
    steps = [
        height / tf.where(width > height, short_span, long_span),
        width / tf.where(width > height, long_span, short_span),
    ]
    centre_x, centre_y, slant, step_y, step_x = tf.unstack(
        insert_optimization_barrier(tf.stack([centre_x, centre_y, slant, *steps]))
    )
    offset_y = parameters.offsets[:, None, None] * step_y
    offset_x = parameters.offsets[:, None] * step_x
    x, y = middle + centre_x + offset_x + slant * offset_y, middle + centre_y + offset_y
    return insert_optimization_barrier(_sample_bilinear(images, x, y) / 255)


def _sample_bilinear(images: Tensor, x: Tensor, y: Tensor) -> Tensor:
    """Return the float levels of (side, side, n) `images` at the points, with 0 outside."""
    side, _, image_count = images.shape
    flat = tf.reshape(insert_optimization_barrier(tf.pad(images, [[1, 2], [1, 2], [0, 0]])), [-1])
    row_stride = (side + 3) * image_count
    size = flat.shape[0] - row_stride - image_count
    # Pack each 2×2 neighbourhood into one word, since a gather costs far more than unpacking.
    starts = 0, image_count, row_stride, row_stride + image_count
    corners = (flat[start : start + size] for start in starts)
    words = tf.add_n([tf.cast(corner, tf.uint32) * 256**n for n, corner in enumerate(corners)])
    x, y = tf.clip_by_value(x + 1, 0, side + 1), tf.clip_by_value(y + 1, 0, side + 1)
    left, top = tf.floor(x), tf.floor(y)
    indices = tf.cast(top * row_stride + left * image_count, tf.int32) + tf.range(image_count)
    words = tf.gather(insert_optimization_barrier(words), insert_optimization_barrier(indices))
    a, b, c, d = (tf.cast(tf.cast(words // 256**n % 256, tf.int32), tf.float32) for n in range(4))
    upper, lower = a + (b - a) * (x - left), c + (d - c) * (x - left)
    return upper + (lower - upper) * (y - top)
