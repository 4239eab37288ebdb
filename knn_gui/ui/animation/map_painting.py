"""Paint the 2-D embedding as a mosaic of examples, and a drawing's landing on it."""

from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.examples import ConcatDataset, Example
from knn_gui.core.mnist_frame import Images
from knn_gui.core.results import Embedding
from knn_gui.datasets import built_in
from knn_gui.ui import theme
from knn_gui.ui.animation.painting import (
    get_label_colour,
    interpolate_rect,
    make_centred_square,
    paint_drawing,
    paint_text,
)
from knn_gui.ui.widgets.embedding_renderer import EmbeddingRenderer
from knn_gui.ui.widgets.image_painting import create_backing_pixmap, paint_rounded_rect, to_qimage

_CELL_COUNT = 1400
_MAX_LABEL_COUNT = 20
_LABEL_DISC_OPACITY = 0.7
"""A light beneath a label still shows."""


@cache
def load_built_in_renderer() -> EmbeddingRenderer:
    dataset = ConcatDataset(list(map(built_in.load_collection, BUILT_IN_COLLECTIONS)))
    return EmbeddingRenderer(Embedding(dataset, built_in.load_embedding_points()))


class MapPainter:
    """Paints an embedding that fills `widget`, in its pixels."""

    def __init__(self, widget: QWidget, renderer: EmbeddingRenderer, opacity: float = 1) -> None:
        """`opacity` applies to the mosaic."""
        self._widget, self.renderer, self._opacity = widget, renderer, opacity
        self._mosaic, self._mosaic_key = QPixmap(), (QSize(), 0.0)

    @property
    def short_side(self) -> int:
        return min(self._widget.width(), self._widget.height())

    def find_point(self, example: Example) -> QPointF | None:
        """Return the position of `example`, or None if it is not in the embedding."""
        point = self.renderer.get_point(example)
        return None if point is None else QPointF(*(point * self._widget.size().toTuple()).tolist())

    def paint_mosaic(self, painter: QPainter) -> None:
        """Paint about `_CELL_COUNT` examples."""
        widget = self._widget
        if self._mosaic_key != (key := (widget.size(), widget.devicePixelRatioF())):
            size = np.array(widget.size().toTuple()).clip(min=1)
            grid_size = np.ceil(size * (_CELL_COUNT / size.prod()) ** 0.5).astype(int)
            overview = to_qimage(self.renderer.render_overview(*grid_size))
            self._mosaic = create_backing_pixmap(widget, theme.DARK_BACKGROUND)
            self._mosaic_key = key
            with QPainter(self._mosaic) as mosaic_painter:
                mosaic_painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                mosaic_painter.setOpacity(self._opacity)
                mosaic_painter.drawImage(widget.rect(), overview)
        painter.drawPixmap(0, 0, self._mosaic)

    def paint_labels(self, painter: QPainter) -> None:
        side = self.short_side / 10
        for label, (centre, code) in list(self.renderer.label_centres.items())[:_MAX_LABEL_COUNT]:
            x, y = centre * self._widget.size().toTuple()
            disc = make_centred_square(x, y, side)
            painter.setOpacity(_LABEL_DISC_OPACITY)
            paint_rounded_rect(painter, disc, side / 2, theme.DARK_BACKGROUND)
            painter.setOpacity(1)
            paint_text(painter, disc, str(label), 0.75 * side, get_label_colour(code))

    def compute_marker_rect(self, point: QPointF) -> QRectF:
        return make_centred_square(point.x(), point.y(), self.short_side / 30)

    def paint_marker(self, painter: QPainter, point: QPointF) -> None:
        rect = self.compute_marker_rect(point)
        radius = rect.width() / 2
        colours = theme.MARKER_COLOUR, theme.DARK_BACKGROUND
        paint_rounded_rect(painter, rect, radius, *colours, radius / 3)

    def compute_landing_rect(self, point: QPointF | None, progress: float) -> QRectF:
        """Return the drawing's rectangle, as it shrinks from the centre to beside `point`."""
        side, (width, height) = self.short_side, self._widget.size().toTuple()
        start = make_centred_square(width / 2, height / 2, 0.6 * side)
        if point is None:
            return start
        # Offset the drawing vertically, so that it does not cover the target point.
        y = point.y() + 0.15 * side * (1 if point.y() < 0.27 * side else -1)
        x = min(max(point.x(), 0.1 * side), width - 0.1 * side)
        return interpolate_rect(start, make_centred_square(x, y, 0.18 * side), progress)

    def compute_landing_bounds(self, point: QPointF | None, progress: float) -> QRectF:
        rect = self.compute_landing_rect(point, progress)
        return rect if point is None else rect | self.compute_marker_rect(point)

    def paint_landing(
        self, painter: QPainter, image: Images, point: QPointF | None, progress: float
    ) -> None:
        rect = self.compute_landing_rect(point, progress)
        if point is not None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.MARKER_COLOUR, self.short_side / 120))
            painter.drawLine(rect.center(), point)
            self.paint_marker(painter, point)
        paint_drawing(painter, rect, image)
