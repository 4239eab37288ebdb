"""The widget that displays a drawing or a picture, and turns pointer input into stroke signals."""

from collections.abc import Sequence
from typing import override

import numpy as np
from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy

from knn_gui.core.reading import IgnoredInk, Mark, Reading
from knn_gui.core.results import PicturePreview
from knn_gui.core.strokes import Drawing
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import TextProvider, set_accessible_name
from knn_gui.ui.widgets.canvas_painting import (
    Outline,
    choose_mark_role,
    paint_outline,
    paint_strokes,
)
from knn_gui.ui.widgets.image_painting import (
    CENTRED_TEXT_FLAGS,
    create_backing_pixmap,
    paint_rounded_rect,
    resize_font,
)
from knn_gui.ui.widgets.picture_overlay import map_boxes, paint_overlay
from knn_gui.ui.widgets.picture_viewport import PictureViewport
from knn_gui.ui.widgets.pointer_widget import PointerWidget

CANVAS_SPAN = 1000
"""The canvas's shorter side in drawing units, at any widget size. The origin is its centre."""

_PEN_WIDTHS = (27, 17, 11)
"""In drawing units. Small writing gets a thinner pen, so that its strokes do not merge."""
_MIN_MARK_HEIGHT_PEN_WIDTHS = 6


