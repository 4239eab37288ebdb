"""The model of a game's canvas: it asks for one drawing, and has it recognised."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.digit import Digit, Match
from knn_gui.core.inputs import StrokeInput
from knn_gui.core.options import SearchOptions
from knn_gui.core.reading import Reading
from knn_gui.core.results import RecognitionResult
from knn_gui.core.strokes import Drawing
from knn_gui.ui.exhibit.ink_fader import InkFader
from knn_gui.ui.exhibit.stroke_geometry import is_possibly_partial, is_redrawn, is_tap
from knn_gui.ui.models.drawing_model import DrawingModel
from knn_gui.ui.models.session import Session

IDLE_DELAY_MS = 1500
GAME_OPTIONS = SearchOptions(collections=BUILT_IN_COLLECTIONS)
"""Games ignore the session's options, so that all of a day's scores are comparable."""
_MAX_PAUSE_COUNT = 2


@dataclass(frozen=True, eq=False)
class MatchedPair:
    """An accepted drawing, and the example that it was matched with."""

    digit: Digit
    match: Match
    strokes: Drawing
    """Those of `digit` alone, without any ink that the reading ignored."""


class Prompt(QObject):
    """A stroke after a pause may complete the drawing or begin another, so a press erases nothing.

    When the stroke ends, the whole drawing is classified. The strokes from before a pause are
    dropped only if the later ones are drawn over them, or are accepted where the whole is not.
    """

    changed = Signal()
    became_idle = Signal()
    """Emitted `get_idle_delay_ms()` after a result, unless the drawing has changed since."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.drawing_model = DrawingModel()
        self.drawing_model.setParent(self)
        self.fader = InkFader(self.drawing_model, self)
        self.task: int | str | None = None
        """The digit to draw, or the name of the picture to draw a symbol for."""
        self.demonstration: Drawing = ()
        """Animated while the canvas is blank."""
        self.reading: Reading | None = None
        """Of the whole drawing. None while the pen is down or a query is pending."""
        self.pair: MatchedPair | None = None
        """None unless the drawing was accepted."""
        self.is_idle = self.is_locked = False
        self._pause_indices: list[int] = []
        """The indices of the strokes that began after a pause."""
        self._candidate_indices: list[int] = []
        """The first stroke of each suffix that remains to be classified, the current one first."""
        self._latest_reading = self._whole_reading = Reading()
        self._reading_request = session.create_request_handle(self, self._on_reading)
        self._idle_timer = QTimer(self, singleShot=True)
        self._idle_timer.timeout.connect(self._on_idle_timeout)
        self.drawing_model.point_added.connect(self._on_point_added)
        self.drawing_model.stroke_ended.connect(self._on_stroke_ended)
        self.drawing_model.content_replaced.connect(self._on_content_replaced)

    def set_task(self, task: int | str | None, demonstration: Drawing = ()) -> None:
        """Clear and unlock the canvas."""
        self.task, self.demonstration, self.is_locked = task, demonstration, False
        self.drawing_model.reset()

    def set_demonstration(self, demonstration: Drawing) -> None:
        self.demonstration = demonstration
        self.changed.emit()

    def lock(self) -> None:
        self.is_locked = True
        self.changed.emit()

    def get_message(self) -> str:
        """Return why the drawing was not accepted, once the prompt is idle, or else ""."""
        is_rejected = self.is_idle and not (self.pair or self.is_locked)
        return self.describe_rejection(self.reading) if is_rejected and self.reading else ""

    def get_idle_delay_ms(self) -> int:
        return IDLE_DELAY_MS

    def describe_rejection(self, reading: Reading) -> str:
        raise NotImplementedError

    def request_reading(self, ink: StrokeInput) -> None:
        """Send a query on `_reading_request`."""
        raise NotImplementedError

    def request_match(self, reading: Reading) -> None:
        """Call `resolve_candidate`, at once or after another query."""
        raise NotImplementedError

    def resolve_candidate(self, match: Match | None) -> None:
        """Accept the strokes last classified with `match`, or reject them if that is None."""
        strokes, first_index = self.drawing_model.strokes, self._candidate_indices.pop(0)
        if not first_index:
            self._whole_reading = self._latest_reading
        if match and first_index:
            self.drawing_model.set_content(strokes[first_index:])
        elif not match and self._candidate_indices:
            self.request_reading(StrokeInput(strokes[self._candidate_indices[0] :]))
        else:
            self.reading = self._whole_reading
            if match:
                digit = self.reading.marks[0].found
                digit_strokes = tuple(strokes[index] for index in digit.component_indices)
                self.pair = MatchedPair(digit, match, digit_strokes)
            self._idle_timer.start(self.get_idle_delay_ms())
            self.changed.emit()

    def discard_result(self) -> None:
        self._idle_timer.stop()
        self._reading_request.cancel()
        self.reading, self.pair, self.is_idle = None, None, False
        self.changed.emit()

    def _on_point_added(self, strokes: Drawing) -> None:
        if len(strokes[-1]) == 1:
            if self.is_idle:
                self._pause_indices.append(len(strokes) - 1)
            self.discard_result()

    def _on_stroke_ended(self) -> None:
        strokes = self.drawing_model.strokes
        pause_index = max(self._pause_indices, default=0)
        if is_tap(strokes):
            self.drawing_model.reset()  # A tap on the demonstration is not a drawing.
        elif pause_index and is_redrawn(strokes[:pause_index], strokes[pause_index:]):
            self.drawing_model.set_content(strokes[pause_index:])
        else:
            self._classify_drawing()

    def _on_content_replaced(self) -> None:
        self._pause_indices = []
        self._classify_drawing()

    def _classify_drawing(self) -> None:
        self.discard_result()
        if (strokes := self.drawing_model.strokes) and not self.drawing_model.is_pen_down:
            pause_indices = [] if is_possibly_partial(strokes) else self._pause_indices
            self._candidate_indices = [0, *pause_indices[-_MAX_PAUSE_COUNT:]]
            self.request_reading(StrokeInput(strokes))

    def _on_reading(self, result: RecognitionResult) -> None:
        self._latest_reading = result.reading
        self.request_match(result.reading)

    def _on_idle_timeout(self) -> None:
        self.is_idle = True
        self.changed.emit()
        self.became_idle.emit()
