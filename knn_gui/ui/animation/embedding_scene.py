"""The scene that moves the drawing to its match's position in the 2-D embedding."""

from collections.abc import Iterable
from typing import override

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from knn_gui.ui.animation.map_painting import MapPainter
from knn_gui.ui.animation.replay_model import ReplayModel
from knn_gui.ui.animation.scene import Scene


class EmbeddingScene(Scene):
    DURATION_MS = 1800

    def __init__(self, model: ReplayModel) -> None:
        super().__init__(model)
        self._map: MapPainter | None = None
        model.changed.connect(self._on_model_changed)

    @override
    def get_heading(self) -> str:
        return self.tr("Alike lies near alike. The drawing lands here!")

    def get_target_point(self) -> QPointF | None:
        """Return the best match's position in widget coordinates, or None if unavailable."""
        replay = self.model.replay
        return self._map.find_point(replay.digit.best) if self._map and replay else None

    @override
    def get_logical_size(self) -> QSizeF:
        return QSizeF(self.size())

    @override
    def paint_static(self, painter: QPainter) -> None:
        if self._map:
            self._map.paint_mosaic(painter)
            self._map.paint_labels(painter)

    @override
    def paint_moving(self, painter: QPainter, progress: float) -> None:
        if self._map:
            point = self.get_target_point()
            self._map.paint_landing(painter, self.replay.digit.image, point, progress)

    @override
    def get_moving_rects(self, progress: float) -> Iterable[QRectF]:
        if self._map:
            yield self._map.compute_landing_bounds(self.get_target_point(), progress)

    def _on_model_changed(self) -> None:
        renderer = self.model.renderer
        if renderer is not (self._map and self._map.renderer):
            self._map = MapPainter(self, renderer) if renderer else None
