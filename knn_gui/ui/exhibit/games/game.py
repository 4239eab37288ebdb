"""The base class of the games' models."""

from PySide6.QtCore import QObject, Signal


class Game(QObject):
    changed = Signal()
    won = Signal()
    """Emitted after `changed`, for a result that the views celebrate."""
    restarted = Signal()
    """Emitted when the visitor begins another game without leaving."""
    finished = Signal()

    def start(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        """Cancel pending requests and discard the visitor's drawings."""
        raise NotImplementedError

    def get_title(self) -> str:
        raise NotImplementedError

    def go_back(self) -> None:
        self.finished.emit()
