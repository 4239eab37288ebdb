"""Skeletonization: convert connected components to paths along the centres of their strokes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from skimage.morphology import skeletonize

from knn_gui.core.strokes import Drawing, Stroke
from knn_gui.imaging.connected_components import ConnectedComponents, Mask, estimate_stroke_width


@dataclass(frozen=True)
class SkeletonParameters:
    """A blob is a filled shape, which has no centre line. A spur is a branch with one free end."""

    min_blob_text_heights: float = 0.5
    """A component whose longer side is no longer is always skeletonized."""
    min_blob_thickness_fraction: float = 0.45
    """Of the longer side: the diameter of a disc that fits in a blob."""
    max_spur_stroke_widths: float = 0.7
    """Spurs up to this length are pruned."""


PARAMETERS = SkeletonParameters()

_OFFSETS = np.array([(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1), (1, -1)])
"""(dy, dx) to a pixel's neighbour in each of eight directions."""
_OPPOSITE_DIRECTIONS = 6, 5, 7, 4, 3, 1, 0, 2
_IS_DIAGONAL = _OFFSETS.all(axis=1)


def trace_components(components: ConnectedComponents, text_height: float) -> Iterator[Drawing]:
    """Yield each component's paths, as (n, 2) x and y. Those and `text_height` are in pixels."""
    for (rows, columns), cropped in components:
        mask = np.zeros((len(cropped) + 2, cropped.shape[1] + 2), bool)
        mask[1:-1, 1:-1], size = cropped, max(cropped.shape)
        is_large = size > PARAMETERS.min_blob_text_heights * text_height
        if is_large and _can_contain_disc(mask, PARAMETERS.min_blob_thickness_fraction * size):
            # A path through every pixel is rasterized as the same blob.
            paths = [np.argwhere(mask)[:, ::-1].astype(float)]
        else:
            # Thinning leaves a spur at each bump in the outline.
            paths = [
                _smooth_path(path)
                for path, endpoint_count in _trace_branches(skeletonize(mask))
                if endpoint_count != 1
                or len(path) > PARAMETERS.max_spur_stroke_widths * components.stroke_width
            ] or [np.argwhere(mask)[:, ::-1].mean(axis=0, keepdims=True)]
        origin = np.array([columns.start, rows.start]) - 0.5
        yield tuple(path + origin for path in paths)


def find_skeleton_points(mask: Mask) -> Stroke:
    """Return the (n, 2) x and y of the skeleton's pixel centres, not ordered as a path."""
    return np.asarray(np.argwhere(skeletonize(mask))[:, ::-1] + 0.5, float)


def _can_contain_disc(mask: Mask, diameter: float) -> bool:
    # The stroke width rules out most components, and costs far less than the distance transform.
    return (
        estimate_stroke_width(mask) >= diameter / 2
        and 2 * ndimage.distance_transform_edt(mask).max() > diameter
    )


def _trace_branches(skeleton: Mask) -> Iterator[tuple[Stroke, int]]:
    """Yield each path between endpoints or junctions, and how many of its ends are endpoints.

    `skeleton` must have a blank border. Pixels are identified by their flat indices.
    """
    pixels, width = np.flatnonzero(skeleton), skeleton.shape[1]
    offsets, dx = _OFFSETS @ (width, 1), _OFFSETS[:, 1]
    neighbours = pixels[:, None] + offsets
    # m-adjacency: a diagonal link counts only if no two orthogonal links join the same pixels.
    has_detour = skeleton.take(neighbours - dx) | skeleton.take(pixels[:, None] + dx)
    links = np.packbits(skeleton.take(neighbours) & ~(has_detour & _IS_DIAGONAL), bitorder="little")
    degrees, steps = np.bitwise_count(links), offsets.tolist()
    # Each pixel has a bit for each direction in which its link has not been traversed.
    untraversed = dict(zip(pixels.tolist(), links.tolist(), strict=True))
    endpoints, junctions = pixels[degrees == 1].tolist(), pixels[degrees > 2].tolist()
    endpoint_set, nodes = set(endpoints), {*endpoints, *junctions}
    # The links that remain after the endpoints and junctions form closed loops.
    for start in [*endpoints, *junctions, *untraversed]:
        while untraversed[start]:
            path = [pixel := start]
            while (bits := untraversed[pixel]) and (pixel not in nodes or len(path) == 1):
                untraversed[pixel], direction = bits & (bits - 1), (bits & -bits).bit_length() - 1
                path.append(pixel := pixel + steps[direction])
                untraversed[pixel] ^= 1 << _OPPOSITE_DIRECTIONS[direction]
            points = np.array(np.divmod(path, width)[::-1], float).T
            yield points, (start in endpoint_set) + (pixel in endpoint_set)


def _smooth_path(path: Stroke) -> Stroke:
    """Return the three-point moving average. The ends are fixed, so that branches still meet."""
    smoothed = path.copy()
    smoothed[1:-1] = (path[:-2] + path[1:-1] + path[2:]) / 3
    return smoothed
