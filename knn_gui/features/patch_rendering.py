"""Render the grey levels of a picture's components as a MNIST-normalized 28×28 image."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from knn_gui.core.inputs import GreyPatch
from knn_gui.core.mnist_frame import GLYPH_SIZE, IMAGE_SIZE, Images, centre_by_mass


@dataclass(frozen=True)
class PatchRenderingParameters:
    min_ink_fraction: float = 0.25
    """Of the greatest level. Fainter pixels count for neither the box nor the ink level."""
    ink_level_quantile: float = 0.5
    """This quantile of the resized ink becomes 255, which restores a thin stroke's contrast."""


PARAMETERS = PatchRenderingParameters()


def render_patches(
    patches: Sequence[GreyPatch], width_fraction: float = 1, dilation_fraction: float = 0
) -> Images:
    """Return the (28, 28) image of one or more `patches`, which must not all be blank.

    If `dilation_fraction` is positive, strokes widen by that fraction of the ink's longer side.
    The ink's width is then multiplied by `width_fraction`.
    """
    # Imported here because drawings do not need Pillow.
    from PIL import Image

    levels = _merge_patches(patches)
    rows, columns = np.nonzero(levels > PARAMETERS.min_ink_fraction * levels.max())
    ink = levels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    ink = _dilate_levels(ink, round(dilation_fraction * max(ink.shape)))
    sides = len(ink), ink.shape[1] * width_fraction
    height, width = (max(round(side * GLYPH_SIZE / max(sides)), 1) for side in sides)
    # In 8 bits, a hairline would be quantized to a few levels or to 0.
    resized = Image.fromarray(ink.astype(np.float32)).resize(
        (width, height), Image.Resampling.LANCZOS
    )
    glyph = np.asarray(resized)
    is_ink = glyph > PARAMETERS.min_ink_fraction * glyph.max()
    ink_level = np.quantile(glyph[is_ink], PARAMETERS.ink_level_quantile)
    image = np.zeros((IMAGE_SIZE, IMAGE_SIZE), np.uint8)
    image[:height, :width] = np.rint(255 * (glyph / ink_level).clip(0, 1))
    return centre_by_mass(image)


def _dilate_levels(levels: Images, growth_pixels: int) -> Images:
    """Return the maximum filter of `levels`, which grow by any positive `growth_pixels`."""
    window_pixels = 1
    # The window's side doubles at each step.
    while (step := min(window_pixels, growth_pixels + 1 - window_pixels)) > 0:
        grown = np.zeros(np.add(levels.shape, step), np.uint8)
        for top, left in product((0, step), repeat=2):
            region = grown[top : top + len(levels), left : left + levels.shape[1]]
            np.maximum(region, levels, out=region)
        levels, window_pixels = grown, window_pixels + step
    return levels


def _merge_patches(patches: Sequence[GreyPatch]) -> Images:
    """Return the pixelwise maximum of `patches`, over their bounding box."""
    starts = np.array([(patch.top, patch.left) for patch in patches])
    starts -= starts.min(axis=0)
    stops = starts + [patch.levels.shape for patch in patches]
    merged = np.zeros(stops.max(axis=0), np.uint8)
    for patch, (top, left), (bottom, right) in zip(patches, starts, stops, strict=True):
        merged[top:bottom, left:right] = np.maximum(merged[top:bottom, left:right], patch.levels)
    return merged
