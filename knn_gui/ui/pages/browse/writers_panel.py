"""List a collection's writers by their distance from the query, and from one another."""

from collections.abc import Sequence
from typing import override

import numpy as np
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from knn_gui.core.examples import ConcatDataset, Example
from knn_gui.core.inputs import Input, NormalizedImage, StrokeInput
from knn_gui.core.progress import Progress
from knn_gui.core.results import WriterDistances, WriterMatch
from knn_gui.service.api import ServiceApi
from knn_gui.ui.figure_export import FigureActions
from knn_gui.ui.formatting import format_distance, format_number
from knn_gui.ui.models.navigator import DRAWING_QUERY, Navigator
from knn_gui.ui.models.session import Session
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import (
    FixedHeightLabel,
    create_button,
    create_label,
    set_accessible_name,
)
from knn_gui.ui.widgets.gallery import Gallery
from knn_gui.ui.widgets.image_painting import paint_rounded_rect, paint_tile, resize_font, to_qimage
from knn_gui.ui.widgets.layouts import create_card, create_column, create_row
from knn_gui.ui.widgets.writer_graph import MAX_RING_WRITERS, WriterGraph

_SAMPLE_COUNT = 10
_SAMPLES_FRACTION = 0.66
"""The part of a row's width that shows the writer's examples."""


