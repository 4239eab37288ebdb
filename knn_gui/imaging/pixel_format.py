"""Convert any bit depth and any transparency to opaque 8-bit greyscale or RGB."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageStat

from knn_gui.imaging.connected_components import ConnectedComponents, estimate_stroke_width
from knn_gui.imaging.morphology import dilate_image, erode_image


@dataclass(frozen=True)
class PixelFormatParameters:
    """Levels are 8-bit channel values."""

    max_low_depth_level: int = 15
    """An 8-bit image with no greater value holds data of at most 4 bits, such as a mask of 0 and 1,
    or the high bytes that Pillow keeps of 10-bit or 12-bit colour in a 16-bit file."""
    max_undershoot_fraction: float = 0.1
    """Of the maximum. Smaller negative values are resampling artefacts; larger are signed data."""
    min_hot_pixel_ratio: float = 2
    """A pixel is defective if it exceeds every pair of adjacent pixels by this factor."""
    min_opaque_alpha_fraction: float = 0.8
    """Of the greatest alpha: the least alpha of an opaque pixel."""
    max_single_colour_levels: int = 40
    """The opaque pixels have one colour if no channel has a greater range."""
    min_page_solidity: float = 0.85
    """An opaque area with this solidity is a page, not strokes."""
    min_light_level: int = 170
    """The least luminance of strokes that were drawn for a dark background."""
    min_eraser_stroke_widths: float = 3
    """Light paint that covers a square of this many stroke widths is an eraser."""
    solidity_side_pixels: int = 256
    """The size at which solidity is measured."""


PARAMETERS = PixelFormatParameters()


def convert_pixel_format(image: Image.Image) -> Image.Image:
    """Return `image`, which may have any Pillow mode, in mode L or RGB."""
    if image.mode.startswith(("I", "F")):
        return Image.fromarray(scale_to_uint8(np.asarray(image)))
    if image.has_transparency_data:
        image = _flatten_alpha(image.convert("RGBA"))
    mode = "L" if image.mode in {"1", "L"} else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    # One channel is a third of the work. `getcolors` returns None as soon as it exceeds 256.
    colours: Any = mode == "RGB" and image.getcolors()
    if colours and all(red == green == blue for _, (red, green, blue) in colours):
        image = image.getchannel(0)
    if np.max(image.getextrema()) <= PARAMETERS.max_low_depth_level:
        return Image.fromarray(scale_to_uint8(np.asarray(image)))
    return image


def scale_to_uint8(pixels: ArrayLike) -> NDArray[np.uint8]:
    """Scale `pixels` of any numeric type to 0-255. NaN becomes 0, and infinities saturate.

    The data type does not give the range: a 16-bit file may hold 10-bit data, and floats may
    overshoot 1.0. The maximum therefore becomes 255, unless it is in the upper half of 0-1 or
    0-255. Those two ranges are converted exactly, so that an MNIST image keeps its values.
    Isolated hot pixels do not count towards the maximum.
    """
    values = np.asarray(pixels, np.float32)
    is_finite = np.isfinite(values)
    minimum = float(values.min(where=is_finite, initial=0))
    maximum = float(values.max(where=is_finite, initial=0))
    if 0 < PARAMETERS.min_hot_pixel_ratio * (paired := _find_paired_maximum(values)) < maximum:
        maximum = paired
    black = minimum if -minimum > PARAMETERS.max_undershoot_fraction * maximum else 0
    white = next((limit for limit in (1, 255) if limit / 2 <= maximum <= limit), maximum)
    scaled = (values.clip(black, white) - black) / (white - black or 1) * 255
    return np.asarray(np.rint(np.nan_to_num(scaled, copy=False)), np.uint8)


def _find_paired_maximum(values: NDArray[np.float32]) -> float:
    """Return the greatest finite value that two adjacent pixels both reach, and at least 0."""
    pairs = [
        (values[1:], values[:-1]),
        (values[:, 1:], values[:, :-1]),
        (values[1:, 1:], values[:-1, :-1]),
        (values[1:, :-1], values[:-1, 1:]),
    ]
    minima = (np.minimum(*pair) for pair in pairs)
    return max(float(levels.max(where=np.isfinite(levels), initial=0)) for levels in minima)


def _flatten_alpha(image: Image.Image) -> Image.Image:
    """Return an opaque image in which the writing of the RGBA `image` has contrast."""
    alpha, colours = image.getchannel("A"), image.convert("RGB")
    ((min_alpha, max_alpha),) = ImageStat.Stat(alpha).extrema
    if min_alpha == max_alpha:
        return colours
    min_opaque_alpha = PARAMETERS.min_opaque_alpha_fraction * max_alpha
    opaque_mask = alpha.point(lambda value: 255 * (value >= min_opaque_alpha))
    statistics = ImageStat.Stat(colours, opaque_mask)
    if np.ptp(statistics.extrema, axis=1).max() <= PARAMETERS.max_single_colour_levels:
        # Strokes of one colour: alpha is the foreground, whatever that colour is.
        return alpha
    if _compute_solidity(opaque_mask) >= PARAMETERS.min_page_solidity:
        # A page, possibly rotated: extend its colour, so that its outline is not foreground.
        background = tuple(statistics.median)
    elif _find_min_luminance(colours, opaque_mask) >= PARAMETERS.min_light_level:
        # Only light strokes, which were drawn for a dark background.
        return alpha
    else:
        # Dark strokes were drawn for a white background, on which white paint is invisible.
        background = (255, 255, 255)
        _darken_light_strokes(colours, np.asarray(alpha), np.asarray(opaque_mask) > 0)
    return Image.composite(colours, Image.new("RGB", image.size, background), alpha)


def _darken_light_strokes(
    colours: Image.Image, alpha: NDArray[np.uint8], is_opaque: NDArray[np.bool_]
) -> None:
    """Give light strokes the colour of the dark ones, unless they are an eraser's.

    An eraser touches dark ink, or is much wider than it. Paint on a layer whose alpha is locked
    also changes the colour of transparent pixels, which then count towards its width.
    """
    is_light = np.asarray(colours.convert("L")) >= PARAMETERS.min_light_level
    if not (is_light & is_opaque).any():
        return
    is_dark, is_transparent = is_opaque & ~is_light, alpha == 0
    has_light_canvas = 2 * (is_light & is_transparent).sum() > is_transparent.sum()
    is_paint = is_light & ~is_transparent if has_light_canvas else is_light
    eraser_width = round(PARAMETERS.min_eraser_stroke_widths * estimate_stroke_width(is_dark))
    is_erasing = dilate_image(is_dark, 3) | erode_image(is_paint, eraser_width)
    paint = ConnectedComponents.from_mask(is_paint)
    is_stroke = paint.map_to_pixels(paint.compute_means(is_erasing) == 0)
    dark_colour = tuple(ImageStat.Stat(colours, Image.fromarray(is_dark)).median)
    colours.paste(dark_colour, mask=Image.fromarray(is_stroke))


def _find_min_luminance(image: Image.Image, mask: Image.Image) -> int:
    return ImageStat.Stat(image.convert("L"), mask).extrema[0][0]


def _compute_solidity(mask: Image.Image) -> float:
    """Return the area of `mask`, divided by its area with the gaps in rows and columns filled.

    The result is 1 for a convex region at any rotation, and much less for handwriting.
    """
    side = PARAMETERS.solidity_side_pixels
    sample = np.asarray(mask.resize((side, side), Image.Resampling.BOX, mask.getbbox()))
    filled = np.maximum(_fill_column_gaps(sample), _fill_column_gaps(sample.T).T)
    return float(sample.sum() / max(filled.sum(), 1))


def _fill_column_gaps(mask: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.minimum(np.maximum.accumulate(mask), np.maximum.accumulate(mask[::-1])[::-1])
