"""Invent two or three symbols, draw each twice, and have them recognised. Nothing is stored."""

from typing import override

import numpy as np
from PySide6.QtCore import QObject, QTimer

from knn_gui.core.inputs import StrokeInput
from knn_gui.core.reading import Reading
from knn_gui.core.samples import Sample
from knn_gui.core.strokes import Drawing
from knn_gui.service.api import ServiceApi
from knn_gui.ui.exhibit.games.game import Game
from knn_gui.ui.exhibit.games.prompt import GAME_OPTIONS, Prompt
from knn_gui.ui.models.session import Session

EXAMPLES_PER_SYMBOL = 2
_MIN_SYMBOL_COUNT = 2
CONCEAL_DELAY_MS = 6000
"""From the last touch. A visitor's symbol may be rude, so none stays on display."""
_TURNS = np.linspace(0, 1, 60)
_SPIRAL = _TURNS * np.exp(5j * np.pi * _TURNS)
SUGGESTED_SYMBOLS: dict[str, Drawing] = {
    "cat": (np.array([(0, -0.9), (-1, 0.9), (1, 0.9), (0, -0.9)]),),
    "fish": (np.column_stack([2 * _TURNS, -0.4 * np.sin(4 * np.pi * _TURNS)]),),
    "rocket": (np.column_stack([_SPIRAL.real, _SPIRAL.imag]),),
}
"""A triangle, a wave and a spiral, keyed by the picture that is the symbol's label."""
LABELS = tuple(SUGGESTED_SYMBOLS)


class SymbolPrompt(Prompt):
    """While `task` is None, accepts a drawing that matches one of `examples`."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(session, parent)
        self.examples: list[Drawing] = []
        """`EXAMPLES_PER_SYMBOL` consecutive drawings for each of `LABELS`."""

    @override
    def describe_rejection(self, reading: Reading) -> str:
        return self.tr("That is new to me!")

    @override
    def request_reading(self, ink: StrokeInput) -> None:
        if self.task is None:
            samples = [
                Sample("", StrokeInput(strokes), LABELS[index // EXAMPLES_PER_SYMBOL])
                for index, strokes in enumerate(self.examples)
            ]
            self._reading_request.replace_query(
                ServiceApi.explain_among_samples, ink, samples, GAME_OPTIONS
            )

    @override
    def request_match(self, reading: Reading) -> None:
        is_recognised = reading.shown not in {"", "?"}
        self.resolve_candidate(reading.marks[0].found.best if is_recognised else None)


class TeachGame(Game):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.symbol_count = _MIN_SYMBOL_COUNT
        self._trial_count = 0
        self.prompt = SymbolPrompt(session, self)
        self.is_concealed = False
        """Whether the views must hide the examples. The next touch reveals them."""
        self._conceal_timer = QTimer(self, singleShot=True)
        self._conceal_timer.timeout.connect(self._conceal_symbols)
        self.prompt.drawing_model.point_added.connect(self._reveal_symbols)
        self.prompt.drawing_model.stroke_ended.connect(self._reveal_symbols)
        self.prompt.drawing_model.content_replaced.connect(self._reveal_symbols)
        self.prompt.changed.connect(self.changed)
        self.prompt.became_idle.connect(self._on_prompt_idle)

    @property
    def is_training(self) -> bool:
        return len(self.prompt.examples) < self.symbol_count * EXAMPLES_PER_SYMBOL

    @property
    def can_add_symbol(self) -> bool:
        return not self.is_training and self.symbol_count < len(LABELS)

    @override
    def start(self) -> None:
        self.symbol_count, self.prompt.examples, self._trial_count = _MIN_SYMBOL_COUNT, [], 0
        self._set_next_task()

    @override
    def stop(self) -> None:
        self.start()
        self._conceal_timer.stop()

    @override
    def get_title(self) -> str:
        names = self.tr("the cat"), self.tr("the fish"), self.tr("the rocket")
        if pair := self.prompt.pair:
            name = names[pair.match.index // EXAMPLES_PER_SYMBOL]
            return self.tr("That is your sign for {}!").format(name)
        if not self.is_training:
            return self.tr("Now draw one of your signs, and I will guess")
        symbol_index, example_index = divmod(len(self.prompt.examples), EXAMPLES_PER_SYMBOL)
        if example_index:
            return self.tr("Draw the same sign once more")
        return self.tr("Invent a secret sign for {}").format(names[symbol_index])

    @override
    def go_back(self) -> None:
        """Return to the previous example while training, and otherwise finish."""
        if self.is_training and self.prompt.examples:
            strokes = self.prompt.examples.pop()
            self._set_next_task()
            self.prompt.drawing_model.set_content(strokes)
        else:
            self.finished.emit()

    def advance(self) -> None:
        """Keep the drawing as the next example while training, and clear the canvas."""
        if not self.is_training:
            self._trial_count += 1
        elif strokes := self.prompt.drawing_model.strokes:
            self.prompt.examples.append(strokes)
        self._set_next_task()

    def add_symbol(self) -> None:
        if self.can_add_symbol:
            self.symbol_count += 1
            self._set_next_task()

    def _set_next_task(self) -> None:
        examples = self.prompt.examples
        if self.is_training:
            symbol_index, example_index = divmod(len(examples), EXAMPLES_PER_SYMBOL)
            label = LABELS[symbol_index]
            self.prompt.set_task(label, examples[-1] if example_index else SUGGESTED_SYMBOLS[label])
        else:
            example_index = self._trial_count * EXAMPLES_PER_SYMBOL % len(examples)
            self.prompt.set_task(None, examples[example_index])

    def _reveal_symbols(self) -> None:
        self._conceal_timer.start(CONCEAL_DELAY_MS)
        if self.is_concealed:
            self.is_concealed = False
            self.changed.emit()

    def _conceal_symbols(self) -> None:
        """Ink on the canvas is treated as finished, so that no example is lost."""
        prompt = self.prompt
        if prompt.drawing_model.is_pen_down:
            return
        if prompt.drawing_model.strokes:
            self.advance()
        self._conceal_timer.stop()
        self.is_concealed = True
        is_own_symbol = any(prompt.demonstration is example for example in prompt.examples)
        prompt.set_demonstration(() if is_own_symbol else prompt.demonstration)

    def _on_prompt_idle(self) -> None:
        if self.prompt.pair:
            self.won.emit()
