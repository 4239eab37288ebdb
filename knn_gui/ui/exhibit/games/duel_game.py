"""Draw digits that are near MNIST's, against a second player or against the clock."""

import random
from dataclasses import dataclass, field
from typing import override

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QTimer

from knn_gui.core.progress import Progress
from knn_gui.service.api import ServiceApi
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.games.digit_prompt import DigitPrompt
from knn_gui.ui.exhibit.games.game import Game
from knn_gui.ui.exhibit.games.prompt import GAME_OPTIONS, MatchedPair
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import tr

ROUND_COUNT = 3
SOLO_DURATION_MS = 30_000
ELIGIBLE_DIGITS = (0, 2, 3, 4, 5, 6, 8)
"""Excludes 1, 7 and 9, whose European forms differ from MNIST's and would score lower."""


def compute_score(distance: int, baseline_distances: NDArray[np.int32]) -> int:
    """Return the percentage of `baseline_distances` that exceed `distance`.

    A percentile is comparable between digits and a raw distance is not: a typical 0 is much nearer
    to its nearest example than a typical 8.
    """
    return round(100 * float(np.mean(baseline_distances > distance)))


@dataclass(eq=False)
class Player:
    index: int
    prompt: DigitPrompt
    scores: list[int] = field(default_factory=list)
    """One for each scored round."""
    scored_pair: MatchedPair | None = None
    """The drawing that earned `scores[-1]`."""

    @property
    def name(self) -> str:
        return tr("Orange") if self.index else tr("Blue")

    @property
    def total(self) -> int:
        return sum(self.scores)


