"""Convert a picture to strokes, by running the imaging stages from coarse to fine resolution."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from operator import truediv

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from knn_gui.core.boxes import Box, estimate_text_height, merge_boxes
from knn_gui.core.inputs import Component, Input, NormalizedImage, TracedInput, compute_boxes
from knn_gui.core.mnist_frame import IMAGE_SIZE, Images, centre_by_mass
from knn_gui.core.reading import IgnoredInk
from knn_gui.core.strokes import Stroke
from knn_gui.imaging.background import UniformBackground, estimate_background
from knn_gui.imaging.binarization import Binarizer
from knn_gui.imaging.connected_components import CONNECTIVITY_BRIDGED, ConnectedComponents, Mask
from knn_gui.imaging.dotted_strokes import join_dotted_strokes
from knn_gui.imaging.grey_patches import crop_patches
from knn_gui.imaging.noise_listing import list_noise
from knn_gui.imaging.skeleton import find_skeleton_points, trace_components


@dataclass(frozen=True)
class ExtractionParameters:
    """A pass resamples a region of the picture and binarizes it. Zoom is its resampling factor."""

    coarse_area_pixels: int = 480 * 480
    """The greatest area of the first pass."""
    coarse_stroke_divisor: float = 3
    """In the first pass, a stroke is at most the picture's longer side over this wide."""
    fine_area_pixels: int = 1000 * 1000
    """The greatest area of a later pass."""
    max_side_pixels: int = 3000
    """The greatest width or height of any pass."""
    min_legible_height_pixels: int = 32
    """To keep dense writing this tall, a later pass may exceed both limits by the next factor."""
    max_dense_zoom_factor: float = 2.8
    max_fine_pass_count: int = 3
    min_text_height_pixels: int = 64
    """A later pass zooms in until the text is this tall."""
    max_text_height_pixels: int = 128
    """It zooms out until the text is this tall."""
    min_stroke_width_pixels: int = 3
    """It never reduces strokes below this width."""
    max_zoom: float = 4
    margin_text_heights: float = 3
    """A cropped pass extends this far past the writing, for ink that the last pass missed."""
    margin_pixels: int = 4
    """A further margin, in pixels of the last pass."""
    shadow_text_heights: float = 0.6
    """In a later pass, a feature is a shadow if it is wider than this and the next limit."""
    shadow_stroke_widths: float = 4
    min_converged_ratio: float = 0.6
    """The passes end when the ratio of two successive text heights is between these limits."""
    max_converged_ratio: float = 1.6
    min_writing_pixels: int = 8
    """In the picture's pixels. It is blank if no component is this wide or tall."""
    thumbnail_side_pixels: int = 48
    """In a picture whose longer side is less, `min_writing_pixels` is reduced in proportion."""
    min_normalized_peak_level: int = 200
    """A 28×28 image in MNIST's frame has a pixel at least this bright."""
    min_normalized_size_pixels: int = 16
    """The longer side of its ink is between these limits. MNIST's is nominally 20."""
    max_normalized_size_pixels: int = 21


PARAMETERS = ExtractionParameters()


@dataclass(frozen=True, eq=False)
class _BinarizedRegion:
    """The result of a pass. Its masks are resampled; its lengths are in the picture's pixels."""

    region: Box
    binarizer: Binarizer
    components: ConnectedComponents
    occlusion_mask: Mask | None

    @cached_property
    def zoom(self) -> NDArray[np.float64]:
        """(2,) mask pixels for each picture pixel, in x and y."""
        return np.divide(self.components.mask.shape[::-1], (self.region.width, self.region.height))

    @cached_property
    def text_height(self) -> float:
        """0 if there is no ink."""
        components = self.components
        if len(components) > 1:
            # Pencils and dry pens leave small gaps in a stroke.
            components = ConnectedComponents.from_mask(components.mask, CONNECTIVITY_BRIDGED)
        return estimate_text_height(components.boxes) / float(self.zoom[1]) if components else 0.0

    @cached_property
    def stroke_width(self) -> float:
        return self.components.stroke_width / float(self.zoom[1])

    def map_to_picture(self, points: Stroke) -> Stroke:
        """Return (n, 2) mask coordinates as picture coordinates."""
        return points / self.zoom + self.region[:2]


def trace_picture(image: Image.Image, scale: float = 1) -> Input:
    """Return the handwriting in an L or RGB `image`, with coordinates multiplied by `scale`.

    `scale` is the reduction that `decode_picture` applied. A 28×28 image that is already in
    MNIST's frame is not traced.
    """
    if (pixels := _extract_normalized_pixels(image)) is not None:
        return NormalizedImage(pixels)
    result = _binarize_coarse_to_fine(image)
    boxes = result.components.boxes
    reduction = min(max(image.size) / PARAMETERS.thumbnail_side_pixels, 1)
    min_size = reduction * PARAMETERS.min_writing_pixels
    is_blank = ((boxes[:, 2:] - boxes[:, :2]) / result.zoom < min_size).all()
    text_height = result.text_height * result.zoom[1]

    def make_component(*paths: Stroke) -> Component:
        return Component(tuple(result.map_to_picture(path) * scale for path in paths))

    def map_ignored_ink(ink: IgnoredInk) -> IgnoredInk:
        corners = make_component(np.reshape(ink.box, (2, 2))).points
        return replace(ink, box=tuple(corners.ravel().tolist()))

    ruling = tuple(map(make_component, result.binarizer.ruling))
    noise = list_noise(result.binarizer, None if is_blank else result.components, text_height)
    ignored = (
        *(IgnoredInk(tuple(compute_boxes([line])[0].tolist()), "ruling") for line in ruling),
        *map(map_ignored_ink, noise),
    )
    if is_blank:
        return TracedInput(ignored=ignored)
    drawings = trace_components(result.components, text_height)
    mask = result.occlusion_mask
    return TracedInput(
        tuple(make_component(*paths) for paths in drawings),
        result.stroke_width * scale,
        None if mask is None else make_component(find_skeleton_points(mask)),
        tuple(crop_patches(result.components, result.binarizer.contrast, text_height)),
        ruling=tuple(line.points for line in ruling),
        ignored=ignored,
    )


