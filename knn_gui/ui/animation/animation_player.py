"""Play the scene for the current step of a `ReplayModel`."""

from typing import override

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from knn_gui.ui.animation.animated_view import AnimatedView
from knn_gui.ui.animation.distance_scene import DistanceScene
from knn_gui.ui.animation.embedding_scene import EmbeddingScene
from knn_gui.ui.animation.replay_model import ReplayModel, Step
from knn_gui.ui.animation.scan_scene import ScanScene
from knn_gui.ui.animation.scene import Scene
from knn_gui.ui.animation.vote_scene import VoteScene


class AnimationPlayer(QStackedWidget):
    def __init__(self, model: ReplayModel) -> None:
        super().__init__()
        self.model, self._blank_view = model, AnimatedView()
        self.embedding_scene = EmbeddingScene(model)
        self.scenes: dict[Step, Scene] = {
            Step.DISTANCE: DistanceScene(model),
            Step.SCAN: ScanScene(model),
            Step.VOTE: VoteScene(model),
            Step.MAP: self.embedding_scene,
        }
        for view in (self._blank_view, *self.scenes.values()):
            self.addWidget(view)
        model.changed.connect(self._play_step)

    def get_heading(self) -> str:
        return self.scenes[self.model.step].get_heading() if self.model.replay else ""

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._play_step()

    def _play_step(self) -> None:
        view = self.scenes[self.model.step] if self.model.replay else self._blank_view
        self.setCurrentWidget(view)
        self.setAccessibleName(self.get_heading())
        view.invalidate_layers()
        if self.isVisible():
            view.play()
