"""Show the visitor's digit as it is drawn, then its search, its match and its neighbours."""

from collections.abc import Iterator
from typing import override

import numpy as np
from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from knn_gui.core.digit import Digit
from knn_gui.core.results import Ranking
from knn_gui.core.strokes import Drawing
from knn_gui.service.api import ServiceApi
from knn_gui.ui import theme, visitor_text
from knn_gui.ui.animation.animated_view import AnimatedView
from knn_gui.ui.animation.painting import get_digit_colour, make_text_rect, paint_border, paint_text
from knn_gui.ui.animation.search_painting import (
    paint_match,
    paint_ranked_match,
    paint_scan_progress,
    paint_stream,
)
from knn_gui.ui.animation.search_replay import SearchReplay
from knn_gui.ui.exhibit.drawing_monitor import DrawingMonitor
from knn_gui.ui.formatting import format_ambiguous_digit
from knn_gui.ui.models.drawing_model import fit_strokes_to_box
from knn_gui.ui.models.session import Session
from knn_gui.ui.theme import ColourRole
from knn_gui.ui.widgets.canvas import CANVAS_SPAN
from knn_gui.ui.widgets.canvas_painting import paint_strokes
from knn_gui.ui.widgets.image_painting import paint_rounded_rect

SEARCH_DELAY_MS = 450
"""The pause after a stroke, so that the search is not replayed between the strokes of a digit."""
_FRAME_INTERVAL_MS = 15
_PEN_WIDTH = 40
_MIN_SPAN = 0.85 * CANVAS_SPAN
_NEIGHBOUR_COUNT = 7
_INK_RECT = QRectF(8, 8, 620, 620)
_MATCH_RECT = QRectF(665, 8, 325, 325)
_GENERATED_RECT = QRectF(665, 470, 118, 118)
_STREAM_RECT, _CURSOR_RECT = QRectF(8, 655, 984, 124), QRectF(438, 655, 124, 124)
_BAR_RECT = QRectF(200, 792, 600, 13)


