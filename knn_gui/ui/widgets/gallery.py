"""A virtualized scrolling grid, whose cost depends only on the visible cells."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import override

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QStyle,
    QStyleOptionViewItem,
    QTableView,
)

from knn_gui.core.examples import Example
from knn_gui.core.mnist_frame import Images
from knn_gui.ui.formatting import get_badge_kind
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.widgets.basic_controls import escape_tooltip
from knn_gui.ui.widgets.image_painting import (
    CENTRED_TEXT_FLAGS,
    paint_caption,
    paint_tile,
    to_qimage,
)

type ModelIndex = QModelIndex | QPersistentModelIndex
type CellPainter = Callable[[QPainter, QRectF, int, QColor | None], None]
"""Called with (painter, cell, item_index, border_colour). Only the current item has a border."""

_ROOT_INDEX = QModelIndex()
_DESCRIPTION_ROLES = {Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole}


class _GridModel(QAbstractTableModel):
    """A flat list wrapped into rows. A QListView would visit every item during layout."""

    def __init__(self, describe_item: Callable[[int], str]) -> None:
        super().__init__()
        self.item_count, self.column_count, self._describe_item = 0, 1, describe_item

    def get_item_index(self, index: ModelIndex) -> int | None:
        item_index = index.row() * self.column_count + index.column()
        return item_index if 0 <= item_index < self.item_count else None

    @override
    def rowCount(self, parent: ModelIndex = _ROOT_INDEX) -> int:
        return -(-self.item_count // self.column_count)

    @override
    def columnCount(self, parent: ModelIndex = _ROOT_INDEX) -> int:
        return self.column_count

    @override
    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        item_index = self.get_item_index(index) if role in _DESCRIPTION_ROLES else None
        text = None if item_index is None else self._describe_item(item_index)
        return escape_tooltip(text) if text and role == Qt.ItemDataRole.ToolTipRole else text


class _CellDelegate(QAbstractItemDelegate):
    def __init__(self, model: _GridModel, paint_cell: CellPainter) -> None:
        super().__init__()
        self._model, self._paint_cell = model, paint_cell

    @override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        if (item_index := self._model.get_item_index(index)) is not None:
            state, border_colour = option.state, None
            if state & QStyle.StateFlag.State_Selected:
                has_focus = state & QStyle.StateFlag.State_HasFocus
                border_colour = get_colour(ColourRole.Text if has_focus else ColourRole.Highlight)
            self._paint_cell(painter, QRectF(option.rect), item_index, border_colour)

    @override
    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(1, 1)


class Gallery(QTableView):
    """Cells are at least `cell_width_em` wide, and `aspect_ratio` times as tall plus a caption."""

    current_changed = Signal()
    item_activated = Signal(int)
    """Carries the item index, on a double-click or Enter."""

    def __init__(
        self,
        paint_cell: CellPainter,
        describe_item: Callable[[int], str],
        cell_width_em: float = 5.6,
        aspect_ratio: float = 1,
    ) -> None:
        super().__init__()
        self.empty_text = ""
        self.min_column_count: int | None = None
        """If set, the cells grow for as long as all items fit, down to this many columns."""
        self._cell_width_em, self._aspect_ratio = cell_width_em, aspect_ratio
        self._model = _GridModel(describe_item)
        self._delegate = _CellDelegate(self._model, paint_cell)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # An opaque viewport scrolls by copying, so only the rows that come into view are painted.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        scroll_bar = self.verticalScrollBar()
        scroll_bar.setEnabled(False)
        scroll_bar.rangeChanged.connect(
            lambda minimum, maximum: scroll_bar.setEnabled(maximum > minimum)
        )
        self.selectionModel().currentChanged.connect(self.current_changed)
        self.doubleClicked.connect(self._on_activated)

    @property
    def current_item_index(self) -> int | None:
        return self._model.get_item_index(self.currentIndex())

    def show_items(self, item_count: int, current_index: int = 0) -> None:
        width, font_size = self.viewport().width(), self.font().pixelSize()
        column_count = max(int(width / (self._cell_width_em * max(font_size, 8))), 1)

        def get_cell_height(column_count: int) -> int:
            return int(width // column_count * self._aspect_ratio + 1.5 * font_size)

        for count in range(self.min_column_count or column_count, column_count):
            if -(-item_count // count) * get_cell_height(count) <= self.viewport().height():
                column_count = count
                break
        self._model.beginResetModel()
        self._model.item_count, self._model.column_count = item_count, column_count
        self._model.endResetModel()
        self.horizontalHeader().setDefaultSectionSize(width // column_count)
        self.verticalHeader().setDefaultSectionSize(get_cell_height(column_count))
        self.select_item(current_index)

    def select_item(self, item_index: int) -> None:
        if not self._model.item_count:
            self.current_changed.emit()
            return
        item_index = min(item_index, self._model.item_count - 1)
        self.setCurrentIndex(self._model.index(*divmod(item_index, self._model.column_count)))
        self.scrollTo(self.currentIndex())

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_items(self._model.item_count, self.current_item_index or 0)

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), get_colour(ColourRole.AlternateBase))
            if not self._model.item_count:
                painter.setPen(get_colour(ColourRole.PlaceholderText))
                painter.drawText(self.viewport().rect(), CENTRED_TEXT_FLAGS, self.empty_text)
        super().paintEvent(event)

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        item_index = self.current_item_index or 0
        key_targets: dict[int, int] = {
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: self._model.item_count,
            Qt.Key.Key_Left: max(item_index - 1, 0),
            Qt.Key.Key_Right: item_index + 1,
        }
        if event.key() in {Qt.Key.Key_Return, Qt.Key.Key_Enter}:
            self._on_activated(self.currentIndex())
        elif event.key() in key_targets:
            self.select_item(key_targets[event.key()])
        else:
            super().keyPressEvent(event)

    @override
    def keyboardSearch(self, search: str) -> None:
        """Disable type-ahead search, which would call `data` for every item."""

    def _on_activated(self, index: ModelIndex) -> None:
        if (item_index := self._model.get_item_index(index)) is not None:
            self.item_activated.emit(item_index)


@dataclass(frozen=True, eq=False)
class GalleryPair:
    """An image, and the example that is the evidence for its misclassification or finding."""

    image: Images
    example: Example
    caption: str
    description: str


class PairGallery(Gallery):
    def __init__(self, get_pair: Callable[[int], GalleryPair], cell_width_em: float = 9.5) -> None:
        super().__init__(self._paint_cell, self._describe_pair, cell_width_em, aspect_ratio=0.5)
        self._get_pair = get_pair

    def _describe_pair(self, item_index: int) -> str:
        return self._get_pair(item_index).description

    def _paint_cell(
        self, painter: QPainter, cell: QRectF, item_index: int, border_colour: QColor | None
    ) -> None:
        pair, side = self._get_pair(item_index), cell.width() * 0.44
        left = QRectF(cell.left() + 3, cell.top() + 3, side, side)
        paint_tile(painter, left, to_qimage(pair.image), border_colour=border_colour)
        right, evidence = left.translated(side + 2, 0), pair.example
        paint_tile(painter, right, to_qimage(evidence.image), get_badge_kind(evidence))
        caption_height = cell.bottom() - left.bottom() - 3
        caption_rect = QRectF(left.left(), left.bottom(), 2 * side + 2, caption_height)
        paint_caption(painter, caption_rect, pair.caption)
