"""Paint the canvas's strokes and the outlines of its marks."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from knn_gui.core.reading import Mark
from knn_gui.core.strokes import Drawing
from knn_gui.ui.corrections import CorrectedMark
from knn_gui.ui.theme import ColourRole, get_colour

_MAX_PAINTED_POINTS = 5000
"""A full repaint subsamples a longer drawing, so that no input can stall the window."""
_SEGMENTS_PER_POLYLINE = 6
"""Qt computes a path's outline before filling it, which is slow for long self-intersecting ones."""


class Outline(NamedTuple):
    """The frame around a selected or doubtful mark."""

    box: tuple[float, ...]
    """(left, top, right, bottom), in drawing units or picture pixels."""
    is_sure: bool
    is_selected: bool
    is_tinted: bool


def paint_strokes(
    painter: QPainter, strokes: Drawing, pen_width: float, role: ColourRole = ColourRole.Text
) -> None:
    """Paint polylines with round caps and no smoothing, as the 28×28 rasterization does."""
    pen = QPen(get_colour(role), pen_width, c=Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    stride = sum(map(len, strokes)) // _MAX_PAINTED_POINTS + 1
    for stroke in strokes:
        points = [QPointF(*point) for point in [*stroke[:-1:stride].tolist(), stroke[-1].tolist()]]
        if len(points) == 1:
            painter.drawPoint(points[0])
        for start in range(0, len(points) - 1, _SEGMENTS_PER_POLYLINE):
            painter.drawPolyline(points[start : start + _SEGMENTS_PER_POLYLINE + 1])


def choose_mark_role(mark: Mark) -> ColourRole:
    """Return the colour of the text of `mark`, which shows if it is corrected, sure or doubtful."""
    if isinstance(mark, CorrectedMark):
        return ColourRole.Text
    return ColourRole.Highlight if mark.sure else ColourRole.BrightText


def create_outline_pen(is_sure: bool, is_selected: bool, font_size: int) -> QPen:
    """A doubtful mark has a dashed line in the warning colour, and a selected one a thick line."""
    colour = get_colour(ColourRole.Highlight if is_sure else ColourRole.BrightText)
    style = Qt.PenStyle.SolidLine if is_sure else Qt.PenStyle.DashLine
    return QPen(colour, font_size / (7 if is_selected else 14), style)


def paint_outline(painter: QPainter, outline: Outline, rect: QRectF, font_size: int) -> None:
    pen = create_outline_pen(outline.is_sure, outline.is_selected, font_size)
    tint = pen.color()
    tint.setAlphaF(0.2 * outline.is_tinted)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(tint if outline.is_tinted else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, 4, 4)
