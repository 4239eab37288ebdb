"""A hand that repeatedly traces a drawing over a blank canvas."""

from typing import override

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSequentialAnimationGroup, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from knn_gui.core.strokes import Drawing, resample_stroke
from knn_gui.ui.exhibit.widgets.pictures import paint_picture
from knn_gui.ui.models.drawing_model import fit_strokes_to_box
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.image_painting import create_backing_pixmap, to_rgb_array

_TRACE_DURATION_MS, _HOLD_DURATION_MS = 1800, 1800
# Fractions of the widget's shorter side.
_DRAWING_SIZE, _PEN_WIDTH, _HAND_SIZE, _POINT_SPACING = 0.58, 0.045, 0.2, 0.008
_FINGERTIP = QPointF(0.34, 0.06)
"""Its position in the hand's picture, from 0 to 1."""
_MAX_POINTS_PER_STROKE = 500


class Demonstration(QWidget):
    """Each frame adds its segments to a cached pixmap, and repaints only around the hand."""

    def __init__(self) -> None:
        super().__init__()
        self.drawing: Drawing = ()
        self._colour = QColor()
        self._segments: list[tuple[QPointF, QPointF]] = []
        self._painted_count = 0
        self._pixmap, self._hand_rect = QPixmap(), QRectF()
        self.trace = QVariantAnimation(startValue=0.0, endValue=1.0, duration=_TRACE_DURATION_MS)
        self.trace.valueChanged.connect(self._on_frame)
        self._loop = QSequentialAnimationGroup(self)
        self._loop.addAnimation(self.trace)
        self._loop.addPause(_HOLD_DURATION_MS)
        self._loop.setLoopCount(-1)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_drawing(self, drawing: Drawing, colour: QColor) -> None:
        """Trace `drawing` in a faint `colour`; an empty one hides the widget."""
        # The pen is opaque, since overlapping translucent segments would show their joints.
        rgb = (to_rgb_array(colour) + to_rgb_array(get_colour(ColourRole.Base))) / 2
        colour = QColor(*map(round, rgb))
        if drawing is not self.drawing or colour != self._colour:
            self.drawing, self._colour = drawing, colour
            self._restart_animation()
        self.setVisible(bool(drawing))

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._restart_animation()

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restart_animation()

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self._loop.stop()
        self._segments, self._pixmap = [], QPixmap()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)
            if self._painted_count:
                paint_picture(painter, "hand", self._hand_rect)

    def _restart_animation(self) -> None:
        self._loop.stop()
        self._segments = []
        if self.drawing and self.isVisible():
            side, centre = min(self.width(), self.height()), np.divide(self.size().toTuple(), 2)
            for stroke in fit_strokes_to_box(self.drawing, *[_DRAWING_SIZE * side] * 2):
                rows = resample_stroke(stroke, _POINT_SPACING * side, _MAX_POINTS_PER_STROKE)
                points = [QPointF(*row) for row in (rows + centre).tolist()]
                self._segments += zip([points[0], *points], points, strict=False)
            self._clear_pixmap()
            self._loop.start()

    def _clear_pixmap(self) -> None:
        self._pixmap = create_backing_pixmap(self, QColor(Qt.GlobalColor.transparent))
        self._painted_count = 0
        self.update()

    def _on_frame(self, progress: float) -> None:
        count, side = round(progress * len(self._segments)), min(self.width(), self.height())
        if count < self._painted_count:
            self._clear_pixmap()
        dirty_rect = self._hand_rect
        if new_segments := self._segments[self._painted_count : count]:
            with QPainter(self._pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(self._colour, _PEN_WIDTH * side, c=Qt.PenCapStyle.RoundCap))
                for start, end in new_segments:
                    painter.drawLine(start, end)
                    self._hand_rect = QRectF(0, 0, _HAND_SIZE * side, _HAND_SIZE * side)
                    self._hand_rect.moveTopLeft(end - _FINGERTIP * _HAND_SIZE * side)
                    dirty_rect |= self._hand_rect
            self._painted_count, margin = count, _PEN_WIDTH * side
            self.update(dirty_rect.adjusted(-margin, -margin, 1, 1).toAlignedRect())
