"""Binarization: the handwriting in a contrast map, without noise, ruling or page edges."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from knn_gui.core.boxes import Boxes
from knn_gui.core.strokes import Drawing
from knn_gui.imaging.background import ContrastMap, ForegroundMap
from knn_gui.imaging.connected_components import (
    CONNECTIVITY_4,
    ConnectedComponents,
    Mask,
    RegionSlices,
    estimate_stroke_width,
)
from knn_gui.imaging.morphology import compute_quantile, dilate_image
from knn_gui.imaging.ruling_removal import has_ruling_candidates, remove_ruling


@dataclass(frozen=True)
class BinarizationParameters:
    """Seeds are the high-contrast components. The main component is the likeliest to be writing."""

    # Seeds and the main component.
    seed_contrast_fraction: float = 0.25
    """Of the greatest contrast: the threshold for seeds."""
    min_seed_area_pixels: int = 3
    """Noise exceeds the noise floor in clusters of only one or two pixels."""
    max_shadow_edge_fraction: float = 0.15
    """A component with this fraction of its pixels on a shadow's edge belongs to the shadow."""
    min_page_edge_elongation: float = 8
    """Length over mean thickness. A sliver with more, in the page's margin, is a leaf's edge."""
    max_scored_aspect_ratio: float = 3
    """Width beyond this multiple of the height adds nothing to the score as main component."""
    border_score_factor: float = 0.3
    """Multiplies that score for a component that touches the picture's border."""
    side_margin_fraction: float = 0.04
    """Of the picture's width. The factor applies twice to a component within this of a side."""

    # Adaptive thresholding. The ink level is a quantile of the main seed's smoothed contrast.
    min_blur_pixels: float = 0.6
    """The least sigma of the Gaussian blur."""
    blur_text_heights: float = 0.017
    """The default sigma."""
    max_blur_stroke_widths: float = 0.6
    """The greatest sigma."""
    ink_level_quantile: float = 0.85
    stroke_edge_fraction: float = 0.5
    """Of the local maximum contrast: the threshold at which a stroke ends."""
    max_window_radius_pixels: int = 12
    """Limits the radius of that local maximum, which is otherwise the stroke width."""
    low_threshold_fraction: float = 0.3
    """Of the ink level: the least contrast of any ink pixel."""
    noise_floor_fraction: float = 0.7
    """Of the noise floor: a further lower bound on the contrast of ink and of ruling."""
    max_noise_threshold_fraction: float = 0.5
    """Of the ink level: the upper limit of that bound, for ink."""
    high_threshold_fraction: float = 0.5
    """Of the ink level: the contrast that part of each component must exceed."""
    min_high_contrast_fraction: float = 0.05
    """The size of that part, as a fraction of the component's area."""
    max_hole_text_heights: float = 0.045
    """Holes with less area than a square of this side are filled."""
    min_area_stroke_widths: float = 0.5
    """In squared stroke widths. Smaller components are discarded."""

    # Ruling.
    ruling_threshold_divisor: float = 3
    """Ruling is detected at `low_threshold_fraction` of the greatest contrast, over this."""
    ruling_threshold_scale: float = 0.5
    """Scales the adaptive thresholds for the mask from which ruling is removed."""
    min_occlusion_contrast: float = 0.8
    """Of the main component's mean. Fainter ruling cannot hide a stroke."""
    min_occlusion_stroke_widths: float = 0.5
    """Thinner ruling cannot hide a stroke."""

    # Components that touch the border. Lengths are multiples of the main component's.
    min_border_contrast: float = 0.7
    """Of the main component's mean."""
    max_page_edge_width: float = 0.12
    """In heights. A narrower component on the left or right border is the edge of a page."""
    min_digit_height: float = 0.5
    max_digit_height: float = 3
    max_sliver_aspect_ratio: float = 0.25
    """Width over height. A narrower component that touches two borders is a sliver."""
    max_sliver_height: float = 1.5
    """Replaces `max_digit_height` for a sliver."""
    max_detached_gap_x: float = 0.2
    """In longer sides: the horizontal gap to a detached stroke of the main component's digit."""
    max_detached_gap_y: float = 0.25
    """The same, vertically."""
    max_detached_size: float = 2.5
    """In longer sides: the longer side of such a stroke."""
    min_tight_crop_border_count: int = 2
    """If the main component touches this many borders, such a stroke may touch more than one."""


PARAMETERS = BinarizationParameters()


