"""Convert square images of any size, polarity and value range to 28×28 uint8, light on dark.

Each decision is made once for the whole set, except for an image that clearly has the opposite
polarity, or only 0 and 1. A set that is already in that form is unchanged, whether or not its
images have a margin.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.mnist_frame import GLYPH_SIZE, IMAGE_SIZE, Images, centre_by_mass
from knn_gui.datasets.uneven_background import extract_dark_ink, get_borders, measure_dark_ink
from knn_gui.errors import InputError, Message

MIN_SIDE, MAX_SIDE = 8, 1024

_NOMINAL_SCALES = (1, 255, 65535)
_BATCH_PIXELS = 2_000_000
"""How many pixels are inspected for a background, and converted at a time."""
_BACKGROUND_TOLERANCE = 0.15
"""The fraction of an image's range by which a background pixel may differ from the median."""
_MIN_BACKGROUND_FRACTION = 0.6
"""The fraction of border pixels, and of corner pixels, that must match the background."""
_MAX_IGNORED_FLOOR = 0.04
"""A background within this fraction of the range from 0 is noise, and is not subtracted."""
_MAX_OVERSHOOT = 1.5
"""Values up to this multiple of the scale are clipped, since interpolation produces them."""
_MAX_PEAK_RATIO = 4
"""A set is not stretched to a peak that is more than this multiple of the median image's."""
_MIN_OPPOSITE_BORDER = 0.75
"""An image has the opposite polarity if its border is this far towards the set's ink."""
_MAX_UNDERSHOOT = 0.2
"""In standard deviations: how far a quarter of an image may lie on the far side of its border."""


@dataclass(frozen=True)
class _Background:
    level: float
    """The median border value, in the input's units."""
    is_light: bool
    is_zero: bool
    has_undershoot: bool
    """Whether the images have large areas on the side of the background opposite to the ink."""


def get_square_side(pixel_count: int) -> int | None:
    """Return the side of a square with `pixel_count` pixels, or None if it is unsupported."""
    side = math.isqrt(pixel_count)
    return side if side * side == pixel_count and MIN_SIDE <= side <= MAX_SIDE else None


