"""The scene that animates a linear scan, in which each nearer example replaces the best so far."""

from collections.abc import Iterator
from typing import NamedTuple, override

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from knn_gui.core.digit import Match
from knn_gui.ui import theme
from knn_gui.ui.animation.painting import (
    apply_smoothstep,
    interpolate_rect,
    make_text_rect,
    paint_border,
    paint_drawing,
    paint_text,
)
from knn_gui.ui.animation.scene import Scene
from knn_gui.ui.animation.search_painting import paint_match, paint_scan_progress, paint_stream
from knn_gui.ui.formatting import format_distance

_TRANSITION_STEPS = 1.6
"""The duration of a new best match's move to its slot, in scan steps."""


class _Layout(NamedTuple):
    query: QRectF
    best: QRectF
    cursor: QRectF
    bar: QRectF


_LANDSCAPE = _Layout(
    QRectF(485, 70, 390, 390),
    QRectF(925, 70, 390, 390),
    QRectF(820, 535, 160, 160),
    QRectF(600, 715, 600, 15),
)
_PORTRAIT = _Layout(
    QRectF(290, 80, 420, 420),
    QRectF(290, 800, 420, 420),
    QRectF(415, 540, 170, 170),
    QRectF(200, 1310, 600, 15),
)


class ScanScene(Scene):
    DURATION_MS = 7000

    @property
    def _layout(self) -> _Layout:
        return _PORTRAIT if self.is_portrait else _LANDSCAPE

    @override
    def get_heading(self) -> str:
        return self.replay.describe_scan()

    @override
    def paint_static(self, painter: QPainter) -> None:
        layout = self._layout
        paint_drawing(painter, layout.query, self.replay.digit.image)
        captions = (layout.query, self.tr("The drawing")), (layout.best, self.tr("Nearest so far"))
        for rect, caption in captions:
            paint_text(painter, make_text_rect(rect, -62, 56), caption, 38, theme.MARKER_COLOUR)

    @override
    def paint_moving(self, painter: QPainter, progress: float) -> None:
        layout, replay, position = self._layout, self.replay, self._compute_position(progress)
        paint_stream(painter, self._compute_stream_rect(), layout.cursor, replay, position)
        if progress < 1:
            paint_border(painter, layout.cursor, theme.OVERLAP_COLOUR)
        _, best = replay.get_best_steps(position)[-1]
        colour, text = replay.get_colour(best.label), format_distance(best.distance)
        paint_text(painter, self._compute_distance_rect(), text, 36, colour)
        paint_scan_progress(painter, layout.bar, replay, replay.get_compared_count(position))
        for match, rect, opacity in self._lay_out_best_matches(position):
            painter.setOpacity(opacity)
            paint_match(painter, rect, match, replay)
            paint_border(painter, rect, replay.get_colour(match.label))

    @override
    def get_moving_rects(self, progress: float) -> Iterator[QRectF]:
        yield self._compute_stream_rect()
        yield self._compute_distance_rect()
        yield make_text_rect(self._layout.bar, 0, 5 * self._layout.bar.height())
        for _, rect, _ in self._lay_out_best_matches(self._compute_position(progress)):
            yield rect

    def _compute_position(self, progress: float) -> float:
        """Return the fractional scan step. Quadratic easing keeps the first steps slow."""
        step_count = len(self.replay.scan_steps) - 1 + _TRANSITION_STEPS
        return (0.35 * progress + 0.65 * progress**2) * step_count

    def _compute_stream_rect(self) -> QRectF:
        cursor = self._layout.cursor
        return QRectF(0, cursor.top(), self.get_logical_size().width(), cursor.height())

    def _compute_distance_rect(self) -> QRectF:
        return make_text_rect(self._layout.best, self._layout.best.height() + 8, 54)

    def _lay_out_best_matches(self, position: float) -> Iterator[tuple[Match, QRectF, float]]:
        """Yield the rectangle and opacity of each leader on its way to the slot, or out of it."""
        layout, best_steps = self._layout, self.replay.get_best_steps(position)
        exit_rect = layout.best.translated(1.1 * layout.best.width(), 0)
        successor_ages = [*(age for age, _ in best_steps[1:]), 0]
        for (age, match), successor_age in zip(best_steps, successor_ages, strict=True):
            if (exit_fraction := successor_age / _TRANSITION_STEPS) < 1:
                rect = interpolate_rect(layout.cursor, layout.best, age / _TRANSITION_STEPS)
                rect = interpolate_rect(rect, exit_rect, exit_fraction)
                yield match, rect, 1 - apply_smoothstep(exit_fraction)
