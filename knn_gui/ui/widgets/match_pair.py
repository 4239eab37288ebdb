"""A query image and its matched example, large and side by side."""

from typing import override

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from knn_gui.core.digit import Match
from knn_gui.core.mnist_frame import Images
from knn_gui.ui.formatting import format_origin, format_rank, get_badge_kind
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel, TextProvider, set_accessible_name
from knn_gui.ui.widgets.image_painting import get_tile_image_rect
from knn_gui.ui.widgets.layouts import make_opaque
from knn_gui.ui.widgets.tiles import Tile

# As fractions of a large tile's side.
_GAP_WIDTH, _MARGIN_WIDTH, _SMALL_TILE_SIDE = 0.1, 0.44, 0.34


class _LiveTile(Tile):
    """A large tile that changes with the pen, and then repaints its image but not its frame."""

    @override
    def get_dirty_rect(self) -> QRect:
        return get_tile_image_rect(self.get_image_rect()).toRect()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        image_rect, image = get_tile_image_rect(self.get_image_rect()), self.image
        if image and image_rect.contains(event.rect()) and not (self.badge_kind or self.hasFocus()):
            with QPainter(self) as painter:
                painter.drawImage(image_rect, image)
        else:
            super().paintEvent(event)


class MatchPair(QWidget):
    """A nearer example, if the match is not the nearest, is small and in the right margin.

    The children are positioned by hand, so that the tiles are square, centred, and never move.
    """

    def __init__(self, get_query_title: TextProvider) -> None:
        super().__init__()
        self._get_query_title = get_query_title
        self.query_tile, self.match_tile, self.nearer_tile = _LiveTile(), _LiveTile(), Tile()
        self.query_title = FixedHeightLabel("quiet", centred=True)
        self.match_title = FixedHeightLabel("heading", centred=True)
        self.match_caption = FixedHeightLabel("small", centred=True)
        self.nearer_caption = FixedHeightLabel("small", line_count=3, centred=True)
        self.nearer_match: Match | None = None
        self._key: object = None
        """Identifies the matches and the title that are displayed."""
        self._tiles = self.query_tile, self.match_tile, self.nearer_tile
        labels = self.query_title, self.match_title, self.match_caption, self.nearer_caption
        for widget in (*self._tiles, *labels):
            widget.setParent(self)
        make_opaque(*self._tiles, *labels)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(120, 90)
        set_accessible_name(self.query_tile, get_query_title)
        set_accessible_name(self.match_tile, lambda: self.tr("The matched example"))
        set_accessible_name(self.nearer_tile, lambda: self.tr("The nearest example"))
        self.show_pair(None, None, "")

    def show_pair(
        self, image: Images | None, match: Match | None, title: str, nearer: Match | None = None
    ) -> None:
        """`title` is that of `match`. With no `image`, nothing is displayed."""
        if image is not None:
            self.query_tile.show_image(image)
        identities = [item and (item.key, item.label, item.rank) for item in (match, nearer)]
        if (key := (image is None, title, identities)) == self._key:
            return
        self._key, self.nearer_match = key, nearer
        for large_tile in (self.query_tile, self.match_tile):
            large_tile.setVisible(image is not None)
        self.nearer_tile.setVisible(nearer is not None)
        self.query_title.setText("" if image is None else self._get_query_title())
        self.match_title.setText(title)
        for tile, example in [(self.match_tile, match), (self.nearer_tile, nearer)]:
            if example:
                tile.show_image(example.image, get_badge_kind(example))
        parts = [format_origin(match), format_rank(match)] if match else []
        self.match_caption.setText(" · ".join(filter(None, parts)))
        self.nearer_caption.setText(self._describe_nearer(nearer, match) if nearer else "")

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        line_height = self.match_title.sizeHint().height()
        width_in_sides = 2 + _GAP_WIDTH + 2 * _MARGIN_WIDTH
        side = int(min(self.width() / width_in_sides, self.height() - 2 * line_height))
        gap, top = int(side * _GAP_WIDTH), (self.height() - side) // 2
        query_rect = QRect((self.width() - gap) // 2 - side, top, side, side)
        match_rect = query_rect.translated(side + gap, 0)
        self.query_tile.setGeometry(query_rect)
        self.match_tile.setGeometry(match_rect)
        # Texts are wider than small tiles, and extend into the margins.
        overhang = min(max(5 * line_height - side // 2, 0), gap // 2)
        for label, rect in [(self.query_title, query_rect), (self.match_title, match_rect)]:
            label.setGeometry(
                rect.left() - overhang, top - line_height, side + 2 * overhang, line_height
            )
        overhang = self.width() - 1 - match_rect.right()
        self.match_caption.setGeometry(
            match_rect.left() - overhang, top + side, side + 2 * overhang, line_height
        )
        small_side = max(int(side * _SMALL_TILE_SIDE), self.nearer_tile.minimumWidth())
        width = min(overhang, max(int(side * _MARGIN_WIDTH), 4 * line_height))
        left = match_rect.right() + 1
        self.nearer_tile.setGeometry(left + (width - small_side) // 2, top, small_side, small_side)
        self.nearer_caption.setGeometry(left, top + small_side, width, side - small_side)

    def _describe_nearer(self, nearer: Match, match: Match | None) -> str:
        if match and nearer.label != match.label:
            return self.tr("Nearer, but labelled {}").format(nearer.label)
        return self.tr("Nearer, but generated") if nearer.generated else self.tr("The nearest")