def _binarize_coarse_to_fine(image: Image.Image, can_be_dotted: bool = True) -> _BinarizedRegion:
    """Return the last pass. The first finds the background and the text height for the others.

    If it finds dotted strokes, they are joined, and the passes restart without `can_be_dotted`.
    """
    bounds = Box(0.0, 0.0, *image.size)
    zoom = min(_compute_max_zoom(bounds, PARAMETERS.coarse_area_pixels), 1)
    pixels = _resample_region(image, bounds, zoom)
    background = estimate_background(pixels)

    def make_binarizer(region: Box, pixels: NDArray[np.uint8], max_width: float) -> Binarizer:
        relative_region = Box(*map(truediv, region, image.size * 2))
        max_width *= len(pixels) / region.height
        return Binarizer(background.extract_foreground(pixels, relative_region, max_width))

    max_stroke_width = min(bounds.size / PARAMETERS.coarse_stroke_divisor, 2 * min(image.size))
    binarizer = make_binarizer(bounds, pixels, max_stroke_width)
    result = _BinarizedRegion(bounds, binarizer, *binarizer.extract_handwriting(0.0))
    if can_be_dotted and (joined := join_dotted_strokes(image, result.components)) is not image:
        return _binarize_coarse_to_fine(joined, can_be_dotted=False)
    for _ in range(PARAMETERS.max_fine_pass_count):
        if not (text_height := result.text_height):
            break
        region, zoom = _plan_next_pass(result, bounds)
        is_same_sampling = (region, zoom) == (result.region, result.zoom[1])
        # The contrast with a uniform background does not depend on the size of the writing.
        if not (is_same_sampling and isinstance(background, UniformBackground)):
            pixels = _resample_region(image, region, zoom)
            max_stroke_width = max(
                PARAMETERS.shadow_text_heights * text_height,
                PARAMETERS.shadow_stroke_widths * result.stroke_width,
            )
            binarizer = make_binarizer(region, pixels, max_stroke_width)
        resampled_height = text_height * (len(pixels) / region.height)
        components, occlusion_mask = binarizer.extract_handwriting(resampled_height)
        result = _BinarizedRegion(region, binarizer, components, occlusion_mask)
        ratio = result.text_height / text_height
        if PARAMETERS.min_converged_ratio < ratio < PARAMETERS.max_converged_ratio:
            break
    return result


def _plan_next_pass(previous: _BinarizedRegion, bounds: Box) -> tuple[Box, float]:
    """Return the region and zoom that suit the writing. `bounds` is cropped only if too large."""
    zoom = max(float(previous.zoom[1]), PARAMETERS.min_text_height_pixels / previous.text_height)
    zoom = min(zoom, PARAMETERS.max_text_height_pixels / previous.text_height)
    zoom = max(zoom, min(PARAMETERS.min_stroke_width_pixels / previous.stroke_width, 1))
    zoom, region = min(zoom, PARAMETERS.max_zoom), bounds
    if zoom > _compute_max_zoom(bounds, PARAMETERS.fine_area_pixels):
        margin = PARAMETERS.margin_text_heights * previous.text_height
        margin += PARAMETERS.margin_pixels / previous.zoom.min()
        corners = np.reshape(merge_boxes(previous.components.boxes), (2, 2))
        corners = previous.map_to_picture(corners) + np.array([[-margin], [margin]])
        region = Box(*corners.clip(0, bounds[2:]).ravel().tolist())
    max_zoom = _compute_max_zoom(region, PARAMETERS.fine_area_pixels)
    legible_zoom = PARAMETERS.min_legible_height_pixels / previous.text_height
    return region, min(
        zoom, max(max_zoom, min(legible_zoom, PARAMETERS.max_dense_zoom_factor * max_zoom))
    )


def _compute_max_zoom(region: Box, max_area_pixels: int) -> float:
    area_limit = math.sqrt(max_area_pixels / (region.width * region.height))
    return min(area_limit, PARAMETERS.max_side_pixels / region.size)


def _resample_region(image: Image.Image, region: Box, zoom: float) -> NDArray[np.uint8]:
    size = max(round(region.width * zoom), 1), max(round(region.height * zoom), 1)
    method = Image.Resampling.BICUBIC if zoom > 1 else Image.Resampling.BOX
    return np.asarray(image.resize(size, method, region, reducing_gap=2))


def _extract_normalized_pixels(image: Image.Image) -> Images | None:
    """Return (28, 28) light-on-dark pixels, or None unless sized and centred as MNIST's are."""
    if image.size != (IMAGE_SIZE, IMAGE_SIZE):
        return None
    pixels = np.asarray(image.convert("L"))
    if pixels[0, 0] == 255:
        pixels = 255 - pixels
    box = Image.fromarray(pixels).getbbox()
    if box is None or pixels.max() < PARAMETERS.min_normalized_peak_level:
        return None
    size = Box(*box).size
    if not PARAMETERS.min_normalized_size_pixels <= size <= PARAMETERS.max_normalized_size_pixels:
        return None
    return pixels if np.array_equal(centre_by_mass(pixels), pixels) else None
