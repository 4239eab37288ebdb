"""What the Draw page shows beside an empty canvas: the idea, and samples to try."""

import json
from collections.abc import Callable
from functools import partial
from typing import override

import numpy as np
from PySide6.QtCore import QMarginsF, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy

from knn_gui.core.inputs import StrokeInput
from knn_gui.core.results import RecognitionResult
from knn_gui.core.strokes import Drawing
from knn_gui.features.rasterization import rasterize_input
from knn_gui.service.api import ServiceApi
from knn_gui.system.paths import RESOURCE_DIRECTORY
from knn_gui.ui import theme
from knn_gui.ui.models.drawing_model import fit_strokes_to_box
from knn_gui.ui.models.session import Session
from knn_gui.ui.rpc.supervisor import RequestHandle
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import (
    FixedHeightLabel,
    TextProvider,
    create_button,
    create_label,
)
from knn_gui.ui.widgets.canvas import CANVAS_SPAN
from knn_gui.ui.widgets.canvas_painting import paint_strokes
from knn_gui.ui.widgets.image_painting import (
    CENTRED_TEXT_FLAGS,
    paint_rounded_rect,
    shrink_font_to_fit,
)
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_row
from knn_gui.ui.widgets.match_pair import MatchPair

_DRAWINGS_PATH = RESOURCE_DIRECTORY / "samples" / "drawings.json"
_PAGE_PATH = RESOURCE_DIRECTORY / "samples" / "page.png"
_SAMPLE_SIZE = 0.8 * CANVAS_SPAN, 0.62 * CANVAS_SPAN
"""The box that a sample is fitted to, in drawing units."""


class WelcomePanel(QFrame):
    round_requested = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("style_class", "card")
        drawings = _load_drawings()
        self._illustration_input = StrokeInput(drawings["digit"])
        self._illustration_result: RecognitionResult | None = None
        # The first real reading reports any failure.
        self._request_handle = RequestHandle(session.supervisor, self._on_result, lambda _: None)
        self.destroyed.connect(self._request_handle.cancel)
        captions = {
            "digit": lambda: self.tr("A digit"),
            "crossed": lambda: self.tr("A crossed 7"),
            "ambiguous": lambda: self.tr("4 or 9?"),
            "number": lambda: self.tr("A number"),
            "doodle": lambda: self.tr("A doodle"),
        }
        push_content = session.drawing_model.push_content
        self.sample_buttons = {
            name: SampleButton(caption, drawings[name], partial(push_content, drawings[name]))
            for name, caption in captions.items()
        }
        open_page = partial(session.open_picture, _PAGE_PATH, _PAGE_PATH.name)
        page_image = QImage(str(_PAGE_PATH))
        self.sample_buttons["page"] = SampleButton(lambda: self.tr("A page"), page_image, open_page)
        self.pair = MatchPair(lambda: self.tr("A drawing, for example"))
        self._title_label = FixedHeightLabel("title", centred=True)
        self._text_label = FixedHeightLabel("quiet", line_count=2, centred=True)
        self.round_button = create_button(
            lambda: self.tr("Collect handwriting in a guided round…"),
            self.round_requested.emit,
            "flat",
        )
        sample_heading = create_label(
            lambda: self.tr("Or try one of these"), "heading", centred=True
        )
        sample_row = create_row(*((button, 1) for button in self.sample_buttons.values()))
        self._digit_panel = create_panel(
            create_column((self.pair, 68), (None, 3), sample_heading, (sample_row, 29))
        )
        texts = create_column(self._title_label, self._text_label, spacing=4)
        footer = create_row(None, self.round_button, None)
        self.setLayout(create_column(None, texts, (self._digit_panel, 40), footer, None, margin=18))
        session.options_changed.connect(self._on_options_changed)
        bind_translation(self, self._update_texts)
        self._on_options_changed()

    def _on_options_changed(self) -> None:
        options = self._session.options
        self._digit_panel.setVisible(bool(options.built_in_collections))
        self._update_texts()
        if options.built_in_collections and not self._illustration_result:
            self._request_handle.replace_query(
                ServiceApi.explain_input, self._illustration_input, options
            )

    def _on_result(self, result: RecognitionResult) -> None:
        self._illustration_result = result
        self._update_texts()

    def _update_texts(self) -> None:
        if not self._session.options.built_in_collections:
            self._title_label.setText(self.tr("Teach it anything"))
            self._text_label.setText(
                self.tr("Draw it, type its name and press Enter. The name stays for the next one.")
            )
            return
        self._title_label.setText(self.tr("Who writes it like you?"))
        self._text_label.setText(
            self.tr("Draw a digit, and the most similar example tells what it is.")
        )
        if (result := self._illustration_result) and (digits := result.reading.digits):
            title = self.tr("Its match: {}").format(digits[0].label)
            self.pair.show_pair(digits[0].image, digits[0].best, title)
        else:
            self.pair.show_pair(
                rasterize_input(self._illustration_input), None, self.tr("Loading…")
            )


class SampleButton(QAbstractButton):
    """A thumbnail of a drawing or a picture, above its caption."""

    def __init__(
        self, get_caption: TextProvider, content: Drawing | QImage, on_click: Callable[[], object]
    ) -> None:
        super().__init__()
        self._content = content
        self.setProperty("style_class", "small")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(40, 56)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: on_click())
        bind_translation(self, lambda: self.setText(get_caption()))

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        caption_height = self.font().pixelSize() * 2.8
        side = min(self.width(), self.height() - caption_height) - 4
        square = QRectF((self.width() - side) / 2, 2, side, side)
        caption_rect = QRectF(0, square.bottom() + 4, self.width(), caption_height - 2)
        flags = CENTRED_TEXT_FLAGS & ~Qt.AlignmentFlag.AlignVCenter.value
        is_active = self.hasFocus() or self.underMouse()
        border_colour = get_colour(ColourRole.Highlight) if is_active else None
        with QPainter(self) as painter:
            painter.setFont(shrink_font_to_fit(self.font(), self.text(), caption_rect, flags))
            painter.drawText(caption_rect, flags, self.text())
            paint_rounded_rect(
                painter, square, side / 9, get_colour(theme.TILE_ROLE), border_colour, 2
            )
            if isinstance(image := self._content, QImage):
                rect = square - (QMarginsF() + side / 9)
                rect.setHeight(rect.width() * image.height() / image.width())
                rect.moveCenter(square.center())
                pixel_width = round(rect.width() * self.devicePixelRatioF())
                smooth = Qt.TransformationMode.SmoothTransformation
                painter.drawImage(rect, image.scaledToWidth(pixel_width, smooth))
            else:
                painter.translate(square.center())
                painter.scale(side / CANVAS_SPAN, side / CANVAS_SPAN)
                paint_strokes(painter, image, CANVAS_SPAN / 24)


def _load_drawings() -> dict[str, Drawing]:
    """Return the sample drawings by name, in the canvas's drawing units."""
    return {
        name: fit_strokes_to_box(
            tuple(np.array(points, float) for points in strokes), *_SAMPLE_SIZE
        )
        for name, strokes in json.loads(_DRAWINGS_PATH.read_bytes()).items()
    }
