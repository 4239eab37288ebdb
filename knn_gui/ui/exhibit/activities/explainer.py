"""Step through the search animation for the visitor's digit, or for a sample if there is none."""

import random
from typing import override

from PySide6.QtWidgets import QWidget

from knn_gui.core.inputs import StrokeInput
from knn_gui.core.options import SearchOptions
from knn_gui.core.results import RecognitionResult
from knn_gui.service.api import ServiceApi
from knn_gui.ui.animation.animation_player import AnimationPlayer
from knn_gui.ui.animation.replay_model import ReplayModel, Step
from knn_gui.ui.exhibit.activities.activity import Activity
from knn_gui.ui.exhibit.branding import Branding
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.ink_screening import find_public_digits
from knn_gui.ui.exhibit.prepared_drawings import load_prepared_drawings
from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import tr


class ExplainerActivity(Activity):
    """It searches again, and stays on its step, when the presenter changes the options."""

    def __init__(self, session: Session, branding: Branding, day_model: DayModel) -> None:
        super().__init__(session, branding, day_model)
        self.model = ReplayModel(self, session)
        self.player = AnimationPlayer(self.model)
        self._drawing: StrokeInput | None = None
        self._mark_index = 0
        self._is_known_digit = False
        self._request = session.create_request_handle(self, self._on_result)
        self.next_button = PictureButton(
            "next", lambda: self.tr("Next"), lambda: self.change_step(1), "primary"
        )
        self.build_layout(self.player, self.next_button)
        self.setFocusProxy(self.next_button)
        self.model.changed.connect(self.title_changed)
        session.options_changed.connect(self._request_result)

    @staticmethod
    @override
    def get_button_text() -> str:
        return tr("How does it work?")

    @override
    def create_mirror(self) -> QWidget:
        return AnimationPlayer(self.model)

    @override
    def start(self) -> None:
        if strokes := self.session.drawing_model.strokes:
            self._drawing, self._mark_index = StrokeInput(strokes), self.session.selected_index
            self._is_known_digit = False
            self._request_result()
        else:
            self._explain_sample()

    @override
    def stop(self) -> None:
        self._drawing = None
        self._request.cancel()
        self.model.clear()

    @override
    def get_title(self) -> str:
        return self.player.get_heading() or self.tr("One moment…")

    @override
    def go_back(self) -> None:
        self.change_step(-1)

    def change_step(self, offset: int) -> None:
        """Play the step `offset` from the current one, or finish if that is out of range."""
        if (index := self.model.step + offset) in Step:
            self.model.set_step(Step(index))
        else:
            self.finished.emit()

    def _explain_sample(self) -> None:
        self._drawing = StrokeInput(random.choice(load_prepared_drawings()))
        self._mark_index, self._is_known_digit = 0, True
        self._request_result()

    def _request_result(self) -> None:
        """Whether ink is a digit is decided with the default options, not the presenter's."""
        options = self.session.options
        if not self._is_known_digit:
            options = SearchOptions(collections=options.collections)
        if self._drawing:
            self._request.replace_query(
                ServiceApi.explain_input, self._drawing, options, None, self._mark_index
            )

    def _on_result(self, result: RecognitionResult) -> None:
        marks = result.reading.marks
        digit = marks[min(self._mark_index, len(marks) - 1)].found if marks else None
        if self._is_known_digit:
            if digit:
                self.model.request_replay(digit)
        elif digit in find_public_digits(result.reading):
            self._is_known_digit = True
            self._request_result()
        else:
            self._explain_sample()
