"""Background estimation: each pixel's contrast with the paper, in any colours and in shadows."""

import math
from dataclasses import dataclass
from functools import cached_property
from operator import mul

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from knn_gui.core.boxes import Box
from knn_gui.imaging.connected_components import ConnectedComponents, Mask
from knn_gui.imaging.morphology import (
    Channels,
    apply_column_median_filter,
    close_image,
    compute_morphological_gradient,
    compute_quantile,
    dilate_image,
    erode_image,
    pad_edges,
    split_channels,
)
from knn_gui.imaging.page_detection import detect_page

type ContrastMap = NDArray[np.float32]
"""(height, width). 0 is the background, and 1 the greatest possible difference from it."""


@dataclass(frozen=True)
class BackgroundParameters:
    """Levels are 8-bit channel values. A deviation is a difference from the background colour."""

    # Detection of a uniform background.
    sample_side_pixels: int = 64
    """The picture is subsampled to about this size."""
    corner_inset_divisor: int = 25
    """Corner colours are read each side's length over this from the edge, inside any frame."""
    corner_vote_divisor: float = 6
    """A corner adds one over this to the score of its colour, which is otherwise its coverage."""
    max_cropped_ink_coverage: float = 0.75
    """Bold ink covers up to this fraction of a tight crop, and can outvote the background."""
    max_dark_level: int = 128
    """Such ink is below this level in every channel."""
    colour_tolerance_levels: int = 2
    """The greatest deviation of a background pixel."""
    ink_deviation_fraction: float = 0.4
    """Of the greatest deviation. Pixels above it are ink; the other deviating ones are shaded."""
    max_shaded_fraction: float = 0.04
    """Of all pixels, in a picture with sharp edges."""
    antialiasing_allowance: float = 0.5
    """The further shaded pixels that are allowed for each ink pixel."""
    min_sharp_coverage: float = 0.1
    """The fraction of a picture with sharp edges that its background colour must cover."""
    min_coverage: float = 0.9
    """The same, for any other picture."""
    patch_deviation_levels: int = 8
    """The deviation above which a broad patch rules out a uniform background."""
    patch_side_divisor: int = 3
    """A patch is broad if it contains a square of the longer side's length over this."""
    min_solid_ink_levels: int = 150
    """A patch of greater deviation may be a cropped stroke, not a shadow that continues outside."""
    max_thumbnail_side_pixels: int = 48
    """A picture up to this size has no room for a page or a shadow, and its ink may be broad."""
    min_thumbnail_coverage: float = 0.4
    """Replaces `min_coverage` for such a picture, which may be mostly soft edges."""
    uniform_noise_floor: float = 0.02
    """The least contrast of ink on a uniform background."""

    # Ink polarity.
    polarity_side_pixels: int = 40
    """The size of the subsampled picture in which the local median is computed."""
    median_window_pixels: int = 11
    """The side of that median filter."""
    edge_window_pixels: int = 7
    """The side of the window in which the median's morphological gradient is measured."""
    edge_gradient_levels: float = 30
    """The gradient at which a pixel has half its weight in the vote."""

    # Contrast on a shaded background.
    min_background_level: int = 64
    """The least divisor of the contrast, which limits the amplification of noise in dark areas."""
    baseline_quantile: float = 0.3
    """This quantile of the page's contrast is subtracted from it."""
    noise_quantile: float = 0.55
    """The noise amplitude is this quantile's excess over the baseline."""
    shaded_noise_floor: float = 0.12
    """The least contrast of ink in a photo without noise."""
    noise_gain: float = 2.0
    """The noise floor rises by this multiple of the noise amplitude."""
    shadow_window_pixels: int = 9
    """The side of the window in which the darkest background is found."""
    max_shadow_brightness: float = 0.7
    """Of a pixel's own background. Any darker background in its window is a shadow."""
    min_shadow_edge_brightness: float = 0.8
    """Of that shadow. A pixel that is darker, by more than the tolerance, is ink."""
    shadow_edge_tolerance_levels: int = 8
    page_margin_fraction: float = 0.08
    """Of the region's shorter side: the width of `ForegroundMap.page_margin_mask`."""


