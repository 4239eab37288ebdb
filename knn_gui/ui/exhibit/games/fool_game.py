"""Draw a digit that the Shape matcher is sure of and the Pixels matcher misreads."""

import random
from typing import override

from PySide6.QtCore import QObject

from knn_gui.core.collection_names import MNIST
from knn_gui.core.inputs import NormalizedImage
from knn_gui.core.options import SearchOptions
from knn_gui.core.reading import Reading
from knn_gui.core.results import RecognitionResult
from knn_gui.core.strokes import Drawing
from knn_gui.service.api import ServiceApi
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.games.digit_prompt import DigitPrompt, get_single_digit
from knn_gui.ui.exhibit.games.game import Game
from knn_gui.ui.exhibit.games.prompt import MatchedPair
from knn_gui.ui.exhibit.index_preloader import IndexPreloader
from knn_gui.ui.exhibit.prepared_drawings import get_digit_forms
from knn_gui.ui.models.session import Session

PIXELS_EXAMPLE_COUNT = 100
"""Low enough that a natural drawing wins within a few tries; see docs/games.md."""
PIXELS_OPTIONS = SearchOptions("pixels", 1, (MNIST,), reference_limit=PIXELS_EXAMPLE_COUNT)
_DEMONSTRATED_DIGITS = (4, 5, 8, 9)
"""Those that Pixels misreads most often."""


def is_fooled(pair: MatchedPair | None) -> bool:
    return pair is not None and pair.match.label != pair.digit.label


class FoolPrompt(DigitPrompt):
    """Accepts any sure digit, and matches it with its nearest neighbour under `PIXELS_OPTIONS`."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(session, parent)
        self._match_request.on_reply = self._on_pixels_result

    @override
    def request_match(self, reading: Reading) -> None:
        if reading.sure and (digit := get_single_digit(reading)):
            self._match_request.replace_query(
                ServiceApi.explain_input, NormalizedImage(digit.image), PIXELS_OPTIONS
            )
        else:
            self.resolve_candidate(None)

    def _on_pixels_result(self, result: RecognitionResult) -> None:
        self.resolve_candidate(result.reading.marks[0].found.best)


class FoolGame(Game):
    def __init__(self, session: Session, day_model: DayModel) -> None:
        super().__init__()
        self._day_model = day_model
        self.prompt = FoolPrompt(session, self)
        self._demonstration_prompt = FoolPrompt(session, self)
        """Classifies `_untried_drawings` until one wins, so the demonstrated win is a real one."""
        self._untried_drawings: list[Drawing] = []
        self._attempt: MatchedPair | None = None
        """The latest idle result on the canvas. A further stroke may still change it."""
        self._earlier_win_count = 0
        IndexPreloader(self, session, PIXELS_OPTIONS)
        self.prompt.changed.connect(self._on_prompt_changed)
        self.prompt.became_idle.connect(self._on_prompt_idle)
        self._demonstration_prompt.changed.connect(self._on_demonstration_changed)

    @property
    def win_count(self) -> int:
        return self._earlier_win_count + is_fooled(self._attempt)

    @property
    def is_demonstrating(self) -> bool:
        return not self.prompt.drawing_model.content

    @property
    def displayed_pair(self) -> MatchedPair | None:
        """The visitor's result or, while the canvas is blank, that of the demonstration."""
        if self.is_demonstrating:
            return self._demonstration_prompt.pair if self.prompt.demonstration else None
        return self.prompt.pair

    @override
    def start(self) -> None:
        self._earlier_win_count = 0
        self.begin_attempt()

    @override
    def stop(self) -> None:
        self._untried_drawings = []
        self._demonstration_prompt.set_task(None)
        self.prompt.set_task(None)

    @override
    def get_title(self) -> str:
        if not (pair := self.prompt.pair):
            return self.tr("Draw a digit that Shape can read and Pixels cannot")
        if is_fooled(pair):
            template = self.tr("You fooled Pixels! It read your {digit} as {label}.")
            return template.format(digit=pair.digit.label, label=pair.match.label)
        return self.tr("Both got it right. Try a narrow one!")

    def begin_attempt(self) -> None:
        """Clear the canvas, and search for another winning drawing to demonstrate."""
        self.prompt.set_task(None)
        self._untried_drawings = [
            form for digit in _DEMONSTRATED_DIGITS for form in get_digit_forms(digit)
        ]
        random.shuffle(self._untried_drawings)
        self._demonstration_prompt.drawing_model.set_content(self._untried_drawings.pop())

    def _on_demonstration_changed(self) -> None:
        prompt = self._demonstration_prompt
        if prompt.is_idle or not prompt.reading:
            return
        if is_fooled(prompt.pair):
            self.prompt.set_demonstration(prompt.drawing_model.strokes)
        elif self._untried_drawings:
            prompt.drawing_model.set_content(self._untried_drawings.pop())

    def _on_prompt_changed(self) -> None:
        strokes = self.prompt.drawing_model.strokes
        attempt = self._attempt
        if attempt and not any(stroke is attempt.strokes[0] for stroke in strokes):
            # The attempt was cleared or drawn over, so it is final.
            self._earlier_win_count, self._attempt = self.win_count, None
            self._day_model.record_digit(attempt.digit)
        self.changed.emit()

    def _on_prompt_idle(self) -> None:
        self._attempt = self.prompt.pair
        self.changed.emit()
        if is_fooled(self._attempt):
            self.won.emit()
