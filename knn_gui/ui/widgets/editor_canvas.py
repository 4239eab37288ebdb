"""The Draw page's canvas: it adds an eraser, and for a picture zooming, panning and cropping."""

from enum import Enum, auto
from typing import override

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QCursor,
    QHelpEvent,
    QNativeGestureEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip

from knn_gui.ui.formatting import format_ignored_reason
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import TextProvider
from knn_gui.ui.widgets.canvas import Canvas
from knn_gui.ui.widgets.image_painting import paint_rounded_rect

_ERASER_RADIUS_PEN_WIDTHS = 1.7
_MIN_CROP_PIXELS = 8
_ZOOM_PER_WHEEL_UNIT = 1.25 ** (1 / 120)


class Tool(Enum):
    PEN = auto()
    ERASER = auto()
    CROP = auto()
    PAN = auto()


class EditorCanvas(Canvas):
    has_eraser = True

    erased = Signal(object, object, float)
    """The eraser moved from one (x, y) to another, with this radius, all in drawing units."""
    erasure_ended = Signal()
    cropped = Signal(object)
    """Left, top, right and bottom, as fractions of the picture's size."""
    zoom_changed = Signal()

    def __init__(self, get_placeholder: TextProvider) -> None:
        super().__init__(get_placeholder)
        self._selected_tool = Tool.PEN
        self._active_tool = Tool.PEN
        """That of the current or latest gesture."""
        self._press_point = self._previous_point = QPointF()
        self._crop_rect = QRectF()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    @property
    def zoom(self) -> float:
        return self.viewport.zoom if self.viewport else 1

    def select_tool(self, tool: Tool) -> None:
        """Set the tool of the left button, a finger and a pen's tip."""
        self._selected_tool = tool
        if not self.is_pointer_down:
            self._update_cursor(self._choose_tool(is_eraser_pointer=False))

    def zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        """Zoom a picture about the widget point `anchor`, by default the selected mark."""
        if self.viewport:
            if anchor is None:
                anchor = (self.selected_rect or QRectF(self.rect())).center()
            self.viewport.zoom_by(factor, anchor)
            self.refresh_view()
            self.select_tool(self._selected_tool)
            self.zoom_changed.emit()

    @override
    def handle_pointer_press(self, point: QPointF) -> None:
        self._active_tool = self._choose_tool(self.is_eraser_pointer)
        self._press_point = self._previous_point = point
        self._update_cursor(self._active_tool)
        if self._active_tool is Tool.PEN:
            super().handle_pointer_press(point)
        else:
            self.about_to_press.emit()
            self.handle_pointer_move(point)

    @override
    def handle_pointer_move(self, point: QPointF) -> None:
        previous_point, self._previous_point = self._previous_point, point
        if self._active_tool is Tool.PEN:
            super().handle_pointer_move(point)
        elif self._active_tool is Tool.ERASER:
            segment = self.map_to_drawing(previous_point), self.map_to_drawing(point)
            self.erased.emit(*segment, _ERASER_RADIUS_PEN_WIDTHS * self.pen_width)
        elif self._active_tool is Tool.CROP:
            self._crop_rect = QRectF(self._press_point, point).normalized()
            self.update()
        elif self.viewport:
            self.viewport.pan_by(point - previous_point)
            self.refresh_view()

    @override
    def handle_pointer_release(self, tap_point: QPointF | None) -> None:
        if self._active_tool is Tool.PEN or (self.viewport and tap_point is not None):
            super().handle_pointer_release(tap_point)
        elif self._active_tool is Tool.CROP:
            self._emit_crop()
        self._end_gesture()

    @override
    def handle_pointer_cancel(self) -> None:
        super().handle_pointer_cancel()
        self._end_gesture()

    @override
    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_ZOOM_PER_WHEEL_UNIT ** event.angleDelta().y(), event.position())

    @override
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom_by(1 + event.value(), event.position())
        elif isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.describe_ink_at(QPointF(event.pos())), self)
            return True
        return super().event(event)

    def describe_ink_at(self, point: QPointF) -> str:
        """Return why the ink at the widget point `point` was ignored, or "" if it was not."""
        ink = self.find_ignored_ink(point)
        return self.tr("Ignored: {}").format(format_ignored_reason(ink.reason)) if ink else ""

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._crop_rect.isValid():
            outside = QPainterPath()
            outside.addRect(self.rect())
            outside.addRect(self._crop_rect)
            with QPainter(self) as painter:
                painter.setOpacity(0.65)
                painter.fillPath(outside, get_colour(ColourRole.Window))
                painter.setOpacity(1)
                accent = get_colour(ColourRole.Highlight)
                paint_rounded_rect(painter, self._crop_rect, 0, None, accent, 2)

    def _choose_tool(self, is_eraser_pointer: bool) -> Tool:
        if not self.viewport:
            return Tool.ERASER if is_eraser_pointer else self._selected_tool
        if self._selected_tool is Tool.CROP and not is_eraser_pointer:
            return Tool.CROP
        return Tool.PAN if is_eraser_pointer or self.zoom > 1 else Tool.PEN

    def _end_gesture(self) -> None:
        if self._active_tool is Tool.ERASER:
            self.erasure_ended.emit()
        elif self._active_tool is Tool.CROP:
            self._crop_rect = QRectF()
            self.update()
        self.select_tool(self._selected_tool)

    def _emit_crop(self) -> None:
        if viewport := self.viewport:
            rect = self._crop_rect & viewport.transform.mapRect(viewport.bounds)
            if min(rect.width(), rect.height()) >= _MIN_CROP_PIXELS:
                box = viewport.transform.inverted()[0].mapRect(rect) & viewport.bounds
                width, height = viewport.picture.size
                edges = box.left() / width, box.top() / height
                self.cropped.emit((*edges, box.right() / width, box.bottom() / height))

    def _update_cursor(self, tool: Tool) -> None:
        if tool is not Tool.ERASER:
            shapes = Qt.CursorShape
            self.setCursor(shapes.OpenHandCursor if tool is Tool.PAN else shapes.CrossCursor)
            return
        # The ink has round ends, so it retreats by half a pen width less than the radius.
        diameter = (2 * _ERASER_RADIUS_PEN_WIDTHS - 1) * self.pen_width * self.drawing_scale
        pixmap = QPixmap(round(diameter) + 4, round(diameter) + 4)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            ring, colour = QRectF(2, 2, diameter, diameter), get_colour(ColourRole.Highlight)
            paint_rounded_rect(painter, ring, diameter / 2, None, colour, 2)
        self.setCursor(QCursor(pixmap))
