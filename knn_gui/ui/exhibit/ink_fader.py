"""Fade out and erase ink that is not a digit, so that no rude drawing stays on display."""

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal

from knn_gui.core.reading import Reading
from knn_gui.ui.exhibit.ink_screening import InkKind, classify_ink
from knn_gui.ui.models.drawing_model import DrawingModel

FADE_DELAY_MS = 3000
DOUBTFUL_FADE_DELAY_MS = 20_000
"""Long enough for a slow writer to begin the next stroke."""
FADE_DURATION_MS = 800


class InkFader(QObject):
    """Any change to the drawing cancels a pending or running fade."""

    progress_changed = Signal(float)
    """From 0, where the ink is fully visible, to 1."""

    def __init__(self, drawing_model: DrawingModel, parent: QObject) -> None:
        super().__init__(parent)
        self.drawing_model = drawing_model
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self.progress_changed.emit)
        self._animation.finished.connect(drawing_model.reset)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._on_timeout)
        drawing_model.point_added.connect(self._cancel_fade)
        drawing_model.content_replaced.connect(self._cancel_fade)

    def schedule_fade(self, reading: Reading) -> None:
        """Start the delay, unless the drawing that gave `reading` is writing."""
        kind = classify_ink(self.drawing_model.strokes, reading)
        delay_ms = DOUBTFUL_FADE_DELAY_MS if kind is InkKind.DOUBTFUL else FADE_DELAY_MS
        if kind is InkKind.WRITING:
            self._cancel_fade()
        elif not (self._timer.isActive() and self._timer.interval() == delay_ms):
            self._timer.start(delay_ms)

    def _on_timeout(self) -> None:
        self._animation.setDuration(FADE_DURATION_MS)
        self._animation.start()

    def _cancel_fade(self) -> None:
        self._timer.stop()
        if self._animation.currentValue():
            self._animation.stop()
            self._animation.setCurrentTime(0)
