"""Invert images of dark ink on a light background that has a gradient or a printed frame."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.mnist_frame import Images

type Levels = NDArray[np.float32]

_SIDE_PER_MARGIN_PIXEL = 14
"""A frame lies within the outer 2 pixels of 28."""
_PLANE_TOLERANCE = 0.15
"""The fraction of the ink's contrast by which a background pixel may differ from the plane."""
_MIN_BACKGROUND_FRACTION = 0.9
"""The fraction of the pixels just inside the margin that must match the plane."""
_MAX_HIGHLIGHT = 0.25
"""The fraction of the ink's contrast by which any pixel may be lighter than the plane."""


def get_borders(levels: NDArray[Any]) -> NDArray[Any]:
    """Return the outermost pixels of each image, of shape (n, 4 * side - 4)."""
    return np.hstack([levels[:, 0], levels[:, -1], levels[:, 1:-1, 0], levels[:, 1:-1, -1]])


def measure_dark_ink(levels: NDArray[Any]) -> float | None:
    """Return the median contrast of the ink, or None unless most images are dark on a plane."""
    darkness = _crop_margin(_subtract_from_plane(levels))
    contrasts = darkness.max(axis=(1, 2))
    is_background = _PLANE_TOLERANCE * contrasts > np.abs(get_borders(darkness)).T
    is_dark_on_light = (is_background.mean(axis=0) >= _MIN_BACKGROUND_FRACTION) & (
        -darkness.min(axis=(1, 2)) < _MAX_HIGHLIGHT * contrasts
    )
    return float(np.median(contrasts)) if is_dark_on_light.mean() > 0.5 else None


def extract_dark_ink(levels: NDArray[Any], contrast: float) -> Images:
    """Return light ink on 0, without the frame. A darkness of `contrast` becomes 255."""
    ink = (_subtract_from_plane(levels) / contrast).clip(0, 1)
    margin = levels.shape[1] // _SIDE_PER_MARGIN_PIXEL
    is_margin = np.pad(np.zeros(levels.shape[1] - 2 * margin, bool), margin, constant_values=True)
    is_frame_row, is_frame_column = (
        is_margin & (np.median(ink, axis=axis) > _PLANE_TOLERANCE) for axis in (2, 1)
    )
    ink[is_frame_row[:, :, None] | is_frame_column[:, None]] = 0
    return np.asarray(np.rint(255 * ink), np.uint8)


def _crop_margin(levels: NDArray[Any]) -> NDArray[Any]:
    side = levels.shape[1]
    margin = side // _SIDE_PER_MARGIN_PIXEL
    return levels[:, margin : side - margin, margin : side - margin]


def _subtract_from_plane(levels: NDArray[Any]) -> Levels:
    """Return how much darker each pixel is than a plane fitted just inside the image's margin."""
    basis = np.stack([np.ones(levels.shape[1:]), *np.indices(levels.shape[1:])])
    solver = np.linalg.pinv(get_borders(_crop_margin(basis)))
    samples = get_borders(_crop_margin(levels)).astype(float)
    # Ink among the samples biases the first fit, so replace the darker ones and fit again.
    samples = np.maximum(samples, samples @ solver @ get_borders(_crop_margin(basis)))
    return np.asarray(np.tensordot(samples @ solver, basis, 1) - levels, np.float32)
