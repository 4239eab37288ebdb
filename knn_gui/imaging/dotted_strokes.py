"""Join the separate dots that a fast mouse leaves in a simple paint program into strokes."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from knn_gui.core.strokes import Stroke
from knn_gui.imaging.connected_components import ConnectedComponents, IndexArray


@dataclass(frozen=True)
class DottedStrokeParameters:
    """A dot is one brush stamp. Lengths are in diameters of the median dot."""

    min_diameter_pixels: int = 3
    min_fill_fraction: float = 0.6
    """Of the square on a dot's longer side. A disc fills 0.79."""
    min_dot_fraction: float = 0.5
    """Of all components. Printed text has a smaller fraction of dots."""
    max_component_count: int = 1000
    """More components are a halftone or noise."""
    max_stroke_width: float = 1.4
    """If the mean stroke of all the ink is wider, the dots are specks and not brush stamps."""
    max_fragment_size: float = 2.5
    """A component up to this size is one stamp or a few that overlap, and gets links."""
    max_link_length: float = 4
    """From a fragment's centre to the nearest pixel of another component."""
    max_link_cosine: float = -0.3
    """Of the angle between a fragment's two links."""
    min_slope: float = 0.3
    min_sloped_count: int = 4
    """This many fragments need two links that exceed `min_slope`. A dotted underline has none."""


PARAMETERS = DottedStrokeParameters()


def join_dotted_strokes(image: Image.Image, components: ConnectedComponents) -> Image.Image:
    """Return a copy of `image` with lines between adjacent dots, or `image` if it is not dotted.

    `components` are the ink of all of `image`, at any resolution.
    """
    params = PARAMETERS
    if not params.min_sloped_count < len(components) <= params.max_component_count:
        return image
    low, high = np.hsplit(components.boxes, 2)
    sizes = (high - low).max(axis=1)
    is_dot = components.areas >= params.min_fill_fraction * sizes**2
    is_dot &= sizes >= params.min_diameter_pixels
    if is_dot.mean() < params.min_dot_fraction:
        return image
    diameter = float(np.median(sizes[is_dot]))
    if components.stroke_width > params.max_stroke_width * diameter:
        return image

    labels = components.map_to_pixels(np.arange(1, len(components) + 1))
    centres, max_length = (low + high) / 2, params.max_link_length * diameter
    links = {
        index: _find_links(labels, index + 1, centres[index], max_length)
        for index in np.flatnonzero(sizes <= params.max_fragment_size * diameter).tolist()
    }
    sloped_counts = [
        sum(abs(dy) > params.min_slope * abs(dx) for dx, dy in offsets)
        for offsets in links.values()
    ]
    if sloped_counts.count(2) < params.min_sloped_count:
        return image

    joined, scale = image.copy(), np.divide(image.size, labels.shape[::-1])
    draw, width = ImageDraw.Draw(joined), round(diameter * scale[1])
    dot_centres = centres[is_dot]
    for index, offsets in links.items():
        # The centre of a fragment that is not round may lie on the background.
        x, y = dot_centres[np.hypot(*(dot_centres - centres[index]).T).argmin()] * scale
        colour = image.getpixel((int(x), int(y)))
        for offset in offsets:
            ends = np.array([centres[index], centres[index] + offset]) * scale
            draw.line(ends.ravel().tolist(), colour, width)
    return joined


def _find_links(
    labels: IndexArray, own_label: int, centre: NDArray[np.float64], max_length: float
) -> list[Stroke]:
    """Return up to two (dx, dy) from `centre`: to the nearest other ink, and the nearest opposite.

    `labels` is (height, width), with 0 for the background.
    """
    left, top = np.maximum(centre - max_length, 0).astype(int).tolist()
    right, bottom = map(math.ceil, centre + max_length)
    window = labels[top:bottom, left:right]
    offsets = (
        np.argwhere((window > 0) & (window != own_label))[:, ::-1] + (left, top) + 0.5 - centre
    )
    lengths = np.hypot(*offsets.T)
    is_candidate, links = lengths <= max_length, list[Stroke]()
    while is_candidate.any() and len(links) < 2:
        index = np.where(is_candidate, lengths, np.inf).argmin()
        links.append(offsets[index])
        is_candidate &= offsets @ links[-1] < PARAMETERS.max_link_cosine * lengths * lengths[index]
    return links