class DuelGame(Game):
    """`Player.total` is the only score: it decides the leader, the winner and the day's record."""

    def __init__(self, session: Session, day_model: DayModel) -> None:
        super().__init__()
        self._day_model = day_model
        self.players = tuple(Player(index, DigitPrompt(session, self)) for index in range(2))
        self.is_solo = self.is_over = self.is_new_record = False
        self.digits, self.round_index = list(ELIGIBLE_DIGITS), 0
        self.clock = QTimer(self, singleShot=True)
        """Runs in a solo game, from the first stroke."""
        self.clock.timeout.connect(self._on_clock_timeout)
        self._baselines: dict[int, NDArray[np.int32]] = {}
        self._requested_digit = 0
        self._baseline_request = session.create_request_handle(self, self._on_baseline)
        for player in self.players:
            player.prompt.changed.connect(self._on_prompt_changed)
            player.prompt.became_idle.connect(self._on_prompt_idle)

    @property
    def active_players(self) -> tuple[Player, ...]:
        return self.players[:1] if self.is_solo else self.players

    @property
    def digit(self) -> int:
        return self.digits[self.round_index % len(self.digits)]

    @property
    def is_round_scored(self) -> bool:
        return self.is_over or len(self.players[0].scores) > self.round_index

    @property
    def leaders(self) -> list[Player]:
        """The players with the highest total once the round is scored: both of them in a tie."""
        best_total = max(player.total for player in self.players)
        players = self.active_players if self.is_round_scored else ()
        return [player for player in players if player.total == best_total]

    @property
    def score_key(self) -> str:
        return "solo" if self.is_solo else "duel"

    @property
    def record(self) -> int:
        return self._day_model.get_best_score(self.score_key)

    @property
    def remaining_ms(self) -> int:
        if self.clock.isActive():
            return min(self.clock.remainingTime(), SOLO_DURATION_MS)
        return 0 if self.is_over else SOLO_DURATION_MS

    @override
    def start(self) -> None:
        self._begin_game(is_solo=False)

    @override
    def stop(self) -> None:
        self._baseline_request.cancel()
        self.clock.stop()
        self.round_index, self.is_over, self.is_new_record = 0, False, False
        for player in self.players:
            player.scores, player.scored_pair = [], None
        for player in self.players:
            player.prompt.set_task(None)

    @override
    def get_title(self) -> str:
        if self.is_solo and self.is_over:
            return self.tr("Time is up! Points: {}").format(self.players[0].total)
        if self.is_solo:
            return self.tr("Quick, draw the digit {}!").format(self.digit)
        if not (leaders := self.leaders):
            template = self.tr("Round {round} of {rounds}: both draw the digit {digit}!")
            return template.format(round=self.round_index + 1, rounds=ROUND_COUNT, digit=self.digit)
        if len(leaders) > 1:
            return self.tr("A dead heat!") if self.is_over else self.tr("Neck and neck!")
        template = self.tr("{} wins the duel!") if self.is_over else self.tr("{} is in the lead!")
        return template.format(leaders[0].name)

    def advance(self) -> None:
        """Begin the next round, or another game after the last."""
        if self.is_over:
            self._restart_game(self.is_solo)
        elif self.is_round_scored:
            self.round_index += 1
            self._begin_round()

    def toggle_solo(self) -> None:
        self._restart_game(not self.is_solo)

    def _restart_game(self, is_solo: bool) -> None:
        if self.players[0].scores:
            self.restarted.emit()
        self._begin_game(is_solo)

    def _begin_game(self, is_solo: bool) -> None:
        self.stop()
        self.is_solo, self.digits = is_solo, random.sample(ELIGIBLE_DIGITS, len(ELIGIBLE_DIGITS))
        self._begin_round()

    def _begin_round(self) -> None:
        self._request_baseline()
        for player in self.active_players:
            player.prompt.request_digit(self.digit)

    def _request_baseline(self) -> None:
        """Request the first missing baseline of this round and the next two."""
        upcoming_digits = np.roll(self.digits, -self.round_index)[:ROUND_COUNT].tolist()
        missing_digits = [digit for digit in upcoming_digits if digit not in self._baselines]
        if missing_digits and not self._baseline_request.is_busy:
            self._requested_digit = missing_digits[0]
            self._baseline_request.start_job(
                ServiceApi.compute_baseline_distances, missing_digits[0], GAME_OPTIONS
            )

    def _on_baseline(self, reply: NDArray[np.int32] | Progress) -> None:
        if not isinstance(reply, Progress):
            self._baselines[self._requested_digit] = reply
            self._on_prompt_idle()

    def _on_prompt_changed(self) -> None:
        is_waiting = self.is_solo and not (self.is_over or self.clock.isActive())
        if is_waiting and self.players[0].prompt.drawing_model.is_pen_down:
            self.clock.start(SOLO_DURATION_MS)
        self.changed.emit()

    def _on_prompt_idle(self) -> None:
        self._request_baseline()  # Also repeats a request that a worker restart dropped.
        if all(player.prompt.is_idle for player in self.active_players) and self._score_round():
            if self.is_solo:
                self.advance()
            elif self.round_index + 1 == ROUND_COUNT:
                self._end_game()
            else:
                self.changed.emit()
            self.won.emit()

    def _on_clock_timeout(self) -> None:
        self._score_round()
        self._end_game()
        if self.players[0].total:
            self.won.emit()

    def _score_round(self) -> bool:
        """Add every player's points and return True, if all have an accepted drawing."""
        players, baseline_distances = self.active_players, self._baselines.get(self.digit)
        pairs = [player.prompt.pair for player in players if player.prompt.pair]
        if self.is_round_scored or len(pairs) < len(players) or baseline_distances is None:
            return False
        for player, pair in zip(players, pairs, strict=True):
            player.scores.append(compute_score(pair.match.distance, baseline_distances))
            player.scored_pair = pair
            self._day_model.record_digit(pair.digit)
        for player in players:
            player.prompt.lock()
        return True

    def _end_game(self) -> None:
        self.is_over = True
        if best_total := max(player.total for player in self.players):
            self.is_new_record = self._day_model.record_score(self.score_key, best_total)
        for player in self.active_players:
            player.prompt.lock()
