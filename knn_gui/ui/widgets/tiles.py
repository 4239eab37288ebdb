"""Buttons that display one 28×28 image each, and a selectable grid of them."""

from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import override

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QMenu, QSizePolicy, QWidget

from knn_gui.core.digit import Match
from knn_gui.ui.formatting import describe_example, get_badge_kind
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import escape_tooltip
from knn_gui.ui.widgets.image_painting import (
    DisplayPixels,
    compute_similarity,
    copy_to_clipboard,
    paint_caption,
    paint_tile,
    to_qimage,
)
from knn_gui.ui.widgets.layouts import set_base_spacing


class Tile(QAbstractButton):
    """One image in the largest square that fits, with Copy in its menu and as a shortcut."""

    def __init__(self) -> None:
        super().__init__()
        self.pixels: DisplayPixels | None = None
        self.badge_kind = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(24, 24)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def image(self) -> QImage | None:
        """`pixels` in the current theme's colours."""
        return None if self.pixels is None else to_qimage(self.pixels)

    def show_image(self, pixels: DisplayPixels | None, badge_kind: str = "") -> None:
        if (_to_bytes(pixels), badge_kind) != (_to_bytes(self.pixels), self.badge_kind):
            has_same_frame = (pixels is None) == (self.pixels is None)
            self.pixels, self.badge_kind = pixels, badge_kind
            self.update(self.get_dirty_rect() if has_same_frame else self.rect())

    def get_dirty_rect(self) -> QRect:
        """Return what to repaint when one image replaces another."""
        return self.rect()

    @override
    def sizeHint(self) -> QSize:
        return QSize(56, 56)

    def get_image_rect(self, bottom_margin: float = 0) -> QRectF:
        side = min(self.width(), self.height() - bottom_margin) - 4
        left, top = (self.width() - side) // 2, (self.height() - bottom_margin - side) // 2
        return QRectF(left, top, side, side)

    def paint_image(self, painter: QPainter, square: QRectF) -> None:
        role = ColourRole.Text if self.hasFocus() else ColourRole.Highlight
        border_colour = get_colour(role) if self.hasFocus() or self.isChecked() else None
        paint_tile(painter, square, self.image, self.badge_kind, border_colour)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_image(painter, self.get_image_rect())

    @override
    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (image := self.image) is not None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(self.tr("Copy image"), lambda: copy_to_clipboard(image))
            menu.popup(event.globalPos())

    @override
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            # While the tile has focus, Copy copies its image instead of the page's text.
            event.setAccepted(event.matches(QKeySequence.StandardKey.Copy))
        return super().event(event)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy) and self.image is not None:
            copy_to_clipboard(self.image)
        else:
            super().keyPressEvent(event)


def _to_bytes(pixels: DisplayPixels | None) -> bytes:
    return b"" if pixels is None else pixels.tobytes()


class MatchTile(Tile):
    """A neighbour, with its label and a similarity bar below the image."""

    explore_requested = Signal()
    has_similarity_bar = True

    def __init__(self) -> None:
        super().__init__()
        self.match: Match | None = None
        self.similarity, self.vote_weight = 0.0, 1.0
        """Both from 0 to 1. `similarity` sets the bar's length, and `vote_weight` the opacity."""
        self.is_unused = False
        """Whether the grid has fewer matches than tiles, and leaves this one blank."""
        self.setCheckable(True)
        self.setEnabled(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_match(self, match: Match | None) -> None:
        if _get_display_key(match) == _get_display_key(self.match):
            return
        self.match = match
        self.setEnabled(match is not None)
        self.show_image(match.image if match else None, get_badge_kind(match) if match else "")
        description = describe_example(match) if match else ""
        self.setAccessibleName(description)
        self.setToolTip(escape_tooltip(description) if match and self.has_similarity_bar else "")
        self.update()

    @override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            match, self.match = self.match, None
            self.show_match(match)
        super().changeEvent(event)

    @override
    def paint_image(self, painter: QPainter, square: QRectF) -> None:
        if not self.is_unused:
            super().paint_image(painter, square)

    @override
    def nextCheckState(self) -> None:
        """Do not toggle on a click: the session decides which tile is checked."""

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        caption_height = self.font().pixelSize() * 1.5
        square = self.get_image_rect(bottom_margin=caption_height)
        with QPainter(self) as painter:
            opacity = 0.6 + 0.4 * self.vote_weight**0.5 if self.vote_weight else 0.25
            painter.setOpacity(1 if self.isChecked() else opacity)
            self.paint_image(painter, square)
            if self.match:
                caption_rect = QRectF(
                    square.left(), square.bottom() + 2, square.width(), caption_height
                )
                if len(str(self.match.label)) > 2:
                    caption_rect = QRectF(2, caption_rect.top(), self.width() - 4, caption_height)
                similarity = self.similarity if self.has_similarity_bar else None
                paint_caption(painter, caption_rect, str(self.match.label), similarity)

    @override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.explore_requested.emit()

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter}:
            self.explore_requested.emit()
        else:
            super().keyPressEvent(event)


def _get_display_key(match: Match | None) -> object:
    return match and (match.key, match.label, match.distance, match.rank)


class CaptionOnlyTile(MatchTile):
    """A neighbour with its label and no similarity bar."""

    has_similarity_bar = False


class TileGrid(QWidget):
    match_selected = Signal(object)
    explore_requested = Signal(object)

    def __init__(
        self, tile_count: int, column_count: int, create_tile: Callable[[], MatchTile] = MatchTile
    ) -> None:
        super().__init__()
        self.tiles = [create_tile() for _ in range(tile_count)]
        self.grid_layout = QGridLayout(self)
        set_base_spacing(self.grid_layout, spacing=4)
        for index, tile in enumerate(self.tiles):
            self.grid_layout.addWidget(tile, *divmod(index, column_count))
            tile.clicked.connect(lambda *_, tile=tile: self.match_selected.emit(tile.match))
            tile.explore_requested.connect(
                lambda tile=tile: self.explore_requested.emit(tile.match)
            )

    def show_matches(
        self,
        matches: Sequence[Match],
        selected_match: Match | None,
        vote_weights: Sequence[float] = (),
    ) -> None:
        min_distance = min((match.distance for match in matches if match.distance), default=0)
        padded = chain(matches, repeat(None)), chain(vote_weights, repeat(1.0))
        for tile, match, vote_weight in zip(self.tiles, *padded, strict=False):
            tile.show_match(match)
            tile.setChecked(bool(match and selected_match and match.key == selected_match.key))
            similarity = compute_similarity(match.distance, min_distance) if match else 0
            state = similarity, vote_weight, bool(matches and not match)
            if state != (tile.similarity, tile.vote_weight, tile.is_unused):
                tile.similarity, tile.vote_weight, tile.is_unused = state
                tile.update()
