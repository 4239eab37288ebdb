"""A ring of writers, with an arrow from each to the one whose handwriting is nearest."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import override

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import set_accessible_name
from knn_gui.ui.widgets.image_painting import resize_font

MAX_RING_WRITERS = 60
_NAME_FRACTION = 0.46
"""The space for a name, as a fraction of half the widget's shorter side."""


class WriterGraph(QWidget):
    """Of more than `MAX_RING_WRITERS` writers, the ring has those nearest to the selected one."""

    writer_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._writers: Sequence[str] = ()
        self._distances: NDArray[np.floating] = np.empty((0, 0))
        self.nearest_writers: dict[str, str] = {}
        self.ring: list[str] = []
        self._selected_writer: str | None = None
        set_accessible_name(self, lambda: self.tr("Who is nearest to whom"))

    def show_distances(self, writers: Sequence[str], distances: NDArray[np.floating]) -> None:
        """`distances` has shape (n, n), in the order of `writers`."""
        self._writers, self._distances = writers, distances.astype(float)
        np.fill_diagonal(self._distances, np.inf)
        self.nearest_writers = {
            writer: writers[row.argmin()]
            for writer, row in zip(writers, self._distances, strict=True)
            if np.isfinite(row).any()
        }
        self.select_writer(self._selected_writer)

    def select_writer(self, writer: str | None) -> None:
        self._selected_writer, members = writer, list(self._writers)
        if len(members) > MAX_RING_WRITERS:
            index = members.index(writer) if writer in members else 0
            nearest = self._distances[index].argsort()[: MAX_RING_WRITERS - 1]
            members = [members[member] for member in sorted([index, *nearest])]
        self.ring = list(self._iter_depth_first(members, set(members)))
        self.update()

    @override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.ring and event.button() == Qt.MouseButton.LeftButton:
            offset = event.position() - QRectF(self.rect()).center()
            turns = math.atan2(offset.y(), offset.x()) / math.tau
            self.writer_clicked.emit(self.ring[round(turns * len(self.ring)) % len(self.ring)])

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        half_side = min(self.width(), self.height()) / 2
        radius, count = half_side * (1 - _NAME_FRACTION), max(len(self.ring), 1)
        font_size = min(self.font().pixelSize(), 0.8 * math.tau * radius / count)
        points = {
            writer: cmath.rect(radius, math.tau * index / count)
            for index, writer in enumerate(self.ring)
        }
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            # The selected writer is painted last, so that no other arrow covers that one.
            for writer in sorted(points, key=lambda writer: writer == self._selected_writer):
                is_selected = writer == self._selected_writer
                colour = get_colour(
                    ColourRole.Highlight if is_selected else ColourRole.PlaceholderText
                )
                painter.setPen(QPen(colour, font_size / (5 if is_selected else 10)))
                if (nearest := self.nearest_writers.get(writer)) in points:
                    _paint_arrow(painter, points[writer], points[nearest], font_size * 0.6)
                painter.setPen(get_colour(ColourRole.Highlight if is_selected else ColourRole.Text))
                painter.setFont(resize_font(self.font(), font_size, bold=is_selected))
                _paint_name(painter, points[writer], writer, half_side - radius)

    def _iter_depth_first(self, writers: Sequence[str], unvisited: set[str]) -> Iterator[str]:
        """Yield `writers` and those linked to them, so that most arrows are short."""
        for writer in writers:
            if writer in unvisited:
                unvisited.remove(writer)
                yield writer
                linked = [a for a, b in self.nearest_writers.items() if b == writer]
                linked.append(self.nearest_writers.get(writer, writer))
                yield from self._iter_depth_first(linked, unvisited)


def _to_point(value: complex) -> QPointF:
    return QPointF(value.real, value.imag)


def _paint_arrow(painter: QPainter, start: complex, end: complex, head_length: float) -> None:
    """Paint a curve that bends towards the origin, with a head at `end`."""
    control_scale = max(0.72 - abs(end - start) / abs(start) / 2, 0.15)
    curve = QPainterPath(_to_point(start))
    tip = end * (1 - head_length / 2 / abs(end))
    base = end * (1 - 1.5 * head_length / abs(end))
    curve.cubicTo(*map(_to_point, [start * control_scale, end * control_scale, base]))
    painter.strokePath(curve, painter.pen())
    painter.setBrush(painter.pen().color())
    barb = (tip - base) * 0.4j
    painter.drawPolygon([_to_point(point) for point in (tip, base + barb, base - barb)])


def _paint_name(painter: QPainter, point: complex, name: str, max_width: float) -> None:
    """Paint a dot at `point`, and `name` outwards from it, never upside down."""
    font_size, is_left = painter.font().pixelSize(), point.real < -1
    painter.save()
    painter.translate(_to_point(point))
    painter.rotate(math.degrees(cmath.phase(point)) + 180 * is_left)
    painter.setBrush(painter.pen().color())
    painter.drawEllipse(QPointF(), font_size / 5, font_size / 5)
    gap = font_size * 0.6
    rect = QRectF(-max_width if is_left else gap, -font_size, max_width - gap, 2 * font_size)
    alignment = Qt.AlignmentFlag.AlignRight if is_left else Qt.AlignmentFlag.AlignLeft
    text = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, int(rect.width()))
    painter.drawText(rect, alignment | Qt.AlignmentFlag.AlignVCenter, text)
    painter.restore()
