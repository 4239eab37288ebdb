"""A guided round, which asks one writer for a drawing of each label in turn."""

import csv
from collections import deque

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit

from knn_gui.core.collection_names import MAX_NAME_LENGTH
from knn_gui.core.examples import Label
from knn_gui.core.inputs import StrokeInput
from knn_gui.core.results import RecognitionResult
from knn_gui.datasets.built_in import DIGIT_LABELS
from knn_gui.service.api import ServiceApi
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.announcement import announce_text
from knn_gui.ui.widgets.basic_controls import (
    FixedHeightLabel,
    create_button,
    create_progress_bar,
    describe_line_edit,
)
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_row, create_stack


class RoundPanel(QFrame):
    """Shows a form, and then one prompt at a time. No answer is shown, so none sways the writer."""

    drawing_submitted = Signal(str, str)
    """The canvas is to be saved with this label and this writer."""
    state_changed = Signal()
    """`is_open` or `is_prompting` changed."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setProperty("style_class", "card")
        self.is_open = False
        self._pending_labels: deque[str] = deque()
        self._previous_writer = ""
        self._labels_handle = session.create_request_handle(self, self._on_labels)
        self._title_label = FixedHeightLabel("title", centred=True)
        self._text_label = FixedHeightLabel("quiet", line_count=2, centred=True)
        self.writer_edit = describe_line_edit(QLineEdit(), lambda: self.tr("The writer's name"))
        self.writer_edit.setMaxLength(MAX_NAME_LENGTH)
        self.labels_edit = describe_line_edit(
            QLineEdit(), lambda: self.tr("The labels, separated by commas")
        )
        self.start_button = create_button(lambda: self.tr("Start"), self._start_round, "primary")
        self.close_button = create_button(lambda: self.tr("Close"), self.close_round)
        self.prompt_label = FixedHeightLabel("prompt", centred=True)
        self._progress_bar = create_progress_bar()
        self.save_button = create_button(lambda: self.tr("Save it"), self.submit_drawing, "primary")
        self.skip_button = create_button(lambda: self.tr("Skip"), self._advance_prompt)
        self.stop_button = create_button(lambda: self.tr("Stop"), self._stop_round)

        form_buttons = create_row(None, self.start_button, self.close_button, None)
        form = create_column(self.writer_edit, self.labels_edit, form_buttons, None, spacing=12)
        buttons = create_row(None, self.save_button, self.skip_button, self.stop_button, None)
        prompt = create_column(self.prompt_label, self._progress_bar, buttons, spacing=20)
        self._stack = create_stack(create_panel(form), create_panel(prompt))
        column = create_column(None, self._title_label, self._text_label, self._stack, None)
        self.setLayout(create_row(None, (column, 5), None, margin=18))
        for line_edit in (self.writer_edit, self.labels_edit):
            line_edit.returnPressed.connect(self.start_button.click)
            line_edit.textChanged.connect(self._update_buttons)
        for signal in (session.drawing_model.stroke_ended, session.drawing_model.content_replaced):
            signal.connect(self._update_buttons)
        self._collections = session.options.collections
        session.options_changed.connect(self._on_options_changed)
        bind_translation(self, self._update_view)

    @property
    def is_prompting(self) -> bool:
        return bool(self._pending_labels)

    def open_round(self) -> None:
        if self.is_open:
            return
        options = self._session.options
        self.is_open, self._previous_writer = True, ""
        self.labels_edit.setHidden(bool(options.built_in_collections))
        self.labels_edit.setText(_join_labels(DIGIT_LABELS if options.built_in_collections else ()))
        if not options.built_in_collections:
            self._labels_handle.replace_query(ServiceApi.explain_input, StrokeInput(()), options)
        self._update_view()

    def close_round(self) -> None:
        self.is_open = False
        self._pending_labels.clear()
        self._update_view()

    def submit_drawing(self) -> None:
        model = self._session.drawing_model
        if self.is_prompting and model.content and not model.is_pen_down:
            self.drawing_submitted.emit(self._pending_labels[0], self._writer)
            self._advance_prompt()

    @property
    def _writer(self) -> str:
        return self.writer_edit.text().strip()

    def _parse_labels(self) -> list[str]:
        fields = next(csv.reader([self.labels_edit.text()], skipinitialspace=True))
        return list(filter(None, map(str.strip, fields)))

    def _start_round(self) -> None:
        self._pending_labels.extend(self._parse_labels())
        self._progress_bar.setMaximum(len(self._pending_labels))
        self._session.clear()
        self._update_view()

    def _advance_prompt(self) -> None:
        self._pending_labels.popleft()
        self._session.clear()
        if self._pending_labels:
            self._update_view()
        else:
            self._stop_round()

    def _stop_round(self) -> None:
        self._pending_labels.clear()
        self._previous_writer = self._writer
        self.writer_edit.clear()
        self._update_view()

    def _on_options_changed(self) -> None:
        if self._collections != self._session.options.collections:
            self._collections = self._session.options.collections
            self.close_round()

    def _on_labels(self, result: RecognitionResult) -> None:
        if not self.labels_edit.text():
            self.labels_edit.setText(_join_labels(result.labels))

    def _update_buttons(self) -> None:
        self.start_button.setEnabled(bool(self._writer and self._parse_labels()))
        self.save_button.setEnabled(bool(self._session.drawing_model.content))

    def _update_view(self) -> None:
        if self.is_prompting:
            total, label = self._progress_bar.maximum(), self._pending_labels[0]
            self._progress_bar.setValue(done_count := total - len(self._pending_labels))
            title = self.tr("{}, please draw").format(self._writer)
            template = self.tr("{number} of {total}. Press Enter when it is done.")
            text = template.format(number=done_count + 1, total=total)
            self.prompt_label.setText(label)
            announce_text(self.prompt_label, f"{title} {label}")
        elif self._previous_writer:
            title = self.tr("Thank you, {}").format(self._previous_writer)
            text = self.tr("Who is next?")
        else:
            title = self.tr("A guided round")
            text = self.tr(
                "One writer draws each label in turn. The examples keep the writer's name."
            )
        self._title_label.setText(title)
        self._text_label.setText(text)
        self._stack.setCurrentIndex(self.is_prompting)
        self._update_buttons()
        self.state_changed.emit()


def _join_labels(labels: tuple[Label, ...]) -> str:
    """Return a CSV row of `labels`, with a space after each separator."""
    return ", ".join(
        '"{}"'.format(text.replace('"', '""')) if {",", '"'} & set(text) else text
        for text in map(str, labels)
    )