class LiveView(AnimatedView):
    DURATION_MS = 2400
    search_finished = Signal(object)
    """Carries the `Digit`, when the replay of its search ends."""
    replay_cleared = Signal()
    heading_changed = Signal()

    def __init__(self, session: Session, monitor: DrawingMonitor) -> None:
        super().__init__()
        self._session, self._monitor = session, monitor
        self._digit: Digit | None = None
        self.replay: SearchReplay | None = None
        self.is_search_finished = False
        self.ink_view = InkView(self)
        self._ranking_request = session.create_request_handle(self, self._on_ranking)
        self._search_timer = QTimer(self, singleShot=True, interval=SEARCH_DELAY_MS)
        self._search_timer.timeout.connect(self._request_ranking)
        # Results can arrive faster than the display refreshes.
        self._frame_timer = QTimer(self, singleShot=True, interval=_FRAME_INTERVAL_MS)
        self._frame_timer.timeout.connect(self._show_digit)
        self.animation.finished.connect(self._on_search_finished)

    def schedule_update(self) -> None:
        """Show the monitor's current state in the next frame."""
        if not self._frame_timer.isActive():
            self._frame_timer.start()

    def get_heading(self) -> str:
        if not (digit := self._digit):
            return self.tr("No digit yet…")
        if self.replay and not self.is_search_finished:
            return self.replay.describe_scan()
        answer = digit.label if digit.sure else format_ambiguous_digit(digit)
        return self.tr("I think it is {}").format(answer)

    @override
    def get_logical_size(self) -> QSizeF:
        return QSizeF(1000, 860)

    @override
    def paint_static(self, painter: QPainter) -> None:
        if not (self.replay and self.is_search_finished):
            return
        replay, digit = self.replay, self.replay.digit
        paint_ranked_match(painter, _MATCH_RECT, digit.best, replay, 40)
        writer_height = 74 if digit.nearer_generated else 170
        writer_rect = make_text_rect(_MATCH_RECT, _MATCH_RECT.height() + 58, writer_height)
        writer = visitor_text.describe_writer(digit.best)
        paint_text(painter, writer_rect, writer, 34, theme.OVERLAP_COLOUR)
        if generated := digit.nearer_generated:
            paint_ranked_match(painter, _GENERATED_RECT, generated, replay, 28)
            caption_rect = QRectF(_GENERATED_RECT.right() + 12, _GENERATED_RECT.top(), 200, 118)
            caption = visitor_text.describe_writer(generated)
            paint_text(
                painter, caption_rect, caption, 26, theme.OVERLAP_COLOUR, Qt.AlignmentFlag.AlignLeft
            )
        for index, match in enumerate(digit.neighbours[:_NEIGHBOUR_COUNT]):
            paint_ranked_match(painter, QRectF(8 + 142 * index, 665, 130, 130), match, replay, 30)

    @override
    def paint_moving(self, painter: QPainter, progress: float) -> None:
        if (replay := self.replay) and not self.is_search_finished:
            position = progress * (len(replay.scan_steps) - 1)
            paint_stream(painter, _STREAM_RECT, _CURSOR_RECT, replay, position)
            paint_border(painter, _CURSOR_RECT, theme.OVERLAP_COLOUR)
            paint_scan_progress(painter, _BAR_RECT, replay, replay.get_compared_count(position))
            _, best = replay.get_best_steps(position)[-1]
            paint_match(painter, _MATCH_RECT, best, replay)
            paint_border(painter, _MATCH_RECT, replay.get_colour(best.label))
        elif self._digit and not replay:
            label = self._digit.label
            paint_text(painter, _MATCH_RECT, str(label), 260, get_digit_colour(label))

    @override
    def get_moving_rects(self, progress: float) -> Iterator[QRectF]:
        yield _MATCH_RECT
        yield _STREAM_RECT | make_text_rect(_BAR_RECT, 0, 5 * _BAR_RECT.height())

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.ink_view.setGeometry(self.compute_transform().mapRect(_INK_RECT).toRect())

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._frame_timer.stop()
        self._digit = None
        self._clear_replay()
        self.ink_view.show_strokes(())

    def _show_digit(self) -> None:
        digit, strokes = self._monitor.digit, self._monitor.strokes
        if strokes and self._monitor.is_one_of_several:
            strokes = fit_strokes_to_box(strokes, 0.7 * CANVAS_SPAN, 0.7 * CANVAS_SPAN)
        self.ink_view.show_strokes(strokes)
        if (digit and digit.label) != (self._digit and self._digit.label):
            self.update(self.compute_transform().mapRect(_MATCH_RECT).toAlignedRect())
        self._digit = digit
        self._clear_replay()
        if digit and self._session.is_reading_current:
            self._search_timer.start()
        self.heading_changed.emit()

    def _clear_replay(self) -> None:
        self._search_timer.stop()
        self._ranking_request.cancel()
        if self.replay:
            self.animation.stop()
            self.replay, self.is_search_finished = None, False
            self.invalidate_layers()
            self.replay_cleared.emit()

    def _request_ranking(self) -> None:
        if self._digit:
            self._ranking_request.replace_query(
                ServiceApi.rank_references, self._digit.image, self._session.options
            )

    def _on_ranking(self, ranking: Ranking) -> None:
        if self._digit and len(ranking):
            self.replay = SearchReplay.from_ranking(self._digit, ranking)
            self.play()
            self.heading_changed.emit()

    def _on_search_finished(self) -> None:
        self.is_search_finished = True
        self.invalidate_layers()
        self.heading_changed.emit()
        self.search_finished.emit(self._digit)


class InkView(QWidget):
    """Strokes in drawing units. It zooms out if they leave the central square of `_MIN_SPAN`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.strokes: Drawing = ()
        self._span = _MIN_SPAN

    def show_strokes(self, strokes: Drawing) -> None:
        old_points, points = (
            np.concatenate([np.empty((0, 2)), *drawing]) for drawing in (self.strokes, strokes)
        )
        span = max(2 * np.abs(points).max(initial=0) + 2 * _PEN_WIDTH, _MIN_SPAN)
        is_extension = span == self._span and np.array_equal(old_points, points[: len(old_points)])
        self.strokes, self._span = strokes, span
        if not is_extension:
            self.update()
        elif len(points) > len(old_points):
            new_points = points[max(len(old_points) - 1, 0) :]
            bounds = QRectF(QPointF(*new_points.min(axis=0)), QPointF(*new_points.max(axis=0)))
            bounds += QMarginsF() + _PEN_WIDTH
            self.update(self._compute_transform().mapRect(bounds).toAlignedRect())

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        background, border = map(theme.get_colour, (ColourRole.Base, ColourRole.Midlight))
        rect = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        with QPainter(self) as painter:
            paint_rounded_rect(painter, rect, self.width() / 30, background, border, 3)
            painter.setTransform(self._compute_transform())
            paint_strokes(painter, self.strokes, _PEN_WIDTH)

    def _compute_transform(self) -> QTransform:
        scale = self.width() / self._span
        return QTransform(scale, 0, 0, scale, self.width() / 2, self.height() / 2)