PARAMETERS = BackgroundParameters()


@dataclass(frozen=True, eq=False)
class ForegroundMap:
    """How much each pixel of a region differs from the background."""

    channel_contrast: Channels
    """From 0 to 1, in each channel."""
    noise_floor: float
    """The least contrast that exceeds the background's noise."""
    shadow_edge_mask: Mask
    """Pixels beside a broad dark area and no darker than it: its corners, which are not strokes."""
    page_margin_mask: Mask | None = None
    """Pixels near the edge of the page, if the picture shows what is around it."""

    @cached_property
    def contrast(self) -> ContrastMap:
        return np.asarray(self.channel_contrast.max(axis=0))


@dataclass(frozen=True, eq=False)
class UniformBackground:
    """A background of exactly one colour, as in a paint program or a clean scan."""

    colour: Channels
    """(channels, 1, 1)."""

    def extract_foreground(
        self, pixels: NDArray[np.uint8], relative_region: Box, max_stroke_width: float
    ) -> ForegroundMap:
        """Return the deviation of `pixels` from `colour`. The other arguments have no effect."""
        contrast = np.abs(split_channels(pixels) - self.colour)
        contrast /= max(self.colour.max(), 255 - self.colour.min())
        no_shadow = np.zeros(contrast.shape[1:], bool)
        return ForegroundMap(contrast, PARAMETERS.uniform_noise_floor, no_shadow)


class ShadedBackground:
    """An unevenly lit page in a photo. Its mask and ink polarity apply at every resolution."""

    def __init__(self, pixels: NDArray[np.uint8]) -> None:
        self._page_mask = Image.fromarray(detect_page(pixels))
        page_mask = self._resample_page_mask(pixels, Box(0, 0, 1, 1))
        self._is_ink_dark = _is_ink_dark(split_channels(pixels), page_mask)

    def extract_foreground(
        self, pixels: NDArray[np.uint8], relative_region: Box, max_stroke_width: float
    ) -> ForegroundMap:
        """Return the black top-hat transform of `pixels`, relative to the local brightness.

        `pixels` show `relative_region`, which is in fractions of the picture's size. A feature
        wider than `max_stroke_width` pixels is a shadow.
        """
        channels = split_channels(pixels if self._is_ink_dark else 255 - pixels)
        background = _remove_strokes(channels, int(max_stroke_width))
        page_mask = self._resample_page_mask(pixels, relative_region)
        brightness = np.maximum(background.max(axis=0), PARAMETERS.min_background_level)
        contrast = (background - channels) / brightness
        sample = np.append(contrast[:, ::3, ::3].max(axis=0)[page_mask[::3, ::3]], 0)
        baseline = compute_quantile(sample, PARAMETERS.baseline_quantile)
        noise = compute_quantile(sample, PARAMETERS.noise_quantile) - baseline
        margin = round(PARAMETERS.page_margin_fraction * min(page_mask.shape))
        return ForegroundMap(
            np.maximum(contrast - baseline, 0) * page_mask,
            PARAMETERS.shaded_noise_floor + PARAMETERS.noise_gain * noise,
            _find_shadow_edges(channels.min(axis=0), background.min(axis=0)),
            None if page_mask.all() else dilate_image(~page_mask, 2 * margin + 1),
        )

    def _resample_page_mask(self, pixels: NDArray[np.uint8], relative_region: Box) -> Mask:
        """Return `relative_region` of the page mask, at the resolution of `pixels`."""
        size = pixels.shape[1], len(pixels)
        region = Box(*map(mul, relative_region, self._page_mask.size * 2))
        return np.asarray(self._page_mask.resize(size, Image.Resampling.NEAREST, region))


