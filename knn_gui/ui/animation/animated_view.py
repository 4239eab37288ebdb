"""A widget that caches what stands still, and repaints only what moves."""

from collections.abc import Iterable
from typing import override

from PySide6.QtCore import QEvent, QRectF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from knn_gui.ui import theme
from knn_gui.ui.widgets.image_painting import create_backing_pixmap

_INVALIDATING_EVENTS = {
    QEvent.Type.Resize,
    QEvent.Type.LanguageChange,
    QEvent.Type.PaletteChange,
    QEvent.Type.DevicePixelRatioChange,
}
_DIRTY_MARGIN = 12
"""In logical units. It covers the outer half of a border."""


class AnimatedView(QWidget):
    """Animates for `DURATION_MS` on a dark background, then holds the last frame.

    Subclasses paint in logical units, which are scaled uniformly and centred in the widget.
    """

    DURATION_MS = 1
    IS_CACHED_WHILE_HIDDEN = False
    """Set if the static layer takes longer than a frame to paint, and is shown again unchanged."""

    def __init__(self) -> None:
        super().__init__()
        self.animation = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=self.DURATION_MS
        )
        self.animation.valueChanged.connect(self._update_moving_region)
        self._static_layer: QPixmap | None = None
        self._moving_region = QRegion()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def is_portrait(self) -> bool:
        return self.height() > self.width()

    def get_logical_size(self) -> QSizeF:
        return QSizeF(self.size())

    def paint_static(self, painter: QPainter) -> None:
        """Paint the layer that is cached until `invalidate_layers`."""

    def paint_moving(self, painter: QPainter, progress: float) -> None:
        """Paint above the static layer. `progress` runs linearly from 0 to 1."""

    def get_moving_rects(self, progress: float) -> Iterable[QRectF]:
        """Return the rectangles in which `paint_moving` differs from one frame to the next."""
        return ()

    def play(self) -> None:
        self.animation.stop()
        self.animation.start()
        self.update()

    def invalidate_layers(self) -> None:
        self._static_layer = None
        self.update()

    def compute_transform(self) -> QTransform:
        """Return the transform from logical units to widget pixels."""
        width, height = self.get_logical_size().expandedTo(QSizeF(1, 1)).toTuple()
        scale = min(self.width() / width, self.height() / height)
        left, top = (self.width() - width * scale) / 2, (self.height() - height * scale) / 2
        return QTransform(scale, 0, 0, scale, left, top)

    @override
    def event(self, event: QEvent) -> bool:
        if event.type() in _INVALIDATING_EVENTS:
            self.invalidate_layers()
        return super().event(event)

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self.animation.stop()
        if not self.IS_CACHED_WHILE_HIDDEN:
            self._static_layer = None

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        transform = self.compute_transform()
        if self._static_layer is None:
            self._static_layer = create_backing_pixmap(self, theme.DARK_BACKGROUND)
            with QPainter(self._static_layer) as painter:
                painter.setFont(self.font())
                painter.setTransform(transform)
                self.paint_static(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._static_layer)
            painter.setTransform(transform)
            self.paint_moving(painter, self.animation.currentValue())

    def _update_moving_region(self, progress: float) -> None:
        transform, region, margin = self.compute_transform(), QRegion(), _DIRTY_MARGIN
        for rect in self.get_moving_rects(progress):
            padded_rect = rect.adjusted(-margin, -margin, margin, margin)
            region += transform.mapRect(padded_rect).toAlignedRect()
        self.update(region + self._moving_region)
        self._moving_region = region
