"""The line plot of accuracy against the number of references or against k."""

import math
from typing import NamedTuple, override

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from knn_gui.ui.formatting import format_matcher, format_number, format_percent
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import set_accessible_name
from knn_gui.ui.widgets.image_painting import resize_font

type AccuracyCurves = dict[str, list[tuple[int, float]]]
"""For each matcher, its points (reference count or k, accuracy from 0 to 1)."""
_Alignment = Qt.AlignmentFlag


class PlotAnnotations(NamedTuple):
    note: str = ""
    x_title: str = ""
    marked_x: int = 0
    """The run's own setting. A curve's point there gets a ring, and its value is in the legend."""
    marked_text: str = ""


class AccuracyPlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.curves: AccuracyCurves = {}
        self._annotations = PlotAnnotations()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        set_accessible_name(self, lambda: self.tr("Plot of accuracy"))

    def show_curves(
        self, curves: AccuracyCurves, annotations: PlotAnnotations | None = None
    ) -> None:
        self.curves, self._annotations = curves, annotations or PlotAnnotations()
        self.setAccessibleDescription(
            "; ".join(
                f"{format_matcher(matcher)} {x}: {format_percent(accuracy, 1)}"
                for matcher, points in curves.items()
                for x, accuracy in points
            )
        )
        self.update()

    def get_legend_text(self, matcher: str) -> str:
        accuracy = dict(self.curves[matcher]).get(self._annotations.marked_x)
        if accuracy is None:
            return format_matcher(matcher)
        setting = self._annotations.marked_text
        return f"{format_matcher(matcher)} {format_percent(accuracy, 1)} ({setting})"

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        font_size = self.font().pixelSize()
        bottom_margin = (3.2 + 1.3 * len(self.curves)) * font_size
        area = QRectF(self.rect())
        area.adjust(3.5 * font_size, 2.4 * font_size, -2.2 * font_size, -bottom_margin)
        axes = _Axes(area, [point for curve in self.curves.values() for point in curve])
        with QPainter(self) as painter:
            painter.setFont(resize_font(self.font(), font_size * 0.86))
            axes.paint_grid(painter, font_size)
            _draw_text(
                painter,
                QPointF(0.4 * font_size, font_size),
                _Alignment.AlignVCenter,
                self._annotations.note,
            )
            title_anchor = QPointF(area.center().x(), area.bottom() + 2.2 * font_size)
            _draw_text(painter, title_anchor, _Alignment.AlignCenter, self._annotations.x_title)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (matcher, curve) in enumerate(self.curves.items()):
                colour = get_colour(ColourRole.BrightText if index else ColourRole.Highlight)
                style = Qt.PenStyle(index % 5 + 1)  # SolidLine, then the four dash styles.
                points = [axes.map_to_widget(*point) for point in curve]
                legend_start = area.bottomLeft() + QPointF(
                    -2.8 * font_size, (3.7 + 1.3 * index) * font_size
                )
                painter.setPen(QPen(colour, font_size / 7, style))
                painter.drawPolyline(points)
                painter.drawLine(legend_start, legend_start + QPointF(2 * font_size, 0))
                anchor = legend_start + QPointF(2.5 * font_size, 0)
                _draw_text(painter, anchor, _Alignment.AlignVCenter, self.get_legend_text(matcher))
                painter.setPen(QPen(colour, font_size / 2.2, c=Qt.PenCapStyle.RoundCap))
                painter.drawPoints(points)
                painter.setPen(QPen(colour, font_size / 9))
                for (x, _), point in zip(curve, points, strict=True):
                    if x == self._annotations.marked_x:
                        painter.drawEllipse(point, font_size / 2, font_size / 2)


class _Axes:
    """A logarithmic x axis, and a linear accuracy axis that ends at 100%."""

    def __init__(self, area: QRectF, points: list[tuple[int, float]]) -> None:
        min_percent = min((100 * accuracy for _, accuracy in points), default=70)
        step = next((step for step in (1, 2, 5, 10) if 100 - min_percent < 5.5 * step), 20)
        self._y_ticks = range(min(int(min_percent // step) * step, 100 - step), 101, step)
        self._x_values = sorted({x for x, _ in points}) or [100, 100_000]
        self._area = area

    def map_to_widget(self, x: float, accuracy: float) -> QPointF:
        area, min_percent, min_x = self._area, self._y_ticks[0], self._x_values[0]
        x_fraction = math.log(x / min_x) / (math.log(self._x_values[-1] / min_x) or 1)
        y_fraction = (100 * accuracy - min_percent) / (100 - min_percent)
        return area.bottomLeft() + QPointF(x_fraction * area.width(), -y_fraction * area.height())

    def paint_grid(self, painter: QPainter, font_size: int) -> None:
        min_x, max_x = self._x_values[0], self._x_values[-1]
        for percent in self._y_ticks:
            left = self.map_to_widget(min_x, percent / 100)
            text = format_percent(percent / 100, 0)
            painter.setPen(get_colour(ColourRole.Button))
            painter.drawLine(left, left + QPointF(self._area.width(), 0))
            painter.setPen(get_colour(ColourRole.PlaceholderText))
            anchor = left - QPointF(0.7 * font_size, 0)
            _draw_text(painter, anchor, _Alignment.AlignRight | _Alignment.AlignVCenter, text)
        powers = [10**n for n in range(6) if min_x <= 10**n <= max_x]
        for tick in powers if max_x > 99 else self._x_values:
            anchor = self.map_to_widget(tick, self._y_ticks[0] / 100) + QPointF(0, font_size / 2)
            text = format_number(tick)
            _draw_text(painter, anchor, _Alignment.AlignHCenter | _Alignment.AlignTop, text)


def _draw_text(painter: QPainter, anchor: QPointF, alignment: Qt.AlignmentFlag, text: str) -> None:
    painter.drawText(QRectF(anchor, anchor), alignment | Qt.TextFlag.TextDontClip, text)
