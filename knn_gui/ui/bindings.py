"""Connections between widgets and a `Session` that several views share."""

import time
from collections.abc import Callable
from itertools import cycle

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import TextProvider
from knn_gui.ui.widgets.canvas import Canvas

_MIN_CYCLE_MS = 360
"""While the pen is down, each update runs once in one to two times this period."""
_FRAME_MS = 33


def create_canvas(session: Session, hint: TextProvider) -> Canvas:
    """Return a canvas that displays and edits the session's drawing."""
    return bind_canvas(Canvas(hint), session)


def bind_canvas[T: Canvas](canvas: T, session: Session) -> T:
    drawing_model = session.drawing_model
    for signal, slot in [
        (canvas.pressed, drawing_model.begin_stroke),
        (canvas.moved, drawing_model.add_point),
        (canvas.released, drawing_model.end_stroke),
        (canvas.stroke_cancelled, drawing_model.cancel_stroke),
        (canvas.mark_selected, session.select_mark),
        (drawing_model.point_added, canvas.show_added_point),
        (drawing_model.stroke_ended, canvas.show_pen_up),
        (drawing_model.content_replaced, canvas.show_content),
    ]:
        signal.connect(slot)
    canvas.show_content(drawing_model.content, drawing_model.is_pen_down)
    session.reading_changed.connect(
        lambda: canvas.show_reading(
            session.reading, session.selected_index, session.is_selection_explicit
        )
    )
    return canvas


class FrameThrottle(QObject):
    """Runs `update` after each change of reading, but at most 30 times a second during a stroke.

    A pointer reports up to 1,000 times a second, which is far more than anyone can follow.
    """

    def __init__(self, owner: QWidget, session: Session, update: Callable[[], None]) -> None:
        super().__init__(owner)
        self._drawing_model, self._update = session.drawing_model, update
        self._next_frame_time = 0.0
        # Expires only if no later reading arrives, to show the last one that was skipped.
        self._timer = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._timer.timeout.connect(self._run_update)
        session.reading_changed.connect(self._on_reading_changed)

    def _on_reading_changed(self) -> None:
        if not self._drawing_model.is_pen_down or time.monotonic() >= self._next_frame_time:
            self._run_update()
        elif not self._timer.isActive():
            self._timer.start()

    def _run_update(self) -> None:
        self._timer.stop()
        self._next_frame_time = time.monotonic() + _FRAME_MS / 1000
        self._update()


class UpdateThrottle(QObject):
    """Runs `updates` after each change of reading or language.

    While the pen is down they run one at a time, round-robin, on a timer: repainting thumbnails
    at every pointer move would delay the answer, and they would change too fast to be read.
    """

    def __init__(self, owner: QWidget, session: Session, *updates: Callable[[], None]) -> None:
        super().__init__(owner)
        self._drawing_model = session.drawing_model
        self._updates, self._update_cycle = updates, cycle(updates)
        self._min_interval_ms = _MIN_CYCLE_MS // len(updates)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._on_timeout)
        session.reading_changed.connect(self._on_reading_changed)
        session.drawing_model.point_added.connect(self._on_point_added)
        bind_translation(owner, self._run_all_updates)

    def _on_reading_changed(self) -> None:
        if not self._drawing_model.is_pen_down:
            self._run_all_updates()
        elif not self._timer.isActive():
            self._timer.start(2 * self._min_interval_ms)

    def _on_point_added(self) -> None:
        # Update early: while the worker processes the new point, repainting delays no result.
        if 0 <= self._timer.remainingTime() < self._min_interval_ms:
            self._timer.start(0)

    def _on_timeout(self) -> None:
        # Keep cycling, so that the other updates also run if the pen stops moving.
        if self._drawing_model.is_pen_down:
            self._timer.start(2 * self._min_interval_ms)
        next(self._update_cycle)()

    def _run_all_updates(self) -> None:
        self._timer.stop()
        for update in self._updates:
            update()
