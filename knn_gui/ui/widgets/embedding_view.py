"""The interactive view of the 2-D embedding: pan, zoom, hover and click."""

import math
from collections.abc import Sequence
from typing import override

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QGestureEvent, QPinchGesture, QSizePolicy, QWidget

from knn_gui.core.examples import Example
from knn_gui.core.results import Embedding
from knn_gui.ui import theme
from knn_gui.ui.formatting import format_provenance, get_badge_kind
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import set_accessible_name
from knn_gui.ui.widgets.embedding_path import find_label_flips, interpolate_point, paint_path
from knn_gui.ui.widgets.embedding_renderer import EmbeddingPoint, EmbeddingRenderer
from knn_gui.ui.widgets.image_painting import paint_rounded_rect, paint_tile, resize_font, to_qimage

_BASE_FONT_PIXELS = 14
_MAX_CLUSTER_LABELS = 40
_MAX_SCALE_PIXELS = 60_000
_MAX_CLICK_DISTANCE_PIXELS = 4
_ZOOM_STEP = 1.4
_PAN_PIXELS_BY_KEY: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-60, 0),
    Qt.Key.Key_Right: (60, 0),
    Qt.Key.Key_Up: (0, -60),
    Qt.Key.Key_Down: (0, 60),
}


class EmbeddingView(QWidget):
    example_clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.renderer: EmbeddingRenderer | None = None
        self._centre, self._magnification = np.array([0.5, 0.5]), 1.0
        self._viewport_cache: tuple[object, QImage] = (None, QImage())
        """The parameters and the image of the most recently rendered viewport."""
        self._query: Example | None = None
        self._neighbours: Sequence[Example] = ()
        self._path: Sequence[Example] = ()
        self._path_position = 0.0
        self._drag_point: QPointF | None = None
        self._has_dragged = False
        self._placeholder_text = ""
        self.hovered_example: Example | None = None
        self.setBackgroundRole(ColourRole.AlternateBase)
        self.setMouseTracking(True)
        self.grabGesture(Qt.GestureType.PinchGesture)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(120, 120)
        set_accessible_name(self, lambda: self.tr("Map of the examples"))

    def show_embedding(self, embedding: Embedding | None, placeholder_text: str = "") -> None:
        """Show `embedding`, or `placeholder_text` if it is None."""
        self.renderer = EmbeddingRenderer(embedding) if embedding else None
        self._viewport_cache, self._placeholder_text = (None, QImage()), placeholder_text
        self.hovered_example = None
        self.update()

    @property
    def scale_pixels(self) -> float:
        """The width of the whole embedding at the current magnification."""
        return 0.94 * min(self.width(), self.height()) * self._magnification

    def highlight_examples(
        self, neighbours: Sequence[Example], query: Example | None = None
    ) -> None:
        """Mark `neighbours` and `query`, and pan to the query's marker if it is out of view."""
        self._query, self._neighbours = query, neighbours
        marker = self.get_marker_point()
        if marker is not None and not self.rect().contains(self._map_to_widget(marker).toPoint()):
            self._centre = marker.astype(float)
        self.update()

    def show_path(self, path: Sequence[Example], position: float = 0) -> None:
        """Paint `path`, and its example at the fractional index `position`. An empty one hides."""
        self._path, self._path_position = path, position
        self.update()

    def get_marker_point(self) -> EmbeddingPoint | None:
        """Return the query's point or, if it has none, the medoid of its 5 nearest neighbours."""
        point = self.renderer.get_point(self._query) if self.renderer and self._query else None
        if point is not None:
            return point
        if not (nearest := self._get_neighbour_points()[:5]):
            return None
        # Their mean could lie in the empty space between two clusters.
        return min(nearest, key=lambda point: float(np.abs(point - nearest).sum()))

    def zoom_by(self, factor: float, widget_point: QPointF | None = None) -> None:
        """Zoom about `widget_point`, or else about the marker. A `factor` of 0 fits the view."""
        marker = self.get_marker_point() if widget_point is None else None
        if marker is not None and self._magnification == 1:
            self._centre = marker.astype(float)
        widget_centre = QRectF(self.rect()).center()
        from_centre = QPointF() if widget_point is None else widget_point - widget_centre
        offset = np.array(from_centre.toTuple())
        fixed_point = self._centre + offset / self.scale_pixels
        factor = min(factor, _MAX_SCALE_PIXELS / self.scale_pixels)
        self._magnification = max(self._magnification * factor, 1)
        self._set_centre(fixed_point - offset / self.scale_pixels)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not (renderer := self.renderer):
                painter.fillRect(self.rect(), self._background)
                painter.setPen(get_colour(ColourRole.PlaceholderText))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._placeholder_text)
                return
            self._paint_examples(painter, renderer)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.scale_pixels / self._pixel_size < renderer.thumbnail_min_zoom:
                self._paint_cluster_labels(painter, renderer)
            self._paint_user_examples(painter, renderer)
            if self._path:
                self._paint_path(painter, renderer)
            else:
                self._paint_markers(painter)
            if self.hovered_example:
                self._paint_preview(painter, self.hovered_example)
            if self.hasFocus():
                frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
                paint_rounded_rect(painter, frame, 6, None, get_colour(ColourRole.PlaceholderText))

    @override
    def event(self, event: QEvent) -> bool:
        """Zoom on a pinch gesture from a touchpad or a touch screen."""
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom_by(1 + event.value(), event.position())
                return True
        elif isinstance(event, QGestureEvent):
            if isinstance(pinch := event.gesture(Qt.GestureType.PinchGesture), QPinchGesture):
                self._drag_point = None
                self.zoom_by(pinch.scaleFactor(), self.mapFromGlobal(pinch.centerPoint()))
            return True
        return super().event(event)

    @override
    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._drag_point, self._has_dragged = event.position(), False

    @override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag_point is None:
            self._update_hover(event.position())
            return
        delta = self._drag_point - event.position()
        if self._has_dragged or delta.manhattanLength() > _MAX_CLICK_DISTANCE_PIXELS:
            self._drag_point, self._has_dragged = event.position(), True
            self._set_centre(self._centre + np.array([delta.x(), delta.y()]) / self.scale_pixels)

    @override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = self._drag_point is not None and not self._has_dragged
        self._drag_point = None
        if is_click and self._update_hover(event.position()):
            self.example_clicked.emit(self.hovered_example)

    @override
    def leaveEvent(self, event: QEvent) -> None:
        self.hovered_example = None
        self.update()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        widget_centre = QRectF(self.rect()).center()
        is_enter = event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter}
        if event.key() in _PAN_PIXELS_BY_KEY:
            delta = np.array(_PAN_PIXELS_BY_KEY[event.key()])
            self._set_centre(self._centre + delta / self.scale_pixels)
            self._update_hover(widget_centre)
        elif event.text() == "0":
            self.zoom_by(0)
        elif event.text() in {"+", "=", "-"}:
            self.zoom_by(1 / _ZOOM_STEP if event.text() == "-" else _ZOOM_STEP)
        elif is_enter and self._update_hover(widget_centre):
            self.example_clicked.emit(self.hovered_example)
        else:
            super().keyPressEvent(event)

    @property
    def _pixel_size(self) -> int:
        """The side of a thumbnail's pixel in widget pixels, which grows with the font."""
        return max(self.font().pixelSize() // _BASE_FONT_PIXELS, 1)

    def _paint_examples(self, painter: QPainter, renderer: EmbeddingRenderer) -> None:
        size = self._pixel_size
        origin = self._compute_origin() // size
        width, height = math.ceil(self.width() / size), math.ceil(self.height() / size)
        pixel_ratio = painter.device().devicePixelRatioF() * size
        viewport = self.scale_pixels / size, width, height, pixel_ratio
        if renderer.background != self._background:
            renderer.set_background(self._background)
        if self._viewport_cache[0] != (key := (*origin, *viewport, self._background)):
            self._viewport_cache = key, to_qimage(renderer.render_viewport(origin, *viewport))
        painter.drawImage(QRectF(0, 0, width * size, height * size), self._viewport_cache[1])

    @property
    def _background(self) -> QColor:
        return get_colour(self.backgroundRole())

    def _set_centre(self, centre: NDArray[np.float64]) -> None:
        if self.renderer and self._magnification > 1:
            # Keep at least one example in the viewport, so that it is never empty.
            anchor = self.renderer.find_nearest_point(centre)
            max_offset = 0.4 * min(self.width(), self.height()) / self.scale_pixels
            centre = centre.clip(anchor - max_offset, anchor + max_offset)
        self._centre = centre if self._magnification > 1 else np.full(2, 0.5)
        self.hovered_example = None
        self.update()

    def _update_hover(self, widget_point: QPointF) -> Example | None:
        """Set `hovered_example` to the example at `widget_point`, and return it."""
        pixel = self._compute_origin() + np.array([widget_point.x(), widget_point.y()], np.float32)
        self.hovered_example = (
            self.renderer.find_example_at(
                pixel / self._pixel_size, self.scale_pixels / self._pixel_size
            )
            if self.renderer
            else None
        )
        self.update()
        return self.hovered_example

    def _compute_origin(self) -> EmbeddingPoint:
        """Return the viewport's top left corner, in pixels of the whole embedding."""
        widget_centre = np.array([self.width(), self.height()]) / 2
        return np.asarray(np.rint(self._centre * self.scale_pixels - widget_centre), np.float32)

    def _map_to_widget(self, point: EmbeddingPoint) -> QPointF:
        return QPointF(*(point * self.scale_pixels - self._compute_origin()).tolist())

    def _get_neighbour_points(self) -> list[EmbeddingPoint]:
        points = map(self.renderer.get_point, self._neighbours) if self.renderer else []
        return [point for point in points if point is not None]

    def _paint_cluster_labels(self, painter: QPainter, renderer: EmbeddingRenderer) -> None:
        radius = self.font().pixelSize() * 0.8
        painter.setFont(resize_font(self.font(), radius * 1.35, bold=True))
        painter.setBrush(self._background)
        clusters = list(renderer.label_centres.items())[:_MAX_CLUSTER_LABELS]
        for label, (centre, colour_index) in clusters:
            width = max(painter.fontMetrics().horizontalAdvance(str(label)) + radius, 2 * radius)
            pill = QRectF(-width / 2, -radius, width, 2 * radius)
            pill.translate(self._map_to_widget(centre))
            painter.setPen(renderer.label_colours[colour_index])
            painter.drawRoundedRect(pill, radius, radius)
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, str(label))

    def _paint_user_examples(self, painter: QPainter, renderer: EmbeddingRenderer) -> None:
        half_side = self.font().pixelSize() / 3.5
        square = QRectF(-half_side, -half_side, 2 * half_side, 2 * half_side)
        painter.setPen(QPen(get_colour(ColourRole.Text), 1.5))
        painter.setBrush(theme.REFERENCE_COLOUR)
        for point in renderer.user_example_points:
            painter.drawRect(square.translated(self._map_to_widget(point)))

    def _paint_markers(self, painter: QPainter) -> None:
        font_size = self.font().pixelSize()
        painter.setPen(QPen(self._background, 1.5))
        painter.setBrush(get_colour(ColourRole.Text))
        for point in self._get_neighbour_points():
            painter.drawEllipse(self._map_to_widget(point), font_size / 4, font_size / 4)
        if (marker := self.get_marker_point()) is not None:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for colour, divisor in [(self._background, 2.3), (get_colour(ColourRole.Text), 4.6)]:
                painter.setPen(QPen(colour, font_size / divisor))
                painter.drawEllipse(self._map_to_widget(marker), font_size * 1.1, font_size * 1.1)

    def _paint_path(self, painter: QPainter, renderer: EmbeddingRenderer) -> None:
        points = [renderer.get_point(example) for example in self._path]
        if not (known_points := [point for point in points if point is not None]):
            return
        # A start that is not in the embedding, such as a drawing, lies at its nearest example.
        widget_points = [
            self._map_to_widget(known_points[0] if point is None else point) for point in points
        ]
        font_size, foreground = self.font().pixelSize(), get_colour(ColourRole.Text)
        flip_indices = find_label_flips(self._path)
        paint_path(
            painter, widget_points, flip_indices, font_size / 6, foreground, self._background
        )
        point = interpolate_point(widget_points, self._path_position)
        square = QRectF(point - QPointF(1.6, 4) * font_size, point + QPointF(1.6, -0.8) * font_size)
        painter.setPen(QPen(foreground, font_size / 7))
        painter.drawLine(point, square.center())
        image = to_qimage(self._path[round(self._path_position)].image)
        paint_tile(painter, square, image, border_colour=foreground)

    def _paint_preview(self, painter: QPainter, example: Example) -> None:
        font_size = self.font().pixelSize()
        square = QRectF(font_size / 2, font_size / 2, font_size * 6, font_size * 6)
        painter.setFont(resize_font(self.font(), font_size * 0.86))
        text = format_provenance(example)
        flags = Qt.TextFlag.TextSingleLine
        caption = painter.boundingRect(QRectF(font_size / 2, font_size * 6.8, 0, 0), flags, text)
        painter.fillRect(caption.adjusted(-3, -1, 3, 1), self._background)
        painter.setPen(get_colour(ColourRole.Text))
        painter.drawText(caption, flags, text)
        image = to_qimage(example.image)
        paint_tile(painter, square, image, get_badge_kind(example), get_colour(ColourRole.Text))
