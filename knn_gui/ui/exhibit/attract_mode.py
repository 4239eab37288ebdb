"""The attract loop: while the exhibit is idle, draw sample digits and animate their searches."""

import random
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from knn_gui.core.strokes import resample_stroke
from knn_gui.ui.animation.animation_player import AnimationPlayer
from knn_gui.ui.animation.replay_model import ReplayModel, Step
from knn_gui.ui.exhibit.audience.day_board import DayBoard
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.prepared_drawings import load_prepared_drawings
from knn_gui.ui.models.session import Session
from knn_gui.ui.widgets.canvas import CANVAS_SPAN
from knn_gui.ui.widgets.layouts import create_stack

HOLD_DURATION_MS = 2800
FRAME_INTERVAL_MS, STROKE_DELAY_MS = 16, 300
_POINT_SPACING = 0.013 * CANVAS_SPAN


class AttractMode(QObject):
    state_changed = Signal()
    """Emitted when `current_view` or its heading changes."""

    def __init__(self, parent: QObject, session: Session, day_model: DayModel) -> None:
        super().__init__(parent)
        self._session, self._day_model = session, day_model
        self.player, self.board = AnimationPlayer(ReplayModel(self, session)), DayBoard(day_model)
        self.view_stack = create_stack(self.player, self.board)
        self.current_view: QWidget | None = None
        """The one of `view_stack` that replaces the drawing screen, if any does."""
        self._drawings = load_prepared_drawings()
        self._steps: Iterator[int] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._timer.start(next(self._steps)))

    @property
    def is_running(self) -> bool:
        return not self._session.is_live

    def start(self) -> None:
        # Classify only completed drawings, to keep the idle CPU load low.
        self._session.is_live = False
        self.show_view(None)
        self._steps = self._run_loop()
        self._timer.start(STROKE_DELAY_MS)

    def stop(self) -> None:
        if self.is_running:
            self._timer.stop()
            self._session.is_live = True
            self._session.drawing_model.reset()
            self.show_view(None)

    def get_heading(self) -> str:
        """Return the heading of `current_view`, or "" for the exhibit's title."""
        return self.player.get_heading() if self.current_view is self.player else ""

    def show_view(self, view: QWidget | None) -> None:
        self.current_view = view
        if view:
            self.view_stack.setCurrentWidget(view)
        if view is not self.player:
            self.player.model.clear()
        self.state_changed.emit()

    def _run_loop(self) -> Iterator[int]:
        """Advance the endless loop by one step per iteration, and yield the delay in ms."""
        drawing_model = self._session.drawing_model
        while True:
            for drawing in random.sample(self._drawings, len(self._drawings)):
                drawing_model.reset()
                self.show_view(None)
                for stroke in drawing:
                    yield STROKE_DELAY_MS
                    first_point, *other_points = resample_stroke(stroke, _POINT_SPACING).tolist()
                    drawing_model.begin_stroke(*first_point)
                    for point in other_points:
                        yield FRAME_INTERVAL_MS
                        drawing_model.add_point(*point)
                    drawing_model.end_stroke()
                self._session.refresh_reading()
                yield from self._play_search()
                if self._day_model.digits:
                    self.show_view(self.board)
                    yield 3 * HOLD_DURATION_MS

    def _play_search(self) -> Iterator[int]:
        model = self.player.model
        yield HOLD_DURATION_MS // 2
        if digit := self._session.selected_digit:
            model.request_replay(digit)
        yield HOLD_DURATION_MS
        for step in (Step.SCAN, Step.VOTE, Step.MAP) if model.replay else ():
            model.set_step(step)
            self.show_view(self.player)
            hold_ms = STROKE_DELAY_MS if step is Step.SCAN else HOLD_DURATION_MS
            yield self.player.scenes[step].DURATION_MS + hold_ms
