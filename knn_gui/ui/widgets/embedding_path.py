"""Paint a path of examples over the embedding, with a marker wherever its label changes."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from knn_gui.core.examples import Example
from knn_gui.ui import theme


def find_label_flips(path: Sequence[Example]) -> list[int]:
    """Return each index of `path` whose label differs from the label before it."""
    return [index for index, (a, b) in enumerate(pairwise(path), start=1) if a.label != b.label]


def interpolate_point(points: Sequence[QPointF], position: float) -> QPointF:
    """Return the point of the polyline `points` at the fractional index `position`."""
    index = min(int(position), len(points) - 1)
    start, end = points[index], points[min(index + 1, len(points) - 1)]
    return start + (end - start) * (position - index)


def paint_path(
    painter: QPainter,
    points: Sequence[QPointF],
    flip_indices: Sequence[int],
    line_width: float,
    foreground: QColor,
    background: QColor,
) -> None:
    """Paint a polyline through `points`, outlined in `background` so that it shows on any dots.

    A diamond marks the middle of the segment that ends at each of `flip_indices`.
    """
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for colour, outline_width in [(background, 1.2 * line_width), (foreground, 0)]:
        pen = QPen(colour, line_width + outline_width, c=Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline(points)
        pen.setWidthF(3 * line_width + outline_width)
        painter.setPen(pen)
        painter.drawPoints(points)
    for index in flip_indices:
        paint_flip_marker(
            painter, interpolate_point(points, index - 0.5), 4 * line_width, background
        )


def paint_flip_marker(painter: QPainter, centre: QPointF, radius: float, outline: QColor) -> None:
    """Paint the diamond that stands for a decision boundary."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(outline, radius / 4))
    painter.setBrush(theme.HEATMAP_COLOUR)
    offsets = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    painter.drawPolygon([centre + QPointF(*offset) * radius for offset in offsets])
