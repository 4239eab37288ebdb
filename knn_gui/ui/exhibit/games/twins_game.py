"""Match three drawn digits with their nearest MNIST examples."""

import random
from typing import override

from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.games.digit_prompt import DigitPrompt
from knn_gui.ui.exhibit.games.game import Game
from knn_gui.ui.exhibit.games.prompt import MatchedPair
from knn_gui.ui.models.session import Session

PAIR_COUNT = 3
ELIGIBLE_DIGITS = range(2, 10)
"""Excludes 0 and 1, which vary little between writers."""


class TwinsGame(Game):
    def __init__(self, session: Session, day_model: DayModel) -> None:
        super().__init__()
        self._day_model = day_model
        self.digits = list(ELIGIBLE_DIGITS[:PAIR_COUNT])
        self.step = 0
        """The index in `digits`, or `PAIR_COUNT` on the result card."""
        self.pairs: dict[int, MatchedPair] = {}
        """By step. Going back keeps them."""
        self.prompt = DigitPrompt(session, self)
        self.prompt.changed.connect(self.changed)
        self.prompt.became_idle.connect(self._on_prompt_idle)

    @property
    def is_complete(self) -> bool:
        return self.step == PAIR_COUNT

    @override
    def start(self) -> None:
        self.digits, self.pairs = random.sample(ELIGIBLE_DIGITS, PAIR_COUNT), {}
        self._set_step(0)

    @override
    def stop(self) -> None:
        self.step, self.pairs = 0, {}
        self.prompt.set_task(None)

    @override
    def get_title(self) -> str:
        if self.is_complete:
            return self.tr("Take a photo!")
        template = self.tr("Draw your {digit} ({step} of {steps})")
        return template.format(digit=self.digits[self.step], step=self.step + 1, steps=PAIR_COUNT)

    @override
    def go_back(self) -> None:
        if self.step:
            self._store_pair()
            self._set_step(self.step - 1)
        else:
            self.finished.emit()

    def advance(self) -> None:
        if self.is_complete:
            self.finished.emit()
        elif self.prompt.pair:
            self._store_pair()
            self._set_step(self.step + 1)
            if self.is_complete:
                self.won.emit()

    def _store_pair(self) -> None:
        if pair := self.prompt.pair:
            if self.step not in self.pairs:
                self._day_model.record_digit(pair.digit)
            self.pairs[self.step] = pair

    def _set_step(self, step: int) -> None:
        self.step = step
        if self.is_complete:
            self.prompt.set_task(None)
        else:
            self.prompt.request_digit(self.digits[step])
            if pair := self.pairs.get(step):
                self.prompt.drawing_model.set_content(pair.strokes)

    def _on_prompt_idle(self) -> None:
        if self.prompt.pair and self.step not in self.pairs:
            self.won.emit()
