"""The animation that celebrates a win."""

from typing import override

import numpy as np
from PySide6.QtCore import QPoint, QRect, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from knn_gui.ui import theme

_DURATION_MS = 2000
_PARTICLE_COUNT = 70
_GRAVITY = 5.0
"""In widget heights per squared duration."""


class Confetti(QWidget):
    """Paints over an opaque snapshot of its target, so that no frame repaints another widget.

    The owner must call `stop` when the target changes.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._snapshot, self._target = QPixmap(), parent
        self._rects: list[QRect] = []
        self._rng = np.random.default_rng()
        self._parameters = np.zeros((4, _PARTICLE_COUNT))
        self.animation = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=_DURATION_MS
        )
        self.animation.valueChanged.connect(self._on_frame)
        self.animation.finished.connect(self.stop)
        self._start_timer = QTimer(self, singleShot=True, interval=30)
        self._start_timer.timeout.connect(self._start_animation)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def play(self, target: QWidget) -> None:
        """Cover `target`, the parent or a descendant, once pending layouts have been applied."""
        self.stop()
        self._target = target
        self._start_timer.start()

    def stop(self) -> None:
        self._start_timer.stop()
        self.animation.stop()
        self._snapshot, self._rects = QPixmap(), []
        self.hide()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._snapshot)
            for index, rect in enumerate(self._rects):
                painter.fillRect(rect, theme.LABEL_COLOURS[index % (len(theme.LABEL_COLOURS) - 1)])

    def _start_animation(self) -> None:
        parent, target = self.parentWidget(), self._target
        if parent and target.isVisible():
            self.setGeometry(QRect(target.mapTo(parent, QPoint()), target.size()))
            window = self.window()
            self._snapshot = window.grab(QRect(target.mapTo(window, QPoint()), target.size()))
            self._parameters = self._rng.random((4, _PARTICLE_COUNT))
            self.raise_()
            self.show()
            self.animation.start()

    def _on_frame(self, progress: float) -> None:
        """Launch the particles from the bottom corners, and repaint where they were and are."""
        x_speeds, y_speeds, delays, spins = self._parameters
        times = (progress - 0.2 * delays).clip(min=0) / 0.8
        x = 0.03 + 1.5 * x_speeds * times
        x[::2] = 1 - x[::2]
        y = 1.05 - (1.6 + 0.9 * y_speeds) * 2 * times + _GRAVITY * times**2
        side = min(self.width(), self.height()) / 28
        heights = side * (0.2 + 0.8 * np.abs(np.sin((8 + 14 * spins) * times)))
        rows = np.column_stack([x * self.width(), y * self.height() - heights / 2, heights])
        old_rects = self._rects
        self._rects = [QRect(x, y, int(side), height) for x, y, height in rows.astype(int).tolist()]
        region = QRegion()
        for old_rect, rect in zip(old_rects or self._rects, self._rects, strict=True):
            region += rect | old_rect
        self.update(region)
