"""The map of the built-in examples, with a light for each of the day's digits."""

from collections.abc import Iterator, Sequence
from typing import override

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from knn_gui.core.digit import Digit, Match
from knn_gui.ui import theme
from knn_gui.ui.animation.animated_view import AnimatedView
from knn_gui.ui.animation.map_painting import MapPainter, load_built_in_renderer
from knn_gui.ui.animation.painting import apply_smoothstep
from knn_gui.ui.exhibit.day_model import DayDigit, DayModel
from knn_gui.ui.widgets.embedding_path import find_label_flips, interpolate_point, paint_path

_MOSAIC_OPACITY = 0.7
_LANDING_DURATION_MS = 1200


def compute_path_position(progress: float, example_count: int) -> float:
    """Return the fractional index along a path, which rests on each example."""
    position = progress * (example_count - 1)
    return int(position) + apply_smoothstep(2.5 * (position % 1) - 1.5)


class DayMap(AnimatedView):
    """Above the lights, it shows either a landing or a path."""

    IS_CACHED_WHILE_HIDDEN = True

    def __init__(self, day_model: DayModel) -> None:
        super().__init__()
        self._day_model = day_model
        self._map = MapPainter(self, load_built_in_renderer(), _MOSAIC_OPACITY)
        self.landing_digit: Digit | None = None
        self.path: Sequence[Match] = ()
        self._path_points: list[QPointF] = []
        self.light_points: dict[tuple[float, ...], int] = {}
        """The label at each point. Points run from 0 to 1, rounded to bound their number."""
        self.setAccessibleName(self.tr("Map"))
        day_model.changed.connect(self._on_day_changed)
        day_model.digit_added.connect(self._add_light)
        for digit in day_model.digits:
            self._add_light(digit)

    def play_landing(self, digit: Digit) -> None:
        self.clear_overlay()
        self.landing_digit = digit
        self.animation.setDuration(_LANDING_DURATION_MS)
        self.play()

    def play_path(self, path: Sequence[Match], duration_ms: int) -> None:
        self.clear_overlay()
        self.path = path
        self.animation.setDuration(duration_ms)
        self.invalidate_layers()
        self.play()

    def clear_overlay(self) -> None:
        self.animation.stop()
        if self.path:
            self.invalidate_layers()
        elif self.landing_digit:
            self.update()
        self.landing_digit, self.path, self._path_points = None, (), []

    @override
    def paint_static(self, painter: QPainter) -> None:
        self._map.paint_mosaic(painter)
        self._paint_lights(painter)
        self._map.paint_labels(painter)
        points = map(self._map.find_point, self.path)
        self._path_points = [point for point in points if point is not None]
        colours = theme.MARKER_COLOUR, theme.DARK_BACKGROUND
        line_width = self._map.short_side / 150
        paint_path(painter, self._path_points, find_label_flips(self.path), line_width, *colours)

    @override
    def paint_moving(self, painter: QPainter, progress: float) -> None:
        if digit := self.landing_digit:
            point = self._map.find_point(digit.best)
            self._map.paint_landing(painter, digit.image, point, progress)
        elif self._path_points:
            self._map.paint_marker(painter, self._compute_path_point(progress))

    @override
    def get_moving_rects(self, progress: float) -> Iterator[QRectF]:
        if digit := self.landing_digit:
            yield self._map.compute_landing_bounds(self._map.find_point(digit.best), progress)
        elif self._path_points:
            yield self._map.compute_marker_rect(self._compute_path_point(progress))

    def _on_day_changed(self) -> None:
        if self.light_points and not self._day_model.digits:
            self.light_points.clear()
            self.invalidate_layers()

    def _add_light(self, digit: DayDigit) -> None:
        if (point := self._map.renderer.get_point(digit.match)) is not None:
            self.light_points[tuple(point.round(2).tolist())] = int(digit.match.label)
            self.invalidate_layers()

    def _compute_path_point(self, progress: float) -> QPointF:
        position = compute_path_position(progress, len(self._path_points))
        return interpolate_point(self._path_points, position)

    def _paint_lights(self, painter: QPainter) -> None:
        """The lights shrink as they multiply, so that the map stays visible all day."""
        points = self.light_points
        radius = self._map.short_side / 22 / max(len(points) / 30, 1) ** 0.3
        pixel_ratio, offset = self.devicePixelRatioF(), QPointF(radius, radius)
        lights = [_render_light(colour, radius, pixel_ratio) for colour in theme.LABEL_COLOURS]
        width, height = self.size().toTuple()
        for (x, y), label in points.items():
            painter.drawImage(QPointF(x * width, y * height) - offset, lights[label])


def _render_light(label_colour: QColor, radius: float, pixel_ratio: float) -> QImage:
    size = QSize(1, 1) * round(2 * radius * pixel_ratio + 1)
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(pixel_ratio)
    image.fill(Qt.GlobalColor.transparent)
    gradient = QRadialGradient(radius, radius, radius)
    gradient.setColorAt(0, theme.MARKER_COLOUR)
    for position, alpha in [(0.2, 255), (0.3, 130), (0.6, 40), (1, 0)]:
        colour = QColor(label_colour)
        colour.setAlpha(alpha)
        gradient.setColorAt(position, colour)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), gradient)
    return image