class Binarizer:
    """Removes the ruling from a foreground map once, and thresholds it for any text height."""

    def __init__(self, foreground: ForegroundMap) -> None:
        self.foreground, self.contrast = foreground, foreground.contrast
        """`contrast` is 0 on the ruling."""
        self.ruling: Drawing = ()
        """A polyline for each removed line."""
        self._seeds = _find_seeds(self.contrast, foreground)
        # Ruling may be much fainter than the pen, and is detected only where it is unbroken.
        fraction = PARAMETERS.low_threshold_fraction / PARAMETERS.ruling_threshold_divisor
        threshold = max(
            PARAMETERS.noise_floor_fraction * foreground.noise_floor,
            fraction * float(self.contrast.max()),
        )
        self._may_have_ruling = has_ruling_candidates(self.contrast > threshold)
        if self._may_have_ruling and (
            components := self._apply_threshold(0.0, PARAMETERS.ruling_threshold_scale)
        ):
            self.contrast, self.ruling = remove_ruling(foreground, components.mask)
            self._seeds = _find_seeds(self.contrast, foreground)

    def extract_handwriting(self, text_height: float) -> tuple[ConnectedComponents, Mask | None]:
        """Return the handwriting, and the mask of any removed ruling that could hide a stroke.

        `text_height` is in pixels. If it is 0, for unknown, the result may be only the seeds,
        which suffice to estimate it.
        """
        if not (text_height or self._may_have_ruling):
            return self._seeds, None
        components, contrast = self._apply_threshold(text_height), self.contrast
        if not components or (len(components) == 1 and contrast is self.foreground.contrast):
            return components, None
        boxes, means = components.boxes, components.compute_means(contrast)
        main = _find_main_label(components, contrast)
        stroke_width = components.select_component(main).stroke_width
        is_kept = components.areas > PARAMETERS.min_area_stroke_widths * stroke_width**2
        is_kept &= (_count_touched_borders(boxes, contrast.shape) == 0) | (
            (means > PARAMETERS.min_border_contrast * means[main])
            & _is_cropped_writing(boxes, main, contrast.shape)
        )
        is_kept[main] = True
        removed_contrast = self.foreground.contrast - contrast
        occlusion_mask = removed_contrast > PARAMETERS.min_occlusion_contrast * means[main]
        min_width = PARAMETERS.min_occlusion_stroke_widths * stroke_width
        can_occlude = estimate_stroke_width(occlusion_mask) > min_width
        return components.filter_components(is_kept), occlusion_mask if can_occlude else None

    def _apply_threshold(self, text_height: float, scale: float = 1.0) -> ConnectedComponents:
        """Return the components after hysteresis thresholding. A `scale` below 1 admits more.

        The low threshold follows the local maximum, so faint and dark strokes keep their widths.
        """
        if not self._seeds:
            return self._seeds
        contrast, noise_floor = self.contrast, self.foreground.noise_floor
        main_seed = self._seeds.select_component(_find_main_label(self._seeds, contrast))
        max_sigma = PARAMETERS.max_blur_stroke_widths * main_seed.stroke_width
        sigma = min(PARAMETERS.blur_text_heights * text_height, max_sigma)
        sigma = max(PARAMETERS.min_blur_pixels, sigma)
        # A uniform background is mostly 0, so blurring only this region saves time.
        region = _find_nonzero_region(contrast, round(4 * sigma) + 1)
        smoothed = ndimage.gaussian_filter(contrast[region], sigma)
        seed_values = smoothed[main_seed.mask[region]]
        ink_level = scale * compute_quantile(seed_values, PARAMETERS.ink_level_quantile)

        radius = round(min(main_seed.stroke_width, PARAMETERS.max_window_radius_pixels))
        local_maxima = dilate_image(smoothed, 2 * radius + 1)
        edge_thresholds = scale**2 * PARAMETERS.stroke_edge_fraction * local_maxima
        noise_threshold = min(
            PARAMETERS.noise_floor_fraction * noise_floor,
            PARAMETERS.max_noise_threshold_fraction * ink_level,
        )
        low_threshold = max(PARAMETERS.low_threshold_fraction * ink_level, noise_threshold)
        mask = np.zeros(contrast.shape, bool)
        mask[region] = smoothed > np.maximum(edge_thresholds, low_threshold)
        if text_height:
            holes = ConnectedComponents.from_mask(~mask, CONNECTIVITY_4)
            max_hole_area = (PARAMETERS.max_hole_text_heights * text_height) ** 2
            mask |= holes.map_to_pixels(holes.areas < max_hole_area)

        components = _remove_edges(ConnectedComponents.from_mask(mask), self.foreground)
        high_threshold = max(PARAMETERS.high_threshold_fraction * ink_level, noise_floor)
        fractions = components.compute_means(contrast > high_threshold)
        return components.filter_components(fractions > PARAMETERS.min_high_contrast_fraction)