class Canvas(PointerWidget):
    """Its signals carry (x, y) in drawing units."""

    about_to_press = Signal()
    """Emitted first on every pointer press."""
    pressed = Signal(float, float)
    moved = Signal(float, float)
    released = Signal()
    stroke_cancelled = Signal()
    """The last press was not a stroke, but a palm contact or a tap that selected a mark."""
    mark_selected = Signal(int)

    def __init__(self, get_placeholder: TextProvider) -> None:
        super().__init__()
        self._get_placeholder = get_placeholder
        self._content: Drawing | PicturePreview = ()
        self._is_pen_down = False
        self._reading = Reading()
        self._selected_index = 0
        self._is_selection_explicit = False
        self.pen_width = _PEN_WIDTHS[0]
        self.viewport: PictureViewport | None = None
        """Set while the content is a picture."""
        self._pressed_mark_index: int | None = None
        self._deferred_press: QPointF | None = None
        """A press on a picture. Only a drag from there starts a drawing."""
        self._drawing_transform = QTransform()
        """From drawing units to widget pixels."""
        self._pixmap: QPixmap | None = None
        """The cached background and ink. A new point paints one segment, in constant time."""
        self._pixmap_key: object = None
        """The part of the reading that the pixmap depends on."""
        self._outline_rects: dict[Outline, QRectF] = {}
        """In widget pixels."""
        # The pixmap also covers the rounded corners, so a new point repaints no parent widget.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setObjectName("canvas")
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(100, 100)
        set_accessible_name(self, lambda: self.tr("Drawing area"))

    @property
    def _strokes(self) -> Drawing:
        return self._content if isinstance(self._content, tuple) else ()

    @property
    def drawing_scale(self) -> float:
        """Widget pixels per drawing unit."""
        return self._drawing_transform.m11()

    @property
    def selected_rect(self) -> QRectF | None:
        """The outline of the selected mark in widget pixels, if it has one."""
        return next((r for outline, r in self._outline_rects.items() if outline.is_selected), None)

    def show_content(self, content: Drawing | PicturePreview, is_pen_down: bool) -> None:
        self._content, self._is_pen_down = content, is_pen_down
        self.viewport = None
        if isinstance(content, PicturePreview):
            self.viewport = PictureViewport(content, QSizeF(self.size()))
        # An eraser that rescaled the drawing would no longer be over the ink it was aimed at.
        if not self.is_pointer_down:
            self._fit_drawing()
        self._reading, self._pixmap_key = Reading(), None
        self.refresh_view()

    def show_added_point(self, strokes: Drawing) -> None:
        """Paint only the newest segment of `strokes`, whose last stroke has gained one point."""
        self._content, self._is_pen_down = strokes, True
        if not self.isVisible() or len(strokes[-1]) == len(strokes) == 1:
            self._invalidate_pixmap()
        elif self._pixmap is not None:
            segment = strokes[-1][-2:]
            with QPainter(self._pixmap) as painter:
                painter.setTransform(self._drawing_transform)
                paint_strokes(painter, (segment,), self.pen_width)
            start, end = QPointF(*segment[0].tolist()), QPointF(*segment[-1].tolist())
            dirty_rect = QRectF(start, end).normalized() + (QMarginsF() + self.pen_width)
            self.update(self._drawing_transform.mapRect(dirty_rect).toAlignedRect())

    def show_pen_up(self) -> None:
        self._is_pen_down = False

    def show_reading(
        self, reading: Reading, selected_index: int, is_selection_explicit: bool = False
    ) -> None:
        """Outline the marks and dim ignored ink. Between strokes, adapt the pen to their height."""
        is_new_selection = selected_index != self._selected_index
        self._selected_index, self._is_selection_explicit = selected_index, is_selection_explicit
        if reading is not self._reading:
            self._reading = reading
            if not (self._is_pen_down and reading.marks):
                self.pen_width = _select_pen_width(reading.marks)
            if (pixmap_key := self._compute_pixmap_key()) != self._pixmap_key:
                self._pixmap_key = pixmap_key
                if self.viewport:
                    self.viewport.rotation = reading.rotation
                self.refresh_view()
        self._update_outlines()
        rect = self.selected_rect if is_new_selection else None
        if self.viewport and rect and self.viewport.reveal_rect(rect):
            self.refresh_view()

    def refresh_view(self) -> None:
        """Repaint everything, after a change of the transform or the content."""
        self._outline_rects = {}
        self._update_outlines()
        self._invalidate_pixmap()

    def map_to_drawing(self, point: QPointF) -> tuple[float, float]:
        point = self._drawing_transform.inverted()[0].map(point)
        return point.x(), point.y()

    def compute_rect(self, box: Sequence[float]) -> QRectF:
        """Return the outline in widget pixels for the `box` of a mark or of ignored ink."""
        rect = QRectF(QPointF(*box[:2]), QPointF(*box[2:]))
        return self._content_transform.mapRect(rect) + (QMarginsF() + self._outline_padding)

    def find_ignored_ink(self, point: QPointF) -> IgnoredInk | None:
        """Return the smallest ignored ink at the widget point `point`, unless a mark is there."""
        marks, ignored = self._reading.marks, self._reading.ignored
        boxes = [ink.box for ink in ignored] + [mark.box for mark in marks]
        index = self._find_smallest_box(boxes, point)
        return ignored[index] if index is not None and index < len(ignored) else None

    @override
    def handle_pointer_press(self, point: QPointF) -> None:
        self.about_to_press.emit()
        # Later readings include this press, as a dot.
        self._pressed_mark_index = self._find_tapped_mark(point)
        self._deferred_press = point if self.viewport else None
        if not self.viewport:
            self.pressed.emit(*self.map_to_drawing(point))

    @override
    def handle_pointer_move(self, point: QPointF) -> None:
        if (press_point := self._deferred_press) is not None:
            self._deferred_press = None
            self.pressed.emit(*self.map_to_drawing(press_point))
        self.moved.emit(*self.map_to_drawing(point))

    @override
    def handle_pointer_release(self, tap_point: QPointF | None) -> None:
        index = (
            self._find_tapped_mark(tap_point)
            if self.viewport and tap_point
            else self._pressed_mark_index
        )
        if tap_point is not None and index is not None:
            self.stroke_cancelled.emit()
            self.mark_selected.emit(index)
        self.released.emit()

    @override
    def handle_pointer_cancel(self) -> None:
        self.stroke_cancelled.emit()

    @override
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        self._invalidate_pixmap()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_drawing()
        if self.viewport:
            self.viewport.widget_size = QSizeF(self.size())
            self.viewport.pan_by(QPointF())
        self.refresh_view()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pixmap is None or self._pixmap.devicePixelRatio() != self.devicePixelRatioF():
            self._pixmap = self._render_pixmap()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)
            if not self._content:
                font_size = min(self.font().pixelSize() * 1.4, self.width() / 11)
                painter.setFont(resize_font(self.font(), font_size))
                painter.setPen(get_colour(ColourRole.PlaceholderText))
                text_rect = self.rect().adjusted(12, 0, -12, 0)
                painter.drawText(text_rect, CENTRED_TEXT_FLAGS, self._get_placeholder())
            font_size = self.font().pixelSize()
            dirty_rect = QRectF(event.rect()) + (QMarginsF() + font_size)
            for outline, rect in self._outline_rects.items():
                if dirty_rect.intersects(rect):
                    paint_outline(painter, outline, rect, font_size)

    @property
    def _content_transform(self) -> QTransform:
        return self.viewport.transform if self.viewport else self._drawing_transform

    @property
    def _outline_padding(self) -> float:
        return 4 if self.viewport else self.drawing_scale * self.pen_width * 0.8

    @property
    def _ignored_indices(self) -> set[int]:
        return {index for ink in self._reading.ignored for index in ink.component_indices}

    def _compute_pixmap_key(self) -> object:
        reading = self._reading
        if self.viewport:
            marks = [(mark.box, mark.shown, choose_mark_role(mark)) for mark in reading.marks]
            return marks, reading.ignored, reading.rotation
        return self.pen_width, self._ignored_indices

    def _find_tapped_mark(self, point: QPointF) -> int | None:
        boxes = [mark.box for mark in self._reading.marks]
        if self.viewport:
            return self._find_smallest_box(boxes, point)
        if len(boxes) < 2 or (index := self._find_smallest_box(boxes, point)) is None:
            return None
        # In a drawing, a tap in the bottom 30% of a digit's box is a decimal point.
        rect = self.compute_rect(boxes[index])
        return index if point.y() < rect.bottom() - 0.3 * rect.height() else None

    def _find_smallest_box(self, boxes: Sequence[Sequence[float]], point: QPointF) -> int | None:
        """Return the index of the smallest of `boxes` whose outline contains `point`."""
        starts, ends = np.hsplit(map_boxes(boxes, self._content_transform), 2)
        offsets = np.maximum(starts - point.toTuple(), point.toTuple() - ends)
        indices = np.flatnonzero(offsets.max(axis=1) <= self._outline_padding)
        return int(indices[(ends - starts)[indices].sum(axis=1).argmin()]) if len(indices) else None

    def _fit_drawing(self) -> None:
        """Recompute the transform: the default scale, reduced if the ink would not fit."""
        scale = min(self.width(), self.height()) / CANVAS_SPAN
        if strokes := self._strokes:
            extent = np.abs(np.concatenate(strokes)).max(axis=0) + _PEN_WIDTHS[0]
            scale = min(scale, self.width() / 2 / extent[0], self.height() / 2 / extent[1])
        centre = self.width() / 2, self.height() / 2
        self._drawing_transform = QTransform(scale, 0, 0, scale, *centre)

    def _invalidate_pixmap(self) -> None:
        self._pixmap = None
        self.update()

    def _update_outlines(self) -> None:
        """Outline the selected mark and a drawing's doubtful ones, repainting only the changes."""
        marks = self._reading.marks if len(self._reading.marks) > 1 and self._content else ()
        selected, old_rects = self._selected_index, self._outline_rects
        outlines = [
            Outline(
                mark.box, mark.sure, i == selected, i == selected and self._is_selection_explicit
            )
            for i, mark in enumerate(marks)
            if i == selected or not (self.viewport or mark.sure)
        ]
        self._outline_rects = {
            outline: old_rects.get(outline) or self.compute_rect(outline.box)
            for outline in outlines
        }
        for outline in old_rects.keys() ^ self._outline_rects.keys():
            rect = old_rects.get(outline) or self._outline_rects[outline]
            self.update((rect + (QMarginsF() + (self.font().pixelSize() // 7 + 1))).toAlignedRect())

    def _render_pixmap(self) -> QPixmap:
        pixmap = create_backing_pixmap(self, get_colour(self.backgroundRole()))
        font_size = self.font().pixelSize()
        radius, border_width = font_size * 0.86, max(font_size // 12, 1)
        border_rect = QRectF(self.rect()) - (QMarginsF() + border_width / 2)
        colours = get_colour(ColourRole.Base), get_colour(ColourRole.Button)
        with QPainter(pixmap) as painter:
            paint_rounded_rect(painter, border_rect, radius, *colours, border_width)
            if self.viewport:
                painter.setClipRect(border_rect - (QMarginsF() + radius / 2))
                painter.setFont(self.font())
                self.viewport.paint_picture(painter)
                paint_overlay(painter, self.viewport, self._reading)
            else:
                painter.setTransform(self._drawing_transform)
                indices = self._ignored_indices
                ignored = tuple(stroke for i, stroke in enumerate(self._strokes) if i in indices)
                others = tuple(stroke for i, stroke in enumerate(self._strokes) if i not in indices)
                paint_strokes(painter, ignored, self.pen_width, ColourRole.Midlight)
                paint_strokes(painter, others, self.pen_width)
        return pixmap


def _select_pen_width(marks: Sequence[Mark]) -> int:
    """Return the widest of `_PEN_WIDTHS` that suits the tallest mark; the widest for one mark."""
    height = max(mark.box[3] - mark.box[1] for mark in marks) if len(marks) > 1 else CANVAS_SPAN
    widths = (width for width in _PEN_WIDTHS if width * _MIN_MARK_HEIGHT_PEN_WIDTHS < height)
    return next(widths, _PEN_WIDTHS[-1])
