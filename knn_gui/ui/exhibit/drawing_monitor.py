"""Select the part of the visitor's ink that may be shown to others: digits, and nothing else."""

from PySide6.QtCore import QObject, QTimer, Signal

from knn_gui.core.digit import Digit
from knn_gui.core.results import RecognitionResult
from knn_gui.core.strokes import Drawing
from knn_gui.ui.exhibit.ink_screening import find_public_digits
from knn_gui.ui.models.session import Session


class DrawingMonitor(QObject):
    """Exposes one digit at a time, so that several cannot be arranged into a picture."""

    changed = Signal()
    drawing_started = Signal()
    """Emitted after the first stroke of a visitor's drawing."""
    digit_finished = Signal(object)
    """Emitted once for each sure `Digit` that a visitor drew and then left unchanged."""

    def __init__(self, parent: QObject, session: Session, finish_seconds: float) -> None:
        """A drawing is finished when it is cleared, or after a pause of `finish_seconds`."""
        super().__init__(parent)
        self._session = session
        self.digit: Digit | None = None
        self.strokes: Drawing = ()
        """The strokes of `digit`, as far as they had been drawn when it was recognized."""
        self.is_one_of_several = False
        self._result: RecognitionResult | None = None
        self._strokes_at_last_result: Drawing = ()
        self._is_hand_drawn = False
        self._unfinished_digits: list[Digit] = []
        self._finished_stroke_indices: set[int] = set()
        self._timer = QTimer(self, singleShot=True, interval=round(1000 * finish_seconds))
        self._timer.timeout.connect(self.finish_drawing)
        session.reading_changed.connect(self._on_reading_changed)
        session.drawing_model.point_added.connect(self._on_point_added)
        session.drawing_model.stroke_ended.connect(self._on_stroke_ended)
        session.drawing_model.content_replaced.connect(self._on_content_replaced)

    @property
    def has_ink(self) -> bool:
        """Whether the canvas has ink that is not the attract loop's."""
        return self._session.is_live and bool(self._session.drawing_model.strokes)

    def finish_drawing(self) -> None:
        digits, self._unfinished_digits = self._unfinished_digits, []
        for digit in digits:
            self._finished_stroke_indices.update(digit.component_indices)
            self.digit_finished.emit(digit)

    def _on_point_added(self) -> None:
        self._unfinished_digits = []

    def _on_stroke_ended(self) -> None:
        if self.has_ink and not self._is_hand_drawn:
            self._is_hand_drawn = True
            self.drawing_started.emit()

    def _on_content_replaced(self) -> None:
        self._strokes_at_last_result, self.digit, self.strokes = (), None, ()
        if not self._session.drawing_model.content:
            self.finish_drawing()
            self._is_hand_drawn, self._finished_stroke_indices = False, set()
        self.changed.emit()

    def _on_reading_changed(self) -> None:
        session = self._session
        if session.result is self._result or not self.has_ink:
            return
        self._result, strokes = session.result, session.drawing_model.strokes
        # While a newer query is pending, this result has not seen the latest points. It has seen
        # all that were there when the previous result arrived.
        read_strokes = self._strokes_at_last_result if session.is_busy else strokes
        self._strokes_at_last_result = strokes
        # `session.reading` is debounced, and may report a digit for ink that no longer is one.
        digits = find_public_digits(self._result.reading) if self._result else ()
        if digits:
            self.digit = max(digits, key=lambda digit: max(digit.component_indices))
            indices = self.digit.component_indices
            self.strokes = tuple(stroke for i, stroke in enumerate(read_strokes) if i in indices)
            self.is_one_of_several = len(digits) > 1
        elif not session.drawing_model.is_pen_down:
            self.digit, self.strokes = None, ()
        if self._result and self._is_hand_drawn and session.is_reading_current:
            self._unfinished_digits = [
                mark.found
                for mark in self._result.reading.marks
                if mark.sure
                and mark.found in digits
                and self._finished_stroke_indices.isdisjoint(mark.component_indices)
            ]
            self._timer.start()
        self.changed.emit()
