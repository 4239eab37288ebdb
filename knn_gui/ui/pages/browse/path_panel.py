"""Request the path from the query to an example or a label, and play it."""

from collections.abc import Sequence
from typing import override

from PySide6.QtCore import QAbstractAnimation, QSignalBlocker, QVariantAnimation, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from knn_gui.core.digit import Match
from knn_gui.core.examples import Example, Label
from knn_gui.core.progress import Progress
from knn_gui.service.api import ServiceApi
from knn_gui.ui.figure_export import Figure, FigureActions
from knn_gui.ui.formatting import format_number, format_percent
from knn_gui.ui.models.navigator import Navigator
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.browse.example_sheet import PATH_TILE_FRACTION, create_sheet, paint_path_step
from knn_gui.ui.pages.browse.image_slot import ImageSlot, describe_slot_example, set_slot_layout
from knn_gui.ui.pages.browse.query_bar import ExampleNumberField
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import (
    FixedHeightLabel,
    create_button,
    set_accessible_name,
)
from knn_gui.ui.widgets.embedding_path import find_label_flips
from knn_gui.ui.widgets.gallery import Gallery
from knn_gui.ui.widgets.layouts import create_card, create_row
from knn_gui.ui.widgets.selection_controls import create_combo_box, set_combo_items

_STEP_MS = 280
_SHEET_COLUMN_COUNTS = range(6, 15)


