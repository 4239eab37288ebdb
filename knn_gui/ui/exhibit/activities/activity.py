"""The base classes of the exhibit's activities."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from knn_gui.ui.exhibit.activities.confetti import Confetti
from knn_gui.ui.exhibit.branding import Branding
from knn_gui.ui.exhibit.day_model import DayModel
from knn_gui.ui.exhibit.games.game import Game
from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import bind_translation, tr
from knn_gui.ui.widgets.layouts import LayoutItem, create_column, create_row


class Activity(QWidget):
    """A screen that replaces the drawing screen. The title and language selector stay visible."""

    title_changed = Signal()
    """Emitted when the result of `get_title` changes."""
    restarted = Signal()
    """Emitted when the visitor begins another game without leaving."""
    finished = Signal()

    def __init__(self, session: Session, branding: Branding, day_model: DayModel) -> None:
        """`session` holds the drawing of the `DrawingScreen`."""
        super().__init__()
        self.session = session
        self.back_button = PictureButton("back", lambda: tr("Back"), self.go_back)

    def build_layout(self, body: LayoutItem, *buttons: QWidget) -> None:
        """Put `body` above a row of the Back button and `buttons`."""
        button_row = create_row(*((button, 1) for button in (self.back_button, *buttons)))
        self.setLayout(create_column((body, 1), button_row, spacing=10))

    def go_back(self) -> None:
        self.finished.emit()

    @staticmethod
    def get_button_text() -> str:
        """Return the translated caption of the activity's menu button."""
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        """Cancel pending requests and discard the visitor's state."""
        raise NotImplementedError

    def get_title(self) -> str:
        raise NotImplementedError

    def create_mirror(self) -> QWidget | None:
        """Return a new read-only view, which shows no ink that is not a digit, if there is one."""
        return None


class Board[GameT: Game](QWidget):
    """A view of a game, without its buttons. It celebrates each win with confetti."""

    def __init__(self, game: GameT) -> None:
        super().__init__()
        self.game, self.confetti = game, Confetti(self)

    def bind_game(self) -> None:
        """Call `update_widgets` now, and after each change of the game or the language."""
        self.game.changed.connect(self._on_game_changed)
        self.game.won.connect(self._on_game_won)
        bind_translation(self, self._on_game_changed)

    def update_widgets(self) -> None:
        raise NotImplementedError

    def get_confetti_target(self) -> QWidget:
        """Return a widget that changes only with the game, and so contains no active canvas."""
        raise NotImplementedError

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.confetti.stop()

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self.confetti.stop()

    def _on_game_changed(self) -> None:
        self.confetti.stop()
        self.update_widgets()

    def _on_game_won(self) -> None:
        self.confetti.play(self.get_confetti_target())


class GameActivity[GameT: Game](Activity):
    """Shows a `Board` above the buttons that control its game."""

    game: GameT

    def bind_game(
        self, game: GameT, create_board: Callable[[bool], Board[GameT]], *buttons: QWidget
    ) -> None:
        """`create_board` takes whether the board is a mirror."""
        self.game, self._create_board, self.board = game, create_board, create_board(False)
        game.setParent(self)
        self.build_layout(self.board, *buttons)
        game.changed.connect(self.update_buttons)
        game.changed.connect(self.title_changed)
        game.restarted.connect(self.restarted)
        game.finished.connect(self.finished)
        bind_translation(self, self.update_buttons)

    def update_buttons(self) -> None:
        raise NotImplementedError

    @override
    def start(self) -> None:
        self.game.start()

    @override
    def stop(self) -> None:
        self.game.stop()

    @override
    def get_title(self) -> str:
        return self.game.get_title()

    @override
    def go_back(self) -> None:
        self.game.go_back()

    @override
    def create_mirror(self) -> QWidget:
        return self._create_board(True)
