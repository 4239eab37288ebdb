"""List the ink that binarization discarded, whichever of its rules did so."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from knn_gui.core.boxes import merge_boxes
from knn_gui.core.reading import IgnoredInk
from knn_gui.imaging.binarization import Binarizer
from knn_gui.imaging.connected_components import ConnectedComponents, Mask
from knn_gui.imaging.morphology import dilate_image


@dataclass(frozen=True)
class NoiseParameters:
    min_contrast_fraction: float = 0.3
    """Of the writing's mean contrast. Fainter pixels are paper."""
    min_area_pixels: int = 4
    tile_count: int = 6
    """Along the longer side. The noise within one tile is listed as one box."""
    min_writing_height: float = 0.6
    """In text heights. Noise between these limits may be writing."""
    max_writing_height: float = 1.6
    min_writing_width: float = 0.25
    """In text heights. Narrower noise is more likely a fold or a remnant of a line."""
    ruling_clearance_pixels: int = 3
    """Noise within this distance of removed ruling is its blurred edge."""


PARAMETERS = NoiseParameters()


def list_noise(
    binarizer: Binarizer, writing: ConnectedComponents | None, text_height: float
) -> list[IgnoredInk]:
    """Return the ink that is neither ruling nor `writing`, with boxes in the mask's pixels."""
    contrast, threshold = binarizer.contrast, binarizer.foreground.noise_floor
    if writing:
        writing_contrast = float(contrast[writing.mask].mean())
        threshold = max(threshold, PARAMETERS.min_contrast_fraction * writing_contrast)
    noise = ConnectedComponents.from_mask(contrast > threshold)
    is_noise = noise.areas >= PARAMETERS.min_area_pixels
    if writing:
        is_noise &= noise.compute_means(writing.mask) == 0
    if not is_noise.any():
        return []
    noise = noise.filter_components(is_noise)
    is_suspect = _can_be_writing(noise, binarizer, text_height)
    tile_side = max(contrast.shape) / PARAMETERS.tile_count
    tiles: defaultdict[tuple[float, float], list[list[float]]] = defaultdict(list)
    for box in noise.boxes[~is_suspect].tolist():
        tiles[box[0] // tile_side, box[1] // tile_side].append(box)
    return [
        *(IgnoredInk(tuple(box), "noise", sure=False) for box in noise.boxes[is_suspect].tolist()),
        *(IgnoredInk(merge_boxes(boxes), "noise") for boxes in tiles.values()),
    ]


def _can_be_writing(noise: ConnectedComponents, binarizer: Binarizer, text_height: float) -> Mask:
    """Return whether each component has a digit's size, away from borders, shadows and ruling."""
    boxes, foreground = noise.boxes, binarizer.foreground
    widths, heights = (boxes[:, 2:] - boxes[:, :2]).T
    is_candidate = (
        (heights > PARAMETERS.min_writing_height * text_height)
        & (heights < PARAMETERS.max_writing_height * text_height)
        & (widths > PARAMETERS.min_writing_width * text_height)
        & (np.abs(boxes - (0, 0, *noise.mask.shape[::-1])) > 1).all(axis=1)
    )
    if not is_candidate.any():
        return np.asarray(is_candidate)
    is_ruling = binarizer.contrast < foreground.contrast
    is_explained = dilate_image(is_ruling, 2 * PARAMETERS.ruling_clearance_pixels + 1)
    is_explained |= foreground.shadow_edge_mask
    return np.asarray(is_candidate & (noise.compute_means(is_explained) < 1 / 2))
