"""The base class of the scenes that explain a search."""

from typing import override

from PySide6.QtCore import QSizeF

from knn_gui.ui.animation.animated_view import AnimatedView
from knn_gui.ui.animation.replay_model import ReplayModel
from knn_gui.ui.animation.search_replay import SearchReplay


class Scene(AnimatedView):
    """A view of `model`, which `AnimationPlayer` shows only while the model has a replay."""

    def __init__(self, model: ReplayModel) -> None:
        super().__init__()
        self.model = model

    @property
    def replay(self) -> SearchReplay:
        assert self.model.replay
        return self.model.replay

    def get_heading(self) -> str:
        raise NotImplementedError

    @override
    def get_logical_size(self) -> QSizeF:
        return QSizeF(1000, 1400) if self.is_portrait else QSizeF(1800, 800)
