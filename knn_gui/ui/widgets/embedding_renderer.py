"""Render any viewport of the 2-D embedding with NumPy alone, so that OpenGL is not needed."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.examples import Example
from knn_gui.core.mnist_frame import IMAGE_SIZE
from knn_gui.core.results import Embedding
from knn_gui.ui import theme
from knn_gui.ui.widgets.image_painting import build_colour_table

type EmbeddingPoint = NDArray[np.float32]
type CellIndices = NDArray[np.int32]

THUMBNAIL_MIN_ZOOM = 2600
"""The scale, in pixels, from which the built-in embedding shows thumbnails instead of dots."""
_BUILT_IN_EXAMPLE_COUNT = 87_000
_MAX_HIGHLIGHTED_USER_EXAMPLES = 300
_DOT_INTENSITY = 190
_LIGHT_THEME_LIGHTNESS = 0.4
"""The HSL lightness of the label colours on a light background."""


class EmbeddingRenderer:
    """Embedding coordinates run from 0 to 1.

    A viewport has a `scale`, the whole embedding's width in pixels, and an `origin`, the (x, y) of
    its top left corner in those pixels.
    """

    def __init__(self, embedding: Embedding) -> None:
        self._dataset, points = embedding.dataset, embedding.points
        self._x, self._y = np.ascontiguousarray(points.T)
        self._colour_indices = self._dataset.codes % len(theme.LABEL_COLOURS)
        self.set_background(theme.DARK_BACKGROUND)
        relative_density = min(len(points) / _BUILT_IN_EXAMPLE_COUNT, 1)
        self.thumbnail_min_zoom = THUMBNAIL_MIN_ZOOM * relative_density**0.5
        user_count = sum(
            len(batch)
            for batch in self._dataset.batches
            if batch.collection not in BUILT_IN_COLLECTIONS
        )
        has_highlights = user_count <= _MAX_HIGHLIGHTED_USER_EXAMPLES and user_count < len(points)
        self.user_example_points = points[: user_count if has_highlights else 0]
        """(n, 2): the user's examples, if so few that the built-in ones would obscure them."""
        self.label_centres = {
            label: (np.median(points[positions[:1500]], axis=0), self._colour_indices[positions[0]])
            for label, positions in self._dataset.positions_by_label.items()
        }
        """Each label's median point and its index into `label_colours`."""

    def set_background(self, background: QColor) -> None:
        """Render on `background`, with darker `label_colours` if it is light."""
        self.background, self.label_colours = background, list(theme.LABEL_COLOURS)
        if background.lightnessF() > 0.5:
            self.label_colours = [
                QColor.fromHslF(
                    colour.hslHueF(), 0.85 * colour.hslSaturationF(), _LIGHT_THEME_LIGHTNESS
                )
                for colour in self.label_colours
            ]
        self._colour_tables = np.array(
            [build_colour_table(colour.rgb(), background.rgb()) for colour in self.label_colours]
        )
        self._colours = self._colour_tables[self._colour_indices, _DOT_INTENSITY]

    def get_point(self, example: Example) -> EmbeddingPoint | None:
        """Return the (x, y) of `example`, or None if it is not in the embedding."""
        position = self._dataset.find_position(*example.key)
        return None if position is None else np.array([self._x[position], self._y[position]])

    def find_nearest_point(self, point: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return the point nearest to `point` by Chebyshev distance, or `point` if none exist."""
        if not len(self._x):
            return point
        x, y = map(float, point)
        nearest = np.maximum(np.abs(self._x - x), np.abs(self._y - y)).argmin()
        return np.array([self._x[nearest], self._y[nearest]], float)

    def render_viewport(
        self, origin: EmbeddingPoint, scale: float, width: int, height: int, pixel_ratio: float
    ) -> NDArray[np.uint32]:
        """Return (height, width) ARGB thumbnails, or dots at `pixel_ratio` times that size."""
        if scale >= self.thumbnail_min_zoom:
            return self._render_mosaic(origin, scale, width, height)
        origin, scale = origin * pixel_ratio, scale * pixel_ratio
        width, height = round(width * pixel_ratio), round(height * pixel_ratio)
        dot_size = 1 + int(scale / (self.thumbnail_min_zoom / 3))
        grid_size = width - dot_size + 1, height - dot_size + 1
        x, y, positions = self._assign_cells(origin, scale, 1, *grid_size)
        pixels = np.full(height * width, self._colour_tables[0, 0])
        pixel_indices, colours = y * width + x, self._colours[positions]
        for offset in (np.arange(dot_size)[:, None] * width + np.arange(dot_size)).flat:
            pixels[pixel_indices + offset] = colours
        return pixels.reshape(height, width)

    def find_example_at(self, pixel: NDArray[np.floating], scale: float) -> Example | None:
        """Return the example whose thumbnail covers `pixel`, or whose dot is within 12 pixels."""
        if scale >= self.thumbnail_min_zoom:
            origin = (pixel // IMAGE_SIZE * IMAGE_SIZE).astype(np.float32)
            *_, positions = self._assign_cells(origin, scale, IMAGE_SIZE, 1, 1)
            return self._dataset.get_example(int(positions[-1])) if len(positions) else None
        distances = np.abs(self._x * scale - pixel[0]) + np.abs(self._y * scale - pixel[1])
        is_hit = distances.min(initial=12) < 12
        return self._dataset.get_example(int(distances.argmin())) if is_hit else None

    def render_overview(self, columns: int, rows: int) -> NDArray[np.uint32]:
        """Return (28 * rows, 28 * columns) ARGB: the whole embedding as a grid of thumbnails."""
        x = (self._x * columns).astype(np.int32).clip(max=columns - 1)
        y = (self._y * rows).astype(np.int32).clip(max=rows - 1)
        return self._render_cells(x[::-1], y[::-1], np.arange(len(x))[::-1], columns, rows)

    def _render_mosaic(
        self, origin: EmbeddingPoint, scale: float, width: int, height: int
    ) -> NDArray[np.uint32]:
        """Return thumbnails on a grid anchored to the embedding, so panning changes no cell."""
        grid_size = width // IMAGE_SIZE + 2, height // IMAGE_SIZE + 2
        cells = self._assign_cells(origin // IMAGE_SIZE * IMAGE_SIZE, scale, IMAGE_SIZE, *grid_size)
        pixels = self._render_cells(*cells, *grid_size)
        left, top = (origin % IMAGE_SIZE).astype(int)
        return pixels[top : top + height, left : left + width]

    def _render_cells(
        self, x: CellIndices, y: CellIndices, positions: NDArray[np.intp], columns: int, rows: int
    ) -> NDArray[np.uint32]:
        """Return (28 * rows, 28 * columns) ARGB, showing the last example assigned to each cell."""
        cell_positions = np.full((rows, columns), -1)
        cell_positions[y, x] = positions
        row, column = np.nonzero(cell_positions >= 0)
        positions = cell_positions[row, column]
        images = self._dataset.get_images(positions)
        table_offsets = self._colour_indices[positions].astype(np.uint16) << 8
        pixels = np.full((rows, IMAGE_SIZE, columns, IMAGE_SIZE), self._colour_tables[0, 0])
        pixels[row, :, column] = self._colour_tables.take(images + table_offsets[:, None, None])
        return pixels.reshape(rows * IMAGE_SIZE, -1)

    def _assign_cells(
        self, origin: EmbeddingPoint, scale: float, cell_size: int, columns: int, rows: int
    ) -> tuple[CellIndices, CellIndices, NDArray[np.intp]]:
        """Return the column, row and dataset position of each example in the viewport.

        They are in reverse dataset order, so that real handwriting covers generated examples.
        """
        x = np.floor(self._x * (scale / cell_size)) - float(origin[0] // cell_size)
        y = np.floor(self._y * (scale / cell_size)) - float(origin[1] // cell_size)
        positions = np.flatnonzero((x >= 0) & (x < columns) & (y >= 0) & (y < rows))[::-1]
        return x[positions].astype(np.int32), y[positions].astype(np.int32), positions
