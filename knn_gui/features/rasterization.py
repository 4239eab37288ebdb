"""Rasterization of strokes into MNIST-normalized 28×28 images, with an anti-aliased round brush."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from knn_gui.core.inputs import Input, NormalizedImage, get_paths_without_dots
from knn_gui.core.mnist_frame import GLYPH_SIZE, IMAGE_SIZE, Images, centre_by_mass
from knn_gui.core.stroke_batch import (
    LENGTH_QUANTUM,
    StrokeBatch,
    ValueArray,
    compute_step_lengths,
    iterate_batch_slices,
    sample_arc_lengths,
)
from knn_gui.core.strokes import Stroke

_SUBPIXEL_COUNT = 8
"""Brush positions per pixel, on each axis."""


@dataclass(frozen=True)
class RasterizationParameters:
    pen_width_pixels: float = 2.3
    """Near MNIST's, yet small loops stay open. A 4×4 brush stamp holds a width of up to 3."""
    stamp_spacing_pixels: float = 0.25
    """The arc length between consecutive brush stamps."""
    max_stamp_count: int = 400_000
    """Per drawing. A scribble that needs more has already saturated the pixels that it crosses."""


PARAMETERS = RasterizationParameters()


def rasterize_input(ink: Input, include_dots: bool = False) -> Images:
    """Return the (28, 28) image of all of `ink` as one mark. Empty input gives a blank image."""
    if isinstance(ink, NormalizedImage):
        return ink.image
    if not ink.paths:
        return np.zeros((IMAGE_SIZE, IMAGE_SIZE), np.uint8)
    return rasterize_strokes(ink.paths if include_dots else get_paths_without_dots(ink))


def rasterize_strokes(strokes: Sequence[Stroke], min_extent: float = 0.0) -> Images:
    """Return the (28, 28) image of one mark's `strokes`, invariant to their scale and position.

    Ink smaller than `min_extent`, in the units of `strokes`, is scaled as if it had that extent,
    so that a dot stays a dot.
    """
    image: Images = rasterize_batch([strokes], min_extent)[0]
    return image


def rasterize_batch(drawings: Sequence[Sequence[Stroke]], min_extents: ArrayLike = 0.0) -> Images:
    """Return (n, 28, 28) images of non-empty `drawings`. `min_extents` is a scalar or (n,)."""
    images = np.empty((len(drawings), IMAGE_SIZE, IMAGE_SIZE), np.uint8)
    extents = np.full(len(drawings), min_extents)
    for rows in iterate_batch_slices(drawings):
        batch = StrokeBatch(drawings[rows])
        _fit_to_glyph_box(batch, extents[rows])
        images[rows] = centre_by_mass(_stamp_strokes(batch))
    return images


def _fit_to_glyph_box(batch: StrokeBatch, min_extents: ValueArray) -> None:
    """Convert `batch.points` in place to pixels from the centre of each drawing's bounding box."""
    points, drawings = batch.points, batch.points_by_drawing
    low, high = drawings.reduce_min(points), drawings.reduce_max(points)
    extents = np.maximum((high - low).max(axis=0), min_extents)
    points -= drawings.repeat_values((low + high) / 2)
    points /= drawings.repeat_values(np.where(extents, extents, 1.0))
    # The range of the brush's centre that keeps all ink inside the glyph box.
    span_pixels = GLYPH_SIZE - PARAMETERS.pen_width_pixels - 1 / _SUBPIXEL_COUNT
    # Rounding absorbs the floating-point error of scaling, so that equal shapes give equal bytes.
    (points * span_pixels).round(5, out=points)


def _stamp_strokes(batch: StrokeBatch) -> Images:
    """Return (n, 28, 28) images: the pixelwise maximum of brush stamps along each stroke."""
    strokes, drawings = batch.points_by_stroke, batch.strokes_by_drawing
    arc_lengths = compute_step_lengths(batch.points, strokes).cumsum()
    lengths = arc_lengths[strokes.last_indices] - arc_lengths[strokes.first_indices]
    stamp_counts = np.ceil(lengths * LENGTH_QUANTUM / PARAMETERS.stamp_spacing_pixels) + 1
    max_counts = drawings.repeat_values(PARAMETERS.max_stamp_count // drawings.sizes + 2)
    stamp_counts = np.minimum(stamp_counts, max_counts).astype(np.intp)
    samples = sample_arc_lengths(arc_lengths, strokes, stamp_counts)
    subpixels = (batch.points + (IMAGE_SIZE - 1) / 2) * _SUBPIXEL_COUNT
    x, y = (np.rint(np.interp(samples, arc_lengths, axis)).astype(np.int32) for axis in subpixels)

    images = np.zeros((len(drawings.sizes), IMAGE_SIZE, IMAGE_SIZE), np.uint8)
    column, row, pixels = x // _SUBPIXEL_COUNT, y // _SUBPIXEL_COUNT, images.ravel()
    phases = (y - row * _SUBPIXEL_COUNT) * _SUBPIXEL_COUNT + x - column * _SUBPIXEL_COUNT
    phases = phases.astype(np.intp)
    # The flat index of each stamp's top left pixel, one row and one column before its centre.
    origins = np.arange(-IMAGE_SIZE - 1, pixels.size - IMAGE_SIZE - 1, IMAGE_SIZE * IMAGE_SIZE)
    corners = origins.repeat(drawings.sizes).repeat(stamp_counts) + (row * IMAGE_SIZE + column)
    for dy, stamp_row in enumerate(_build_brush_stamps(PARAMETERS.pen_width_pixels)):
        for dx, levels in enumerate(stamp_row):
            np.maximum.at(pixels[dy * IMAGE_SIZE + dx :], corners, levels.take(phases))
    return images


@cache
def _build_brush_stamps(width_pixels: float) -> ValueArray:
    """Return (4, 4, 64) grey levels of the pixels around the brush, for each subpixel phase."""
    offsets = np.arange(-1, 3)[:, None] - np.arange(_SUBPIXEL_COUNT) / _SUBPIXEL_COUNT
    coverage = width_pixels / 2 + 0.5 - np.hypot(offsets[:, None, :, None], offsets[:, None, :])
    return np.asarray(np.rint(coverage.clip(0, 1) * 255), np.uint8).reshape(4, 4, -1)