def _find_seeds(contrast: ContrastMap, foreground: ForegroundMap) -> ConnectedComponents:
    """Return the components of highest contrast, which are likely to be pen strokes."""
    threshold = PARAMETERS.seed_contrast_fraction * float(contrast.max())
    seeds = ConnectedComponents.from_mask(contrast > max(foreground.noise_floor, threshold))
    seeds = seeds.filter_components(seeds.areas >= PARAMETERS.min_seed_area_pixels)
    return _remove_edges(seeds, foreground)


def _remove_edges(
    components: ConnectedComponents, foreground: ForegroundMap
) -> ConnectedComponents:
    """Return `components` without the edges of shadows, and the thin lines along a page's edge."""
    if foreground.shadow_edge_mask.any():
        fractions = components.compute_means(foreground.shadow_edge_mask)
        components = components.filter_components(fractions < PARAMETERS.max_shadow_edge_fraction)
    if foreground.page_margin_mask is not None and components:
        widths, lengths = np.sort(components.boxes[:, 2:] - components.boxes[:, :2]).T
        is_edge = lengths**2 > PARAMETERS.min_page_edge_elongation * components.areas
        is_edge &= widths < PARAMETERS.max_sliver_aspect_ratio * lengths
        is_edge &= components.compute_means(foreground.page_margin_mask) > 1 / 2
        components = components.filter_components(~is_edge)
    return components


def _find_nonzero_region(contrast: ContrastMap, margin: int) -> RegionSlices:
    """Return the bounding box of the positive values, extended by `margin` pixels."""
    rows, columns = (np.flatnonzero((contrast > 0).any(axis)) for axis in (1, 0))
    top, left = max(rows[0] - margin, 0), max(columns[0] - margin, 0)
    return np.s_[top : rows[-1] + margin, left : columns[-1] + margin]


def _find_main_label(components: ConnectedComponents, contrast: ContrastMap) -> int:
    """Return the label with the greatest size times mean contrast, penalized at the border."""
    if len(components) == 1:
        return 0
    boxes = components.boxes
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    sizes = np.maximum(heights, np.minimum(widths, PARAMETERS.max_scored_aspect_ratio * heights))
    border_counts = _count_touched_borders(boxes, contrast.shape)
    factors = np.where(border_counts, PARAMETERS.border_score_factor, 1)
    side_distances = np.minimum(boxes[:, 2], contrast.shape[1] - boxes[:, 0])
    is_along_side = side_distances < PARAMETERS.side_margin_fraction * contrast.shape[1]
    factors[is_along_side] *= PARAMETERS.border_score_factor
    return int((sizes * components.compute_means(contrast) * factors).argmax())


def _count_touched_borders(boxes: Boxes, image_shape: tuple[int, ...]) -> NDArray[np.intp]:
    """Return how many of the image's four borders are within one pixel of each box."""
    return np.asarray((np.abs(boxes - (0, 0, *image_shape[::-1])) <= 1).sum(axis=1))


def _is_cropped_writing(boxes: Boxes, main: int, image_shape: tuple[int, ...]) -> Mask:
    """Return whether each box, if it touches the image's border, can still be writing.

    It must have the size of a digit, be a detached stroke of `boxes[main]`, or share rows with
    that box while both touch a border.
    """
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    border_counts = _count_touched_borders(boxes, image_shape)
    main_size, main_height = max(widths[main], heights[main]), heights[main]
    gaps_x, gaps_y = np.maximum(boxes[:, :2] - boxes[main, 2:], boxes[main, :2] - boxes[:, 2:]).T
    # The edge of a page is thin, and runs along the image's side or from one border to another.
    is_page_edge = (boxes[:, 0] <= 1) | (boxes[:, 2] >= image_shape[1] - 1)
    is_page_edge &= widths < PARAMETERS.max_page_edge_width * heights.clip(min=main_height)
    is_sliver = (border_counts >= 2) & (widths <= PARAMETERS.max_sliver_aspect_ratio * heights)
    max_heights = np.where(is_sliver, PARAMETERS.max_sliver_height, PARAMETERS.max_digit_height)
    is_digit = (
        (heights > PARAMETERS.min_digit_height * main_height)
        & (heights < max_heights * main_height)
        & ~is_page_edge
    )
    is_detached_stroke = (
        ((border_counts == 1) | (border_counts[main] >= PARAMETERS.min_tight_crop_border_count))
        & (gaps_x < PARAMETERS.max_detached_gap_x * main_size)
        & (gaps_y < PARAMETERS.max_detached_gap_y * main_size)
        & (np.maximum(widths, heights) < PARAMETERS.max_detached_size * main_size)
    )
    return np.asarray(is_digit | is_detached_stroke | (border_counts[main] > 0) & (gaps_y < 0))
