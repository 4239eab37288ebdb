"""The prompt for a digit, which is matched with its nearest MNIST example."""

from typing import override

from PySide6.QtCore import QObject

from knn_gui.core.digit import Digit
from knn_gui.core.inputs import StrokeInput
from knn_gui.core.reading import Reading
from knn_gui.service.api import ServiceApi
from knn_gui.ui.exhibit.games.prompt import GAME_OPTIONS, Prompt
from knn_gui.ui.exhibit.ink_screening import InkKind, classify_ink, find_public_digits
from knn_gui.ui.exhibit.prepared_drawings import get_digit_forms
from knn_gui.ui.exhibit.stroke_geometry import is_possibly_partial
from knn_gui.ui.formatting import describe_non_digit
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import tr


class DigitPrompt(Prompt):
    """Accepts the digit `task`, and matches it with the nearest such digit in MNIST."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(session, parent)
        self._match_request = session.create_request_handle(self, self.resolve_candidate)
        self.changed.connect(self._on_changed)

    def request_digit(self, digit: int) -> None:
        self.set_task(digit, get_digit_forms(digit)[0])

    @override
    def get_idle_delay_ms(self) -> int:
        """A duel scores an idle drawing, so wait longer for the flag of a 5 or the stem of a 4."""
        strokes = self.drawing_model.strokes
        is_unfinished = self.task in {4, 5} and len(strokes) == 1 and is_possibly_partial(strokes)
        return super().get_idle_delay_ms() * (3 if self.pair and is_unfinished else 1)

    @override
    def describe_rejection(self, reading: Reading) -> str:
        is_partial = is_possibly_partial(self.drawing_model.strokes)
        return _describe_rejection(reading, self.task, is_partial)

    @override
    def request_reading(self, ink: StrokeInput) -> None:
        self._reading_request.replace_query(ServiceApi.explain_input, ink, GAME_OPTIONS)

    @override
    def request_match(self, reading: Reading) -> None:
        digit = get_single_digit(reading)
        if digit and isinstance(self.task, int) and digit.label == self.task:
            self._match_request.replace_query(
                ServiceApi.find_nearest_in_class, digit.image, self.task, GAME_OPTIONS
            )
        else:
            self.resolve_candidate(None)

    @override
    def discard_result(self) -> None:
        self._match_request.cancel()
        super().discard_result()

    def _on_changed(self) -> None:
        """Even an accepted digit fades if a picture surrounds it, which the reading ignores."""
        strokes, reading = self.drawing_model.strokes, self.reading
        if reading and (not self.pair or classify_ink(strokes, reading) is InkKind.PICTURE):
            self.fader.schedule_fade(reading)


def get_single_digit(reading: Reading) -> Digit | None:
    """Return the digit of `reading`, if that is its only mark and may be shown."""
    digits = find_public_digits(reading)
    return digits[0] if len(reading.marks) == len(digits) == 1 else None


def _describe_rejection(reading: Reading, expected_digit: object, is_partial: bool) -> str:
    """Return why a game does not accept `reading`, whose drawing may be unfinished if `is_partial`.

    `expected_digit` is None where any sure digit is accepted.
    """
    if digit := get_single_digit(reading):
        if expected_digit is None:
            return tr("Shape is not sure. Have another go!")
        template = tr("I read that as {label}. Try the digit {expected}!")
        return template.format(label=digit.label, expected=expected_digit)
    if is_partial:
        return tr("Keep going…")
    if len(reading.marks) != 1:
        return tr("Just one digit, please.")
    return describe_non_digit(reading.marks[0].found) or tr("That is new to me!")
