"""The panel that overlays the selected neighbour on the query, and edits that neighbour."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from knn_gui.core.digit import Match
from knn_gui.core.examples import Example, Label
from knn_gui.core.results import DistanceExplanation, Ranking
from knn_gui.service.api import ServiceApi
from knn_gui.ui.formatting import format_distance, format_number
from knn_gui.ui.models.collection_model import CollectionModel
from knn_gui.ui.models.navigator import Navigator
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.browse.image_slot import ImageSlot, set_slot_layout
from knn_gui.ui.widgets.basic_controls import create_action, create_action_button, create_button
from knn_gui.ui.widgets.image_painting import render_difference
from knn_gui.ui.widgets.layouts import create_panel, create_row
from knn_gui.ui.widgets.selection_controls import LabelButton


class DetailPanel(QWidget):
    path_requested = Signal(object)
    """Carries the `Example` at which the path should end."""
    writer_requested = Signal(str)

    def __init__(
        self, session: Session, collection_model: CollectionModel, navigator: Navigator
    ) -> None:
        super().__init__()
        self._session, self._collection_model = session, collection_model
        self._navigator = navigator
        self.example: Example | None = None
        self.example_slot, self.overlay_slot = ImageSlot(), ImageSlot()
        self._request_handle = session.create_request_handle(self, self._on_explanation)
        self.explore_button = create_button(
            lambda: self.tr("Start here"),
            self._explore_example,
            "flat",
        )
        self.path_button = create_button(
            lambda: self.tr("Path to it"), lambda: self.path_requested.emit(self.example), "flat"
        )
        self.writer_button = create_button(
            lambda: self.tr("Same writer"),
            self._request_writer,
            "flat",
        )
        buttons = self.explore_button, self.path_button, self.writer_button
        set_slot_layout(self, [self.example_slot, self.overlay_slot], *buttons)

        self.relabel_button = LabelButton(lambda: self.tr("Relabel"))
        self.relabel_button.label_selected.connect(self._relabel_example)
        self.delete_action = create_action(
            self, lambda: self.tr("Delete"), self._delete_example, QKeySequence.StandardKey.Delete
        )
        self.undo_action = create_action(
            self, lambda: self.tr("Undo"), collection_model.undo_edit, QKeySequence.StandardKey.Undo
        )
        edit_buttons = [
            self.relabel_button,
            *map(create_action_button, [self.delete_action, self.undo_action]),
        ]
        for button in edit_buttons:
            button.setProperty("style_class", "flat")
        self.edit_panel = create_panel(create_row(*edit_buttons, spacing=4))
        """Not in this panel's layout: it belongs under the gallery."""
        collection_model.summary_changed.connect(self._update_controls)

    def show_ranked_example(self, ranking: Ranking, index: int | None) -> None:
        example = self.example = None if index is None else ranking.get_example(index)
        self._request_handle.cancel()
        if ranking.image is not None and isinstance(example, Match):
            title = self.tr("Rank {rank} of {total}").format(
                rank=format_number(example.rank or 0),
                total=format_number(len(self._navigator.ranking)),
            )
            self.example_slot.show_example(title, example)
            # The previous overlay stays until the reply replaces it.
            self.overlay_slot.title_label.setText(format_distance(example.distance))
            self.overlay_slot.tile.setAccessibleName(format_distance(example.distance))
            self.overlay_slot.caption_label.setText(self.tr("Query blue, example orange"))
            self._request_handle.replace_query(
                ServiceApi.explain_distance, ranking.image, example.image, self._session.options
            )
        else:
            self.example_slot.show_example(self.tr("Selected") if example else "", example)
            self.overlay_slot.show_example("", None)
        self.overlay_slot.setVisible(isinstance(example, Match))
        self.relabel_button.set_labels(ranking.dataset.classes)
        self._update_controls()

    def _on_explanation(self, explanation: DistanceExplanation) -> None:
        self.overlay_slot.tile.show_image(
            render_difference(explanation.query, explanation.reference)
        )

    def _update_controls(self) -> None:
        example, can_undo = self.example, self._collection_model.can_undo_edit
        user_collections = self._session.options.user_collections
        is_editable = example is not None and example.collection in user_collections
        self.explore_button.setEnabled(example is not None)
        self.path_button.setVisible(isinstance(example, Match))
        self.writer_button.setVisible(bool(example and example.writer))
        self.relabel_button.setEnabled(is_editable)
        self.delete_action.setEnabled(is_editable)
        self.undo_action.setEnabled(can_undo)
        self.edit_panel.setVisible(is_editable or can_undo)

    def _explore_example(self) -> None:
        if self.example:
            self._navigator.set_query(self.example)

    def _request_writer(self) -> None:
        if self.example:
            self.writer_requested.emit(self.example.writer)

    def _relabel_example(self, label: Label) -> None:
        if self.example:
            self._collection_model.relabel_example(self.example, label)

    def _delete_example(self) -> None:
        if self.example:
            self._collection_model.remove_example(self.example)