def normalize_images(
    levels: NDArray[Any], get_source: Callable[[int], str]
) -> tuple[Images, list[Message]]:
    """Return (n, 28, 28) uint8 images, and a description of each conversion that was applied.

    `levels` has shape (n, side, side) or (n, side²). `get_source` names an image in an error.
    """
    side = math.isqrt(math.prod(levels.shape[1:]))
    levels = levels.reshape(-1, side, side)
    if not len(levels):
        return np.zeros((0, IMAGE_SIZE, IMAGE_SIZE), np.uint8), []
    minima, maxima = levels.min(axis=(1, 2)).astype(float), levels.max(axis=(1, 2)).astype(float)
    for index in np.flatnonzero(~(np.maximum(-minima, maxima) < 1e30))[:1].tolist():
        raise InputError("{}: has a pixel that is not a finite number", get_source(index))

    batch_size = max(_BATCH_PIXELS // side**2, 1)
    batch_slices = [slice(start, start + batch_size) for start in range(0, len(levels), batch_size)]
    sample = levels[:: len(batch_slices)]
    background = _detect_background(sample)
    if background and _has_signed_bytes(sample, background, minima.min(), maxima.max()):
        images, conversions = normalize_images(levels.astype(np.int8).view(np.uint8), get_source)
        return images, [Message("signed bytes were read as unsigned"), *conversions]
    if background and background.has_undershoot:
        raise InputError(
            "{}: the background is not uniform, as if each pixel's mean had been subtracted; "
            "save the images without that step",
            get_source(0),
        )
    if not (background and background.is_light) and (contrast := measure_dark_ink(sample)):
        ink = np.concatenate([extract_dark_ink(levels[rows], contrast) for rows in batch_slices])
        conversions = [Message("dark on light was inverted")]
        conversions.append(Message("a gradient or a frame was removed"))
        if side == IMAGE_SIZE:
            return ink, conversions
        conversions.append(Message("{}×{} was resized to 28×28", side, side))
        return np.array(list(map(fit_to_box, ink))), conversions

    is_inverted = _find_inverted(levels, background, minima, maxima)
    offsets = _measure_offsets(levels, background, is_inverted, minima)
    peaks = np.where(is_inverted, offsets - minima, maxima - offsets)
    scale = _choose_scale(peaks, float(np.quantile(offsets, 0.5, method="lower")))
    is_binary = (minima == 0) & (maxima == 1) & (scale >= 16)
    _check_scale(levels, peaks, minima, maxima, scale, get_source)

    conversions = []
    if is_inverted.all():
        conversions.append(Message("dark on light was inverted"))
    elif is_inverted.any():
        conversions.append(
            Message("dark on light was inverted in {:,} of them", int(is_inverted.sum()))
        )
    if background and not background.is_zero and not background.is_light:
        conversions.append(Message("a background of {:g} was subtracted", background.level))
    if scale != 255 or minima.min() < 0 or maxima.max() > 255:
        conversions.append(
            Message("values from {:g} to {:g} were scaled to 0–255", minima.min(), maxima.max())
        )
    if is_binary.any():
        conversions.append(
            Message("0 and 1 were scaled to 0–255 in {:,} of them", int(is_binary.sum()))
        )
    if side != IMAGE_SIZE:
        conversions.append(Message("{}×{} was resized to 28×28", side, side))
    if levels.dtype == np.uint8 and not conversions:
        return levels, []

    gains = np.where(is_inverted, -255, 255) / np.where(is_binary, 1, scale)
    batches = (
        (levels[rows] - offsets[rows, None, None]) * gains[rows, None, None]
        for rows in batch_slices
    )
    scaled = chain.from_iterable(np.rint(batch).clip(0, 255).astype(np.uint8) for batch in batches)
    resize = fit_to_box if background else _resize_image
    resized = scaled if side == IMAGE_SIZE else map(resize, scaled)
    return np.fromiter(resized, (np.uint8, (IMAGE_SIZE, IMAGE_SIZE)), len(levels)), conversions


def is_normalized(images: Images) -> bool:
    """Return whether `normalize_images` would accept `images` and leave them unchanged."""
    try:
        return not normalize_images(images, str)[1]
    except InputError:
        return False


def _detect_background(levels: NDArray[Any]) -> _Background | None:
    """Return the set's background, or None if the images are constant or fill the frame."""
    levels = levels.astype(np.float32)
    if not len(levels := levels[np.ptp(levels, axis=(1, 2)) > 0]):
        return None
    minima, maxima = levels.min(axis=(1, 2)), levels.max(axis=(1, 2))
    borders, corners = get_borders(levels), levels[:, [0, 0, -1, -1], [0, -1, 0, -1]]
    medians, ranges = np.median(borders, axis=1), maxima - minima
    for pixels in (borders, corners):
        is_background = np.abs(pixels.T - medians) <= _BACKGROUND_TOLERANCE * ranges
        if is_background.mean() < _MIN_BACKGROUND_FRACTION:
            return None
    has_light_border = medians - minima > ranges / 2
    is_light = bool(has_light_border.mean() > 0.5)
    level = float(np.median(medians[has_light_border == is_light]))
    is_near_zero = abs(level) <= _MAX_IGNORED_FLOOR * float(np.median(ranges))
    has_undershoot = False
    if is_near_zero and np.median(minima) < 0:
        quantile = 0.75 if is_light else 0.25
        excess = np.quantile(levels, quantile, axis=(1, 2)) - np.quantile(borders, quantile, axis=1)
        undershoot = np.median(excess / levels.std(axis=(1, 2))) * (1 if is_light else -1)
        has_undershoot = bool(undershoot > _MAX_UNDERSHOOT)
    return _Background(level, is_light, is_near_zero and not is_light, has_undershoot)


def _has_signed_bytes(
    sample: NDArray[Any], background: _Background, minimum: float, maximum: float
) -> bool:
    """Return whether 128 to 255 were stored as -128 to -1, on a background of 0 or 255."""
    is_in_range = -128 <= minimum < -64 and maximum <= 127 and background.level in {0, -1}
    return is_in_range and not (sample % 1).any()


def _find_inverted(
    levels: NDArray[Any],
    background: _Background | None,
    minima: NDArray[np.float64],
    maxima: NDArray[np.float64],
) -> NDArray[np.bool_]:
    """Return which images are dark on light: as the set is, unless the border shows otherwise."""
    if not background:
        return np.zeros(len(levels), bool)
    borders = get_borders(levels).mean(axis=1, dtype=float)
    means = levels.mean(axis=(1, 2), dtype=float)
    sign, extremes = (-1, maxima) if background.is_light else (1, minima)
    is_opposite = sign * (borders - extremes) > _MIN_OPPOSITE_BORDER * (maxima - minima)
    return np.asarray((is_opposite & (sign * (borders - means) > 0)) != background.is_light)


def _measure_offsets(
    levels: NDArray[Any],
    background: _Background | None,
    is_inverted: NDArray[np.bool_],
    minima: NDArray[np.float64],
) -> NDArray[np.float64]:
    """Return the value that becomes 0 in each image."""
    if not background:
        return np.full(len(levels), minima.min() if np.median(minima) < 0 else 0.0)
    offsets = np.zeros(len(levels))
    # A quartile and not the median, because ink may cover half of one image's border.
    for rows, quantile in [(is_inverted, 0.75), (~is_inverted & (not background.is_zero), 0.25)]:
        if rows.any():
            borders = get_borders(levels)[rows].astype(np.float32)
            offsets[rows] = np.quantile(borders, quantile, axis=1)
    return offsets


def _choose_scale(peaks: NDArray[np.float64], offset: float) -> float:
    """Return the distance from the background that becomes 255.

    It is a nominal scale if the background is at one end of that scale and the median image, or
    else the strongest, spans over half of it. Otherwise it is the largest of `peaks`.
    """
    if not len(peaks := peaks[peaks > 0]):
        return 255
    for peak in (np.median(peaks), peaks.max()):
        for scale in _NOMINAL_SCALES:
            if offset in {0, scale} and scale / 2 < peak <= scale:
                return scale
    return float(peaks.max())


def _check_scale(
    levels: NDArray[Any],
    peaks: NDArray[np.float64],
    minima: NDArray[np.float64],
    maxima: NDArray[np.float64],
    scale: float,
    get_source: Callable[[int], str],
) -> None:
    """Raise for an image whose values are on a different scale from the rest of the set."""
    is_outlier = np.maximum(peaks, maxima - minima) > _MAX_OVERSHOOT * scale
    for index in np.flatnonzero(is_outlier)[:1].tolist() if scale in _NOMINAL_SCALES else []:
        raise InputError(
            "{}: pixels must be from 0 to {:g}, as in the other images, not {:g}",
            get_source(index),
            scale,
            minima[index] if -minima[index] > maxima[index] - scale else maxima[index],
        )
    if scale not in _NOMINAL_SCALES and scale > _MAX_PEAK_RATIO * np.median(peaks[peaks > 0]):
        index = int(peaks.argmax())
        raise InputError(
            "{}: its pixels range from {:g} to {:g}, unlike those of the other images",
            get_source(index),
            minima[index],
            maxima[index],
        )
    for index in np.flatnonzero((minima >= 0) & (maxima <= 1)).tolist() if scale >= 16 else []:
        if (levels[index] % 1).any():
            raise InputError(
                "{}: its pixels range from {:g} to {:g}, unlike those of the other images",
                get_source(index),
                0,
                1,
            )


def fit_to_box(image: Images) -> Images:
    """Apply MNIST's normalization: scale the ink to fit 20×20, and centre its mass in 28×28."""
    framed = np.zeros((IMAGE_SIZE, IMAGE_SIZE), np.uint8)
    rows, columns = np.nonzero(image > image.max() // 8)
    if len(rows):
        ink = image[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        height, width = (
            max(round(length * GLYPH_SIZE / max(ink.shape)), 1) for length in ink.shape
        )
        framed[:height, :width] = _resize_image(ink, (width, height))
    return centre_by_mass(framed) if framed.any() else framed


def _resize_image(image: Images, size: tuple[int, int] = (IMAGE_SIZE, IMAGE_SIZE)) -> Images:
    # Imported here because stroke files and 28×28 sets do not need Pillow.
    from PIL import Image

    return np.asarray(Image.fromarray(image).resize(size, Image.Resampling.LANCZOS))
