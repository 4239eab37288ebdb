"""The columns and footers of the Browse page's top card, which line up across its panels."""

from typing import override

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from knn_gui.core.examples import Example
from knn_gui.ui.formatting import format_provenance, get_badge_kind
from knn_gui.ui.models.navigator import DRAWING_QUERY
from knn_gui.ui.translation import tr
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel
from knn_gui.ui.widgets.layouts import LayoutItem, create_column, create_row, create_stack
from knn_gui.ui.widgets.tiles import Tile


def describe_slot_example(example: Example) -> str:
    """Return the provenance of `example`, which may stand for the drawing."""
    return tr("Your drawing") if example.collection == DRAWING_QUERY else format_provenance(example)


class ImageSlot(QWidget):
    """A title, a tile and a caption. The owner may add an alternative to the tile to `stack`."""

    def __init__(self) -> None:
        super().__init__()
        self.title_label = FixedHeightLabel("heading", centred=True)
        self.caption_label = FixedHeightLabel("small", centred=True)
        self.tile = Tile()
        self.stack = create_stack(self.tile)
        self.setLayout(
            create_column(self.title_label, (self.stack, 1), self.caption_label, spacing=4)
        )

    def show_example(self, title: str, example: Example | None) -> None:
        self.title_label.setText(title)
        self.caption_label.setText(describe_slot_example(example) if example else "")
        self.tile.setAccessibleName(f"{title} {self.caption_label.text()}")
        if example:
            self.tile.show_image(example.image, get_badge_kind(example))
        else:
            self.tile.show_image(None)


class Footer(QWidget):
    """A centred row of controls, whose size does not depend on which of them are visible."""

    def __init__(self, *items: LayoutItem) -> None:
        super().__init__()
        self.setLayout(create_row(None, *items, None, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @override
    def sizeHint(self) -> QSize:
        return QSize(0, round(self.font().pixelSize() * 2.6))

    minimumSizeHint = sizeHint


def set_slot_layout(panel: QWidget, slots: list[ImageSlot], *footer_items: LayoutItem) -> None:
    """Lay out `slots` side by side in `panel`, above a `Footer` of `footer_items`."""
    row = create_row(*((slot, 1) for slot in slots))
    panel.setLayout(create_column((row, 1), Footer(*footer_items), spacing=6))
