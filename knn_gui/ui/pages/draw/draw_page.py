"""The Draw page: its layout, its keys, and the ways of saving a drawing as an example."""

from functools import partial
from typing import override

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from knn_gui.core.collection_names import MINE
from knn_gui.core.examples import Label
from knn_gui.core.inputs import StrokeInput
from knn_gui.core.samples import ExampleRecord
from knn_gui.features.rasterization import rasterize_input
from knn_gui.service.api import ServiceApi
from knn_gui.ui.models.collection_model import CollectionModel
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.draw.editor_panel import EditorPanel
from knn_gui.ui.pages.draw.example_writer import ExampleWriter, UnsavedBanner
from knn_gui.ui.pages.draw.label_editor import LabelEditor
from knn_gui.ui.pages.draw.results_panel import ResultsPanel
from knn_gui.ui.pages.draw.round_panel import RoundPanel
from knn_gui.ui.pages.draw.welcome_panel import WelcomePanel
from knn_gui.ui.widgets.basic_controls import create_action
from knn_gui.ui.widgets.layouts import create_column, create_row, create_stack

_CORRECTION_CHARACTERS = frozenset("0123456789+-.,/:()")
_SELECTION_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class DrawPage(QWidget):
    def __init__(self, session: Session, collection_model: CollectionModel) -> None:
        super().__init__()
        self._session = session
        self.writer = ExampleWriter(self, session)
        self.unsaved_banner = UnsavedBanner(self.writer)
        self.editor = EditorPanel(session, self.unsaved_banner)
        self.canvas = self.initial_focus_widget = self.editor.canvas
        self.label_editor = LabelEditor()
        self.welcome_panel, self.round_panel = WelcomePanel(session), RoundPanel(session)
        self.results_panel = ResultsPanel(session)
        self.add_example_button = self.results_panel.add_example_button
        self.round_action = create_action(
            self, lambda: self.tr("Collect handwriting…"), self.round_panel.open_round
        )
        self._side_stack = create_stack(self.welcome_panel, self.results_panel, self.round_panel)
        # Otherwise a change of the panels' minimum width could resize the canvas during a stroke.
        self._side_stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        editor_column = create_column((self.editor, 1), self.label_editor, spacing=10)
        self.setLayout(create_row((editor_column, 46), (self._side_stack, 54), spacing=14))
        self.setAcceptDrops(True)

        self.writer.saved.connect(collection_model.examples_changed)
        self.add_example_button.label_selected.connect(self._save_selected_digit)
        self.label_editor.label_submitted.connect(self._save_drawing)
        self.round_panel.drawing_submitted.connect(self._save_drawing)
        self.welcome_panel.round_requested.connect(self.round_panel.open_round)
        for signal in (self.canvas.about_to_press, self.results_panel.answer_label.mark_clicked):
            signal.connect(self._focus_input)
        for signal in (
            self.canvas.pressed,
            session.drawing_model.content_replaced,
            session.options_changed,
            self.round_panel.state_changed,
        ):
            signal.connect(self._update_panels)
        self.round_panel.state_changed.connect(self._focus_input)
        session.reading_changed.connect(self._update_teaching)
        self._update_panels()

    @override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasImage():
            event.acceptProposedAction()

    @override
    def dropEvent(self, event: QDropEvent) -> None:
        self.editor.open_mime_data(event.mimeData())

    @override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle the keys that the focused child has not."""
        session, key = self._session, Qt.Key(event.key())
        if self.round_panel.is_open:
            if key in {Qt.Key.Key_Return, Qt.Key.Key_Enter} and self.canvas.hasFocus():
                self.round_panel.submit_drawing()
        elif key in _SELECTION_STEPS:
            session.select_mark(session.selected_index + _SELECTION_STEPS[key])
        elif event.text() in _CORRECTION_CHARACTERS and session.options.built_in_collections:
            session.correct_selected_mark(event.text())
        else:
            event.ignore()

    def _update_panels(self) -> None:
        session, is_round_open = self._session, self.round_panel.is_open
        panel = self.results_panel if session.drawing_model.content else self.welcome_panel
        had_focus = self._side_stack.isAncestorOf(self.window().focusWidget())
        previous_panel = self._side_stack.currentWidget()
        self._side_stack.setCurrentWidget(self.round_panel if is_round_open else panel)
        self.label_editor.setHidden(bool(session.options.built_in_collections) or is_round_open)
        if had_focus and previous_panel is not self._side_stack.currentWidget():
            self._focus_input()
        self._update_teaching()

    def _update_teaching(self) -> None:
        session, mark = self._session, self._session.selected_mark
        # A perturbed image differs from the drawing, so it must not be stored.
        is_digit = bool(mark and mark.kind == "digit" and not session.perturbation)
        # A reading that lags behind the canvas would store a partial or an earlier drawing.
        self.add_example_button.setEnabled(is_digit and session.is_reading_current)
        if not session.options.built_in_collections:
            labels = session.result.labels if mark and session.result else ()
            self.label_editor.show_state(bool(session.drawing_model.content), labels)

    def _focus_input(self) -> None:
        """Give the focus to the widget that the next keys are for."""
        if self.round_panel.is_open and not self.round_panel.is_prompting:
            self.round_panel.writer_edit.setFocus()
        elif self.label_editor.isVisible():
            self.label_editor.line_edit.setFocus()
        elif self.isVisible():
            self.canvas.setFocus()

    def _save_drawing(self, label: str, writer: str | None = None) -> None:
        """Save the whole canvas as an example of `label` in the target collection.

        The canvas is cleared before the write completes, so the next stroke starts a new drawing.
        """
        session, canvas_input = self._session, self._session.current_input
        session.clear()
        message = self.tr("Saved as “{}”. Draw another.").format(label)
        on_saved = partial(session.status_posted.emit, message)
        arguments = canvas_input, label, session.options.target_collection, writer
        self.writer.save_example(label, on_saved, ServiceApi.add_input_example, *arguments)

    def _save_selected_digit(self, label: Label) -> None:
        """Save the selected digit as an example of `label` in the collection `MINE`."""
        if not (digit := self._session.selected_digit):
            return
        drawing = self._session.drawing_model.strokes
        strokes = tuple(stroke for i, stroke in enumerate(drawing) if i in digit.component_indices)
        # A digit that was segmented from a longer stroke is stored as an image only.
        if not np.array_equal(rasterize_input(StrokeInput(strokes)), digit.image):
            strokes = ()
        record = ExampleRecord.from_image(label, digit.image, strokes)
        self.writer.save_example(
            label, partial(self._on_digit_saved, label), ServiceApi.add_example, record
        )

    def _on_digit_saved(self, label: Label) -> None:
        if MINE not in (collections := self._session.options.collections):
            self._session.set_options(collections=(*collections, MINE))
        text = self.tr("Saved as your own {}. The very next search finds it, with no training.")
        self._session.status_posted.emit(text.format(label))