class PathPanel(QWidget):
    """Shows the current step and the end. `card`, which holds the strip, belongs below it."""

    position_changed = Signal(object, float)
    """Carries `path` and a fractional index into it."""

    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session, self._navigator = session, navigator
        self.path: Sequence[Example] = ()
        self._end: Example | Label | None = None
        self._start: list[Example] = []
        """The query, if it is not among the references and so will not be in the reply."""
        self._request_key: object = None
        self._request_handle = session.create_request_handle(self, self._on_reply, self._on_failure)
        self.animation = QVariantAnimation(self)
        self.step_slot, self.end_slot = ImageSlot(), ImageSlot()
        self.end_combo = create_combo_box(lambda: self.tr("Where the path ends"), {})
        self.number_field = ExampleNumberField(session, navigator, lambda: self.tr("or to no."))
        set_slot_layout(self, [self.step_slot, self.end_slot], self.end_combo, self.number_field)

        self.strip = Gallery(
            lambda painter, cell, index, border_colour: paint_path_step(
                painter, cell, self.path, index, border_colour
            ),
            lambda index: describe_slot_example(self.path[index]),
            cell_width_em=4.2,
            aspect_ratio=PATH_TILE_FRACTION + 0.1,
        )
        self.strip.min_column_count = 4
        set_accessible_name(self.strip, lambda: self.tr("The steps of the path"))
        self.heading_label, self.note_label = FixedHeightLabel("heading"), FixedHeightLabel("small")
        self.play_button = create_button(self._get_play_text, self._toggle_animation, "primary")
        self.figure_actions = FigureActions(self.strip, session, "path", self._create_sheet)
        self.figure_actions.add_save_shortcut(self)
        header = create_row(
            (self.heading_label, 1), self.play_button, self.figure_actions.create_button()
        )
        self.card = create_card(header, (self.strip, 1), self.note_label, spacing=6)

        self.end_combo.activated.connect(self._on_end_activated)
        self.number_field.example_selected.connect(self.set_end)
        self.animation.valueChanged.connect(self._show_position)
        self.animation.stateChanged.connect(lambda: self.play_button.setText(self._get_play_text()))
        self.strip.current_changed.connect(self._on_current_changed)
        self.strip.pressed.connect(self.animation.stop)
        navigator.ranking_changed.connect(self._refresh_path)
        session.reading_changed.connect(self._refresh_path)
        bind_translation(self, self._update_texts)

    def set_end(self, end: Example | Label) -> None:
        self._end = end
        self._refresh_path()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        if not self._session.drawing_model.content and not self._navigator.query_example:
            self._navigator.select_random_query()
        self._refresh_path()
        self._show_position(self.strip.current_item_index or 0)

    @override
    def hideEvent(self, event: QHideEvent) -> None:
        self.animation.stop()

    def _resolve_end(self, query: Example) -> Example | Label:
        """Return the chosen end if it is searched and is not the query's, or else another label."""
        dataset, end = self._navigator.ranking.dataset, self._end
        if isinstance(end, Example):
            if end.key != query.key and dataset.find_position(*end.key) is not None:
                return end
        elif end != query.label and end in dataset.positions_by_label:
            return end
        labels = list(dataset.positions_by_label)
        offset = labels.index(query.label) if query.label in labels else 0
        return labels[(offset + len(labels) // 2) % len(labels)]

    def _refresh_path(self) -> None:
        """Request the path, unless it is current, hidden, or from a drawing that is unfinished."""
        if not (self.isVisible() and self._session.is_reading_current):
            return
        query, dataset = self._navigator.query_example, self._navigator.ranking.dataset
        if not (query and dataset):
            self._request_key = None
            self._request_handle.cancel()
            prompt = self.tr("Draw a digit, or press Random, to start a path.")
            self._show_path((), prompt if dataset else self.tr("No examples yet."))
            return
        end = self._end = self._resolve_end(query)
        key = query.key, query.image.tobytes(), end, self._session.options, dataset
        if key != self._request_key:
            self._request_key = key
            self._start = [query] if dataset.find_position(*query.key) is None else []
            start = query.image if self._start else query
            self._request_handle.start_job(ServiceApi.find_path, start, end, self._session.options)
            self._show_path((), self.tr("Finding the path…"))

    def _on_reply(self, reply: list[Match] | Progress) -> None:
        if not isinstance(reply, Progress):
            self._show_path([*self._start, *reply])
            if self.isVisible():
                self._toggle_animation()
        elif reply.total:
            text = self.tr("Linking every example to its neighbours, just this once: {}")
            self._show_path((), text.format(format_percent(reply.completed / reply.total, 0)))

    def _on_failure(self) -> None:
        self._show_path((), self.tr("No path was found."))

    def _on_end_activated(self) -> None:
        if (label := self.end_combo.currentData()) is not None:
            self.set_end(label)

    def _show_path(self, path: Sequence[Example], empty_text: str = "") -> None:
        self.animation.stop()
        self.path, self.strip.empty_text = path, empty_text
        self.strip.show_items(len(path))
        self.play_button.setEnabled(bool(path))
        self.figure_actions.set_enabled(bool(path))
        self._update_texts()

    def _update_texts(self) -> None:
        labels = self._navigator.ranking.dataset.positions_by_label
        choices: dict[Label | None, str] = {
            label: self.tr("To label {}").format(label) for label in labels
        }
        if is_example := isinstance(self._end, Example):
            choices[None] = self.tr("To an example")
        set_combo_items(self.end_combo, choices)
        self.end_combo.setVisible(bool(labels))
        if (current := None if is_example else self._end) in choices:
            self.end_combo.setCurrentIndex(list(choices).index(current))
        self.end_slot.show_example(self.tr("End"), self.path[-1] if self.path else None)
        self.heading_label.setText(self._format_heading())
        self.note_label.setText(
            self.tr("◆ The label flips: a decision boundary. Click the map for another end.")
        )
        self._show_position(self.strip.current_item_index or 0)

    def _format_heading(self) -> str:
        if not self.path:
            return ""
        labels = [str(self.path[index].label) for index in [0, *find_label_flips(self.path)]]
        return self.tr("{}, in %Ln steps", "", len(self.path) - 1).format(" → ".join(labels))

    def _get_play_text(self) -> str:
        is_running = self.animation.state() == QAbstractAnimation.State.Running
        return self.tr("Pause") if is_running else self.tr("Play")

    def _toggle_animation(self) -> None:
        if self.animation.state() == QAbstractAnimation.State.Running:
            self.animation.stop()
            self._on_current_changed()
        elif (last_index := len(self.path) - 1) > 0:
            first_index = (self.strip.current_item_index or 0) % last_index
            with QSignalBlocker(self.animation):
                self.animation.setStartValue(float(first_index))
                self.animation.setEndValue(float(last_index))
                self.animation.setDuration((last_index - first_index) * _STEP_MS)
            self.animation.start()

    def _on_current_changed(self) -> None:
        if self.animation.state() != QAbstractAnimation.State.Running:
            self._show_position(self.strip.current_item_index or 0)

    def _show_position(self, position: float) -> None:
        index = round(position)
        if self.path and index != self.strip.current_item_index:
            self.strip.select_item(index)
        title = self.tr("Step {}").format(format_number(index)) if self.path else ""
        self.step_slot.show_example(title, self.path[index] if self.path else None)
        self.position_changed.emit(self.path, position)

    def _create_sheet(self) -> Figure:
        path, counts = self.path, _SHEET_COLUMN_COUNTS
        row_count = -(-len(path) // counts[-1])
        return create_sheet(
            self._format_heading(),
            path,
            lambda painter, cell, index: paint_path_step(painter, cell, path, index),
            column_count=max(-(-len(path) // row_count), counts[0]),
        )
