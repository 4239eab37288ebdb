"""A conversion of square images to uint8 that is fitted once, and then treats every image alike.

`normalization` inspects each set anew, so its result for an image depends on the rest of the set.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.mnist_frame import IMAGE_SIZE, Images
from knn_gui.datasets.normalization import MAX_SIDE, MIN_SIDE, fit_to_box, get_square_side
from knn_gui.datasets.uneven_background import get_borders
from knn_gui.errors import InputError

_BATCH_PIXELS = 2_000_000
_MAX_MAGNITUDE_RATIO = 200
"""Just below 255, the ratio between the scales 0–1, 0–255 and 0–65,535."""


@dataclass(frozen=True)
class ImageScaling:
    """Maps a value to the level `(value - minimum) * gain`, rounded and clipped to 0–255."""

    side: int
    minimum: float
    maximum: float
    gain: float
    is_inverted: bool
    keeps_pixels: bool
    """If false, images also become 28×28 and light on dark."""

    @classmethod
    def from_pixels(cls, pixels: NDArray[Any], keeps_pixels: bool) -> Self:
        """Fit to `pixels`, of shape (n, side²). Integers within 255 of each other stay exact."""
        if not (side := get_square_side(pixels.shape[1])):
            raise InputError(
                f"X must hold square images with a side from {MIN_SIDE} to {MAX_SIDE:,}, not"
                f" n_features = {pixels.shape[1]}"
            )
        minimum, maximum = float(pixels.min()), float(pixels.max())
        sample = pixels[:: max(pixels.size // _BATCH_PIXELS, 1)].astype(float)
        gain = 255 / (maximum - minimum or 255)
        if gain > 1 and not (sample % 1).any():
            gain //= 1
        has_light_border = get_borders(sample.reshape(-1, side, side)).mean() > max(
            sample.mean(), (minimum + maximum) / 2
        )
        is_inverted = bool(has_light_border) and not keeps_pixels
        return cls(side, minimum, maximum, gain, is_inverted, keeps_pixels)

    def validate_scale(self, pixels: NDArray[Any]) -> None:
        """Raise `InputError` if `pixels` are on another scale than those that were fitted."""
        minimum, maximum = float(pixels.min()), float(pixels.max())
        smaller, larger = sorted([max(-minimum, maximum), max(-self.minimum, self.maximum)])
        if 0 < smaller * _MAX_MAGNITUDE_RATIO < larger:
            raise InputError(
                f"X ranges from {minimum:g} to {maximum:g}, but the training images from"
                f" {self.minimum:g} to {self.maximum:g}; scale both alike"
            )

    def convert_pixels(self, pixels: NDArray[Any]) -> Images:
        """Return a new array of the images in the rows of `pixels`."""
        batch_size = max(_BATCH_PIXELS // self.side**2, 1)
        batches = np.split(pixels, range(batch_size, len(pixels), batch_size))
        return np.concatenate(list(map(self._convert_batch, batches)))

    def _convert_batch(self, pixels: NDArray[Any]) -> Images:
        if pixels.dtype != np.uint8 or (self.minimum, self.gain) != (0, 1):
            pixels = np.rint((pixels - self.minimum) * self.gain).clip(0, 255).astype(np.uint8)
        images = (~pixels if self.is_inverted else pixels).reshape(-1, self.side, self.side)
        if self.keeps_pixels or self.side == IMAGE_SIZE:
            return images
        return np.array(list(map(fit_to_box, images)))
