"""The three input types. Drawings and traced pictures share one form: components of polylines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, compress
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from knn_gui.core.boxes import Boxes
from knn_gui.core.mnist_frame import Images
from knn_gui.core.reading import IgnoredInk
from knn_gui.core.strokes import Drawing, Stroke, compute_arc_lengths

type LinearTransform = NDArray[np.float64]
"""A (2, 2) rotation, shear or scaling of row vectors, applied as `points @ matrix`."""

MAX_DOT_SIZE = 0.13
"""Ink whose longer side is below this fraction of the text height may be a dot."""

_MAX_STEEP_RATIO = 1.2
"""A chord is steep if its |dx| is below this multiple of its |dy|."""
_MAX_DOT_LENGTH_RATIO = 1.6
"""Ink of a dot's size has a shape if its arc length reaches this multiple of its longer side."""


@dataclass(frozen=True, eq=False)
class Component:
    """One stroke of a drawing, or the skeleton branches of a connected component of a picture."""

    paths: Drawing

    @cached_property
    def points(self) -> Stroke:
        return self.paths[0] if len(self.paths) == 1 else np.concatenate(self.paths)

    @cached_property
    def length(self) -> float:
        return float(sum(compute_arc_lengths(path)[-1] for path in self.paths))

    @cached_property
    def slant_vector(self) -> complex:
        """The sum of the steep chords over 3 steps, each oriented downwards, as dx + dy * 1j."""
        chords = np.concatenate([path[3::3] - path[:-3:3] for path in self.paths])
        dx, dy = chords[np.abs(chords[:, 0]) < _MAX_STEEP_RATIO * np.abs(chords[:, 1])].T
        return complex(dx @ np.sign(dy), np.abs(dy).sum())

    def apply_transform(self, matrix: LinearTransform) -> Component:
        return Component(tuple(path @ matrix for path in self.paths))


@dataclass(frozen=True, eq=False)
class StrokeInput:
    """Online handwriting: strokes in writing order, each of which is one component."""

    strokes: Drawing
    is_pen_down: bool = False
    """Whether the last stroke is unfinished. It then matches poorly, but must not be cut."""
    stroke_width: ClassVar[float] = 0.0
    occlusion_points: ClassVar[None] = None

    @cached_property
    def components(self) -> tuple[Component, ...]:
        return tuple(Component((stroke,)) for stroke in self.strokes)

    @property
    def paths(self) -> Drawing:
        return self.strokes

    @property
    def component_points(self) -> Drawing:
        """One (n, 2) array for each component."""
        return self.strokes


class GreyPatch(NamedTuple):
    """The pixels of one component of a picture. The patches of an input share one pixel grid."""

    levels: NDArray[np.uint8]
    """(height, width): 0 is the background, and other components."""
    left: int
    top: int


@dataclass(frozen=True, eq=False)
class TracedInput:
    """Offline handwriting: the skeleton of a picture's ink, in the picture's pixel coordinates."""

    components: tuple[Component, ...] = ()
    stroke_width: float = 0.0
    """In pixels."""
    occlusion_points: Component | None = None
    """Points along removed ruling that was dark and thick enough to occlude a stroke."""
    patches: tuple[GreyPatch, ...] = ()
    """One for each of `components`."""
    ruling: Drawing = ()
    """A polyline for each ruled line that was removed."""
    ignored: tuple[IgnoredInk, ...] = ()
    """The ink that is not in `components`, including the ruling."""
    is_pen_down: ClassVar[bool] = False

    @cached_property
    def paths(self) -> Drawing:
        return tuple(path for component in self.components for path in component.paths)

    @cached_property
    def component_points(self) -> Drawing:
        """One (n, 2) array for each component."""
        return tuple(component.points for component in self.components)

    def select_components(self, indices: Sequence[int]) -> TracedInput:
        """Return an input with only the components at `indices`."""
        components = tuple(self.components[index] for index in indices)
        return replace(self, components=components, patches=tuple(self.patches[i] for i in indices))


@dataclass(frozen=True, eq=False)
class NormalizedImage:
    """A 28×28 image that is already normalized like MNIST, and is classified unchanged."""

    image: Images


type VectorInput = StrokeInput | TracedInput
type Input = VectorInput | NormalizedImage


def get_paths_without_dots(ink: VectorInput) -> Drawing:
    """Return the paths of non-empty `ink`, less components below `MAX_DOT_SIZE` of the largest."""
    boxes = compute_boxes(ink.components)
    sizes = (boxes[:, 2:] - boxes[:, :2]).max(axis=1)
    components = compress(ink.components, sizes >= MAX_DOT_SIZE * sizes.max())
    return tuple(path for component in components for path in component.paths)


def is_dot(size: float, length: float) -> bool:
    """Return whether ink of this longer side and arc length, in text heights, has no shape."""
    return size < MAX_DOT_SIZE / 2 or (
        size < MAX_DOT_SIZE and length < _MAX_DOT_LENGTH_RATIO * size
    )


def compute_boxes(components: Sequence[Component], matrix: LinearTransform | None = None) -> Boxes:
    """Return the (n, 4) bounding boxes of `components`, after transforming them by `matrix`."""
    arrays = [component.points for component in components]
    points = np.concatenate(arrays) if matrix is None else np.concatenate(arrays) @ matrix
    offsets = [0, *accumulate(map(len, arrays[:-1]))]
    corners = np.minimum.reduceat(points, offsets), np.maximum.reduceat(points, offsets)
    return np.concatenate(corners, axis=1)