def estimate_background(pixels: NDArray[np.uint8]) -> UniformBackground | ShadedBackground:
    """Return the background model of (height, width) or (height, width, 3) `pixels`."""
    colour = _find_uniform_colour(np.atleast_3d(pixels).transpose(2, 0, 1))
    return ShadedBackground(pixels) if colour is None else UniformBackground(colour)


def _find_uniform_colour(channels: NDArray[np.uint8]) -> Channels | None:
    """Return the (channels, 1, 1) background colour, or None if the background is not uniform.

    The candidates are the median colour and the corners, which are blank in most crops. If they
    give the dark ink of an upright, tight crop, the background is the lightest colour.
    """
    _, height, width = channels.shape
    side, tolerance = PARAMETERS.sample_side_pixels, PARAMETERS.colour_tolerance_levels
    y, x = height // PARAMETERS.corner_inset_divisor, width // PARAMETERS.corner_inset_divisor
    corners = channels[:, [y, y, -1 - y, -1 - y], [x, -1 - x, x, -1 - x]].astype(np.int16)
    subsampled = channels[:, :: max(height // side, 1), :: max(width // side, 1)]
    sample = subsampled.astype(np.int16, order="C").reshape(len(channels), -1)
    median = np.sort(sample)[:, sample.shape[1] // 2]
    lightest = sample[:, sample.sum(axis=0).argmax()]
    candidates = np.array([*dict.fromkeys(map(tuple, [median, *corners.T])), lightest])[:, :, None]
    deviations = np.abs(sample - candidates).max(axis=1)
    coverages = np.array([np.count_nonzero(row <= tolerance) for row in deviations])
    coverages = coverages / sample.shape[1]
    corner_counts = (np.abs(corners - candidates).max(axis=1) <= tolerance).sum(axis=1)
    best = (coverages + corner_counts / PARAMETERS.corner_vote_divisor)[:-1].argmax()
    is_dark = candidates[best].max() < PARAMETERS.max_dark_level
    can_be_ink = is_dark and coverages[best] < PARAMETERS.max_cropped_ink_coverage
    dark_mask = subsampled.max(axis=0) < PARAMETERS.max_dark_level
    if can_be_ink and height > width and _is_tight_crop(dark_mask):
        best = -1
    is_thumbnail = max(height, width) <= PARAMETERS.max_thumbnail_side_pixels
    min_coverage = PARAMETERS.min_thumbnail_coverage if is_thumbnail else PARAMETERS.min_coverage
    is_uniform = coverages[best] > min_coverage or (
        coverages[best] >= PARAMETERS.min_sharp_coverage and _has_sharp_edges(deviations[best])
    )
    colour = candidates[best, :, :, None].astype(np.float32)
    if is_uniform and (is_thumbnail or not _has_broad_patches(channels, colour)):
        return colour
    return None


def _is_tight_crop(mask: Mask) -> bool:
    """Return whether `mask` is one mark whose bounding box is the whole picture."""
    # A background is connected too, but seldom leaves separate notches along the border.
    gaps = ConnectedComponents.from_mask(~mask)
    notch_count = np.count_nonzero((gaps.boxes == (0, 0, *mask.shape[::-1])).any(axis=1))
    return bool(notch_count > 1 and len(ConnectedComponents.from_mask(mask)) == 1)


def _has_sharp_edges(deviations: NDArray[np.int16]) -> bool:
    """Return whether few pixels deviate only slightly from the background, as a shadow's do."""
    is_ink = deviations >= math.ceil(PARAMETERS.ink_deviation_fraction * deviations.max())
    shaded_count = np.count_nonzero((deviations > PARAMETERS.colour_tolerance_levels) & ~is_ink)
    allowance = PARAMETERS.antialiasing_allowance * np.count_nonzero(is_ink)
    max_shaded_count = PARAMETERS.max_shaded_fraction * len(deviations) + allowance
    return bool(not is_ink.all() and shaded_count <= max_shaded_count)


def _has_broad_patches(channels: NDArray[np.uint8], colour: Channels) -> bool:
    """Return whether an area wider than any stroke differs from `colour`: a shadow or a page."""
    step = max(max(channels.shape) // PARAMETERS.sample_side_pixels, 1)
    deviations = np.abs(np.ascontiguousarray(channels[:, ::step, ::step]) - colour).max(axis=0)
    side = max(deviations.shape) // PARAMETERS.patch_side_divisor + 1
    mask = deviations > PARAMETERS.patch_deviation_levels
    if not erode_image(mask, side).any():
        return False
    # The erosion extends a patch beyond the picture's border, where a cropped stroke ends.
    return not _is_cropped_mark(mask, deviations) or bool(erode_image(np.pad(mask, 1), side).any())


def _is_cropped_mark(mask: Mask, deviations: NDArray[np.float32]) -> bool:
    """Return whether `mask` is one component of solid ink, and not a band along one border."""
    borders = mask[0], mask[-1], mask[:, 0], mask[:, -1]
    is_band = any(map(np.all, borders)) and not all(map(np.any, borders))
    is_solid = np.median(deviations[mask]) > PARAMETERS.min_solid_ink_levels
    return bool(is_solid and not is_band and len(ConnectedComponents.from_mask(mask)) == 1)


def _is_ink_dark(channels: Channels, page_mask: Mask) -> bool:
    """Return whether the residuals from the local median have negative skewness on the page."""
    step = max(round(np.sqrt(channels[0].size) / PARAMETERS.polarity_side_pixels), 1)
    window = PARAMETERS.median_window_pixels
    column_medians = apply_column_median_filter(
        channels[:, ::step, ::step].astype(np.uint8), window
    )
    medians = apply_column_median_filter(column_medians.mT, window).mT.astype(np.float32, order="C")
    # Residuals of both signs are large near the edge of a page, so they get little weight.
    gradients = compute_morphological_gradient(medians, PARAMETERS.edge_window_pixels)
    weights = 1 / (1 + (gradients / PARAMETERS.edge_gradient_levels) ** 4)
    rows, columns = (np.arange(side) // step for side in page_mask.shape)
    residuals = channels - medians[:, rows][:, :, columns]
    cubes = residuals * residuals * residuals
    return bool((cubes * (weights[rows][:, columns] * page_mask)).sum() <= 0)


def _remove_strokes(channels: Channels, side: int) -> Channels:
    """Return the closing of the 3×3 mean: without dark features narrower than `side` pixels."""
    # Sums of 3×3 pixels fit in 16 bits, which are twice as fast as their means would be.
    sums = pad_edges(channels.astype(np.int16), 1)
    sums = sums[:, :-2] + sums[:, 1:-1] + sums[:, 2:]
    sums = sums[..., :-2] + sums[..., 1:-1] + sums[..., 2:]
    # A reflected border would turn a diagonal shadow into a narrow wedge, as dark as ink.
    interior = slice(side // 2, -(side // 2) or None)
    closed = close_image(pad_edges(sums, side // 2), side)[:, interior, interior]
    # The erosion undoes the blurring of a hard shadow's edge, which would resemble a thin stroke.
    return np.asarray(erode_image(closed, 3) / np.float32(9))


def _find_shadow_edges(levels: NDArray[np.float32], background: NDArray[np.float32]) -> Mask:
    """Return `ForegroundMap.shadow_edge_mask`, from (height, width) minima over the channels."""
    darkest = erode_image(background, PARAMETERS.shadow_window_pixels)
    is_near_shadow = darkest < PARAMETERS.max_shadow_brightness * background
    min_levels = PARAMETERS.min_shadow_edge_brightness * darkest
    return is_near_shadow & (levels > min_levels - PARAMETERS.shadow_edge_tolerance_levels)
