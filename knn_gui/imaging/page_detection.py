"""Find the page in a photo, so that the desk or the room around it is not binarized as ink."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage
from skimage.morphology import convex_hull_image

from knn_gui.imaging.connected_components import CONNECTIVITY_4, ConnectedComponents, Mask
from knn_gui.imaging.morphology import (
    close_image,
    compute_morphological_gradient,
    dilate_image,
    erode_image,
    split_channels,
)


@dataclass(frozen=True)
class PageDetectionParameters:
    """A region is a connected area of smooth background in the reduced picture."""

    side_pixels: int = 160
    """The picture is reduced to about the area of a square of this side."""
    max_stroke_width_pixels: int = 7
    """Few strokes are wider in the reduced picture."""
    max_notch_stroke_widths: int = 3
    """Narrower notches in a region's outline are filled."""
    offset_levels: int = 16
    """Added to 8-bit values, so that noise in dark areas has little relative contrast."""
    max_gradient_fraction: float = 0.12
    """Of the local brightness: the greatest morphological gradient within a region."""
    min_ink_contrast: float = 0.15
    """The relative difference from the paper's colour that separates ink from paper."""
    min_area_fraction: float = 0.04
    """Of the picture. Smaller regions are ignored."""
    max_area_fraction: float = 0.995
    """Of the picture. A larger region has no surroundings to exclude."""
    min_filled_area_ratio: float = 1.05
    """A region whose area grows by this factor when filled contains thick writing."""
    max_outside_paper_fraction: float = 0.3
    """Of the pixels outside the page. If more have its colour, the whole picture is the page."""

    # Regions that are parts of the page in shadow.
    min_shadow_brightness: float = 0.3
    """Of the page's brightness."""
    max_shadow_hue_spread: float = 0.3
    """The range of the channels' attenuations, as a fraction of the greatest."""
    max_shadow_ink_fraction: float = 0.25
    """Of the region's pixels."""
    max_enclosed_fraction: float = 0.4
    """Of the page. A region whose convex hull covers more surrounds it."""
    min_merged_solidity: float = 0.85
    """The area of the page and the region together, over that of their convex hull."""


PARAMETERS = PageDetectionParameters()


def detect_page(pixels: NDArray[np.uint8]) -> Mask:
    """Return a low-resolution mask of the brightest large smooth region that contains ink.

    The mask is all true if there is no such region, or nothing around it.
    """
    image = Image.fromarray(pixels)
    factor = max(round(np.sqrt(image.width * image.height) / PARAMETERS.side_pixels), 1)
    channels = split_channels(np.asarray(image.reduce(factor))) + PARAMETERS.offset_levels
    side = PARAMETERS.max_stroke_width_pixels
    background = close_image(channels, side)
    brightness, full_mask = background.max(axis=0), np.ones(background.shape[1:], bool)
    gradients = compute_morphological_gradient(background, 3)
    is_smooth = gradients < PARAMETERS.max_gradient_fraction * brightness
    # The opening cuts thin connections to equally bright objects behind the page.
    opened = dilate_image(erode_image(is_smooth, side), side)
    regions = ConnectedComponents.from_mask(opened, CONNECTIVITY_4)
    areas = regions.areas / opened.size
    labels = (-areas).argsort()[: np.count_nonzero(areas > PARAMETERS.min_area_fraction)].tolist()
    if not labels or areas.max() > PARAMETERS.max_area_fraction:
        return full_mask

    filled_masks = {label: _fill_region(regions.select_component(label).mask) for label in labels}
    colours = np.array([regions.compute_means(channel) for channel in background])
    is_ink = (background - channels).max(axis=0) > PARAMETERS.min_ink_contrast * brightness
    ink_fractions = regions.compute_means(is_ink)
    scores = np.sqrt(areas) * colours.min(axis=0) ** 2 * (1 - ink_fractions) ** 3
    candidates = [
        label
        for label in labels
        if ink_fractions[label] > 0
        or filled_masks[label].mean() > PARAMETERS.min_filled_area_ratio * areas[label]
    ]
    if not candidates:
        return full_mask
    best = max(candidates, key=scores.__getitem__)
    page_mask = filled_masks[best]
    for label in labels:
        attenuations = colours[:, label] / colours[:, best]
        if label != best and _can_be_shadow(attenuations, ink_fractions[label]):
            page_mask = _merge_shadow(page_mask, filled_masks[label])

    # If much of the rest has the page's colour, only thick writing separated the regions.
    deviations = np.abs(channels / colours[:, best, None, None] - 1)
    is_paper = (deviations < PARAMETERS.min_ink_contrast).all(axis=0)
    if page_mask.all() or is_paper[~page_mask].mean() > PARAMETERS.max_outside_paper_fraction:
        return full_mask
    return erode_image(page_mask, 3)


def _can_be_shadow(attenuations: NDArray[np.float64], ink_fraction: float) -> bool:
    """Return whether a region with `attenuations` times the page's channels can be shaded paper."""
    return bool(
        np.ptp(attenuations) < PARAMETERS.max_shadow_hue_spread * attenuations.max()
        and attenuations.max() > PARAMETERS.min_shadow_brightness
        and ink_fraction < PARAMETERS.max_shadow_ink_fraction
    )


def _merge_shadow(page_mask: Mask, region: Mask) -> Mask:
    """Return `page_mask`, with `region` added unless it surrounds the page, as a desk does.

    Shaded paper lies beside the rest of the page and completes a convex shape. A page that touches
    three borders of the picture takes any region.
    """
    union = page_mask | region
    merged = _fill_region(union)
    borders = page_mask[0], page_mask[-1], page_mask[:, 0], page_mask[:, -1]
    fills_picture = sum(border.any() for border in borders) > 2
    is_beside = convex_hull_image(region)[page_mask].mean() < PARAMETERS.max_enclosed_fraction
    is_convex = union.sum() > PARAMETERS.min_merged_solidity * convex_hull_image(merged).sum()
    return merged if fills_picture or (is_beside and is_convex) else page_mask


def _fill_region(region: Mask) -> Mask:
    """Return `region` without the holes and notches that thick strokes leave in it."""
    side = PARAMETERS.max_notch_stroke_widths * PARAMETERS.max_stroke_width_pixels
    filled = ndimage.binary_fill_holes(close_image(region, side))
    return np.asarray(filled & convex_hull_image(region))
