"""The base class of the exhibit's two windows."""

from typing import override

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QScreen

from knn_gui.ui.widgets.scaled_window import ScaledWindow


class FullScreenWindow(ScaledWindow):
    def __init__(self) -> None:
        super().__init__()
        self.is_locked = True
        """Whether it returns to full screen if it is minimized or restored."""
        self.setWindowTitle("Nearest Digit")
        self.setMinimumSize(480, 480)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    @property
    def is_portrait(self) -> bool:
        return self.height() > self.width()

    def fill_screen(self, screen: QScreen) -> None:
        if self.isVisible() and self.screen() is screen and self.geometry() == screen.geometry():
            return
        # Window managers ignore a change of geometry while a window is full screen.
        self.hide()
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.setVisible(True)

    @override
    def compute_scale(self) -> float:
        short_side, long_side = sorted([self.width(), self.height()])
        return round(min(short_side / 480, long_side / 860), 1)

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            QTimer.singleShot(0, self, self._restore_full_screen)
        super().changeEvent(event)

    def _restore_full_screen(self) -> None:
        if self.is_locked and self.isVisible() and (self.isMinimized() or not self.isFullScreen()):
            self.setWindowState(Qt.WindowState.WindowFullScreen)