class WritersPanel(QWidget):
    """Names the nearest writer. `list_card` belongs below it, and `graph_card` beside it."""

    writer_requested = Signal(str)
    writers_changed = Signal()

    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session, self._navigator = session, navigator
        self._dataset = ConcatDataset([])
        self.writers: list[str] = []
        """As listed: nearest first, or alphabetically if there is no query."""
        self._distances_by_writer: dict[str, float] = {}
        self._graph_key: object = None
        self._ranking_key: object = None
        self._graph_handle = session.create_request_handle(self, self._on_distances)
        self._ranking_handle = session.create_request_handle(self, self._on_ranking)
        question = create_label(lambda: self.tr("Who writes like me?"), "heading", wrap=True)
        self.answer_label, self._hint_label = (
            FixedHeightLabel("title"),
            FixedHeightLabel("quiet", 4),
        )
        self.setLayout(
            create_column(question, None, self.answer_label, self._hint_label, None, spacing=4)
        )

        self.writer_list = Gallery(self._paint_row, self._describe_row, 1000, aspect_ratio=0.045)
        set_accessible_name(self.writer_list, lambda: self.tr("Writers"))
        self.heading_label = FixedHeightLabel("heading")
        self.show_all_button = create_button(
            lambda: self.tr("All by this writer"), self._request_writer, "flat"
        )
        self.list_card = create_card(
            create_row((self.heading_label, 1), self.show_all_button), (self.writer_list, 1)
        )

        self.graph, self.graph_caption = WriterGraph(), FixedHeightLabel("quiet", 2)
        self.figure_actions = FigureActions(self.graph, session, "writers")
        heading = create_label(lambda: self.tr("Who is nearest to whom"), "heading")
        self._save_button = self.figure_actions.create_button()
        self.graph_card = create_card(
            create_row(heading, None, self._save_button), (self.graph, 1), self.graph_caption
        )

        self.writer_list.current_changed.connect(self._on_current_changed)
        self.writer_list.item_activated.connect(self._request_writer)
        self.graph.writer_clicked.connect(self._select_writer)
        navigator.ranking_changed.connect(self._refresh_writers)
        session.reading_changed.connect(self._refresh_writers)
        bind_translation(self, self._show_writers)

    @property
    def current_writer(self) -> str | None:
        index = self.writer_list.current_item_index
        return None if index is None else self.writers[index]

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_writers()

    def _refresh_writers(self) -> None:
        """Request whatever is stale, unless this is hidden or the drawing is unfinished."""
        session, query = self._session, self._navigator.query
        if not (self.isVisible() and session.is_reading_current):
            return
        dataset, options = self._navigator.ranking.dataset, session.options
        if (graph_key := (dataset, options.matcher)) != self._graph_key:
            self._graph_key, self._dataset = graph_key, dataset
            self._graph_handle.cancel()
            self.graph.show_distances((), np.empty((0, 0)))
            if dataset.positions_by_writer:
                self._graph_handle.start_job(
                    ServiceApi.compare_writers, options.target_collection, options
                )
            self._on_ranking([])
        images = (
            [query.image]
            if isinstance(query, Example)
            else [d.image for d in session.reading.digits]
        )
        if (ranking_key := (graph_key, [image.tobytes() for image in images])) != self._ranking_key:
            self._ranking_key = ranking_key
            if images and dataset.positions_by_writer:
                inputs: Sequence[Input] = list(map(NormalizedImage, images))
                if query == DRAWING_QUERY and (strokes := session.drawing_model.strokes):
                    inputs = [StrokeInput(strokes)]  # The pen's trajectory is evidence too.
                self._ranking_handle.start_job(ServiceApi.rank_writers, inputs, options)
            else:
                self._ranking_handle.cancel()
                self._on_ranking([])

    def _on_distances(self, reply: WriterDistances | Progress) -> None:
        if isinstance(reply, WriterDistances):
            self.graph.show_distances(reply.writers, reply.distances)
        self._on_current_changed()

    def _on_ranking(self, reply: list[WriterMatch] | Progress) -> None:
        if not isinstance(reply, Progress):
            # The store may have gained a writer since `_dataset` was read.
            known_writers = self._dataset.positions_by_writer
            self._distances_by_writer = {
                m.writer: m.distance for m in reply if m.writer in known_writers
            }
            self.writers = list(self._distances_by_writer or known_writers)
            self._show_writers()

    def _show_writers(self) -> None:
        heading = self.tr("%Ln writers", "", len(self.writers)) if self.writers else ""
        self.heading_label.setText(heading)
        self.answer_label.setText(next(iter(self._distances_by_writer), ""))
        hint = self.tr("Write a few digits side by side. The more, the better.")
        self._hint_label.setText(hint if self.writers else self.tr("No writers yet."))
        self.writer_list.empty_text = self.tr(
            "These examples name no writer.\n\nCollect a round from each person on the Draw page,"
            " or give a writer's name when you import a file."
        )
        self.writer_list.show_items(len(self.writers))
        self.show_all_button.setVisible(bool(self.writers))
        self.writers_changed.emit()

    def _select_writer(self, writer: str) -> None:
        if writer in self.writers:
            self.writer_list.select_item(self.writers.index(writer))

    def _request_writer(self) -> None:
        if writer := self.current_writer:
            self.writer_requested.emit(writer)

    def _on_current_changed(self) -> None:
        self.graph.select_writer(writer := self.current_writer)
        caption = self.tr("It takes two writers to compare.")
        if self._graph_handle.is_busy:
            caption = self.tr("Comparing each with all the others…")
        elif nearest := self.graph.nearest_writers.get(writer or ""):
            caption = self.tr("{writer} writes most like {nearest}.").format(
                writer=writer, nearest=nearest
            )
            if len(self.writers) > MAX_RING_WRITERS:
                caption += "\n" + self.tr(
                    "The ring shows the %Ln nearest writers.", "", MAX_RING_WRITERS - 1
                )
        self.graph_caption.setText(caption)
        self._save_button.setVisible(bool(self.graph.ring))

    def _format_row(self, index: int) -> tuple[str, str]:
        """Return the writer's name and example count, or the name with its rank and distance."""
        writer = self.writers[index]
        if (distance := self._distances_by_writer.get(writer)) is None:
            return writer, self.tr(
                "%Ln examples", "", len(self._dataset.positions_by_writer[writer])
            )
        return f"#{format_number(index + 1)}  {writer}", format_distance(round(distance))

    def _describe_row(self, index: int) -> str:
        return " · ".join(self._format_row(index))

    def _paint_row(
        self, painter: QPainter, cell: QRectF, index: int, border_colour: QColor | None
    ) -> None:
        """Paint the writer's name, and their first example of each label."""
        font, side = painter.font(), cell.width() * _SAMPLES_FRACTION / _SAMPLE_COUNT
        font_size, left = font.pixelSize(), cell.right() - _SAMPLE_COUNT * side - 4
        if border_colour:
            paint_rounded_rect(
                painter, cell.adjusted(1, 1, -1, -1), font_size / 2, None, border_colour, 1.5
            )
        name, detail = self._format_row(index)
        text_rect = QRectF(
            font_size * 0.6, cell.center().y() - 1.2 * font_size, left - font_size, 1.3 * font_size
        )
        for text, role, scale in [
            (name, ColourRole.Text, 1),
            (detail, ColourRole.PlaceholderText, 0.8),
        ]:
            painter.setFont(resize_font(font, font_size * scale, bold=scale == 1))
            painter.setPen(get_colour(role))
            width = int(text_rect.width())
            painter.drawText(
                text_rect,
                painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width),
            )
            text_rect.translate(0, text_rect.height())
        painter.setFont(font)
        positions = self._dataset.positions_by_writer[self.writers[index]]
        _, first_rows = np.unique(self._dataset.codes[positions], return_index=True)
        for column, image in enumerate(
            self._dataset.get_images(positions[first_rows[:_SAMPLE_COUNT]])
        ):
            square = QRectF(
                left + column * side, cell.center().y() - side / 2 + 1, side - 2, side - 2
            )
            paint_tile(painter, square, to_qimage(image))
