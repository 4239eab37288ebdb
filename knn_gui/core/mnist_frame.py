"""MNIST's normalization: ink fits a 20×20 box, and is centred by mass in a 28×28 image."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

IMAGE_SIZE = 28
GLYPH_SIZE = 20

type Images = NDArray[np.uint8]
"""(28, 28) or (n, 28, 28) grey levels: 0 is background, 255 is ink."""

_PIXEL_COUNT = IMAGE_SIZE * IMAGE_SIZE
_COORDINATES = np.arange(IMAGE_SIZE)
_ONES = np.ones(IMAGE_SIZE, np.float32)


def centre_by_mass(images: Images) -> Images:
    """Return non-blank `images` shifted by whole pixels to centre their mass, as in MNIST.

    Each shift is clamped so that no ink leaves the image.
    """
    levels = images.reshape(-1, IMAGE_SIZE, IMAGE_SIZE).astype(np.float32)
    profiles = np.array([levels @ _ONES, _ONES @ levels], float)
    has_ink = profiles > 0
    centroids = profiles @ _COORDINATES / profiles.sum(axis=2)
    shifts = np.rint(IMAGE_SIZE / 2 - centroids).astype(np.intp)
    dy, dx = np.minimum(np.maximum(shifts, -has_ink.argmax(2)), has_ink[..., ::-1].argmax(2))
    # Only background crosses an edge, so one shift of the flattened image covers both axes.
    padded = np.zeros((len(levels), 3, _PIXEL_COUNT), np.uint8)
    padded[:, 1] = images.reshape(len(levels), -1)
    starts = (3 * np.arange(len(levels)) + 1) * _PIXEL_COUNT - dy * IMAGE_SIZE - dx
    return np.reshape(sliding_window_view(padded.ravel(), _PIXEL_COUNT)[starts], images.shape)
