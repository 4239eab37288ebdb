"""Crop the grey levels of each connected component from a contrast map."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from knn_gui.core.boxes import merge_boxes
from knn_gui.core.inputs import GreyPatch
from knn_gui.imaging.background import ContrastMap
from knn_gui.imaging.connected_components import ConnectedComponents
from knn_gui.imaging.morphology import dilate_image


@dataclass(frozen=True)
class GreyPatchParameters:
    edge_stroke_widths: float = 0.5
    """Pixels within this distance of a component are its soft edge, which its patch includes."""
    faint_text_heights: float = 0.35
    """Within this distance it also includes strokes that were too faint to be binarized."""
    min_faint_fraction: float = 0.15
    """Of the greatest contrast: the least contrast of such a stroke."""


PARAMETERS = GreyPatchParameters()


def crop_patches(
    components: ConnectedComponents, contrast: ContrastMap, text_height: float
) -> Iterator[GreyPatch]:
    """Yield a patch for each of `components`. The greatest `contrast` becomes 255."""
    edge_radius = max(round(PARAMETERS.edge_stroke_widths * components.stroke_width), 1)
    margin = max(round(PARAMETERS.faint_text_heights * text_height), edge_radius)
    # Writing may be a small part of the pass, so only its surroundings are processed.
    x, y, right, bottom = map(int, merge_boxes(components.boxes).add_margin(margin))
    x, y = max(x, 0), max(y, 0)
    ink_mask, contrast = components.mask[y:bottom, x:right], contrast[y:bottom, x:right]
    levels = np.rint(contrast * (255 / contrast.max())).astype(np.uint8)
    near_ink = dilate_image(ink_mask, 2 * edge_radius + 1)
    strokes = ConnectedComponents.from_mask(
        ink_mask | (levels > 255 * PARAMETERS.min_faint_fraction)
    )
    stroke_labels = strokes.map_to_pixels(np.arange(1, len(strokes) + 1, dtype=np.int32))
    for (rows, columns), mask in components:
        row, column = rows.start - y, columns.start - x
        top, left = max(row - margin, 0), max(column - margin, 0)
        region = np.s_[top : rows.stop - y + margin, left : columns.stop - x + margin]
        is_own = np.zeros_like(near_ink[region])
        is_own[row - top :, column - left :][: len(mask), : mask.shape[1]] = mask
        labels = stroke_labels[region]
        is_own |= (labels == labels[is_own][0]) & ~near_ink[region]
        yield GreyPatch(levels[region] * dilate_image(is_own, 2 * edge_radius + 1), left, top)
