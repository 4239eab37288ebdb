"""The Draw page's view of a reading: the answer, its matched example, and the details."""

from typing import override

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from knn_gui.core.digit import Digit, Match
from knn_gui.core.results import PicturePreview
from knn_gui.ui.bindings import FrameThrottle
from knn_gui.ui.corrections import format_clipboard_text
from knn_gui.ui.formatting import format_doodle
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.draw.details_card import DetailsCard
from knn_gui.ui.pages.draw.reading_text import describe_state, list_notes
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.announcement import announce_text
from knn_gui.ui.widgets.answer_label import AnswerArea
from knn_gui.ui.widgets.basic_controls import (
    FixedHeightLabel,
    create_action,
    create_action_button,
    create_button,
    create_label,
    set_style_class,
)
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_row, set_orientation
from knn_gui.ui.widgets.match_pair import MatchPair
from knn_gui.ui.widgets.selection_controls import LabelButton

_MAX_SHORT_ANSWER_LENGTH = 8
"""A longer answer, or one of several lines, gets the whole width of the card."""
_MAX_ANNOUNCED_LENGTH = 200


class ResultsPanel(QWidget):
    explore_requested = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._announced_answer, self._announced_text = "", ""
        self._controls_key: object = None
        """The state that the buttons and the layout were last updated for."""
        self._is_long_answer = self._is_blank = False
        self.answer_area = AnswerArea()
        self.answer_label = self.answer_area.label
        self.state_label = FixedHeightLabel("title")
        self.reason_label = FixedHeightLabel("quiet", line_count=2)
        self.note_label = create_label(style_class="small", wrap=True)
        self.pair = MatchPair(lambda: self.tr("Your 28×28"))
        self.details = DetailsCard(session)
        self.neighbour_grid = self.details.neighbour_view.grid
        self.copy_action = create_action(
            self, lambda: self.tr("Copy"), self._copy_text, QKeySequence.StandardKey.Copy
        )
        self.next_doubt_action = create_action(
            self, lambda: self.tr("Next doubt"), session.select_doubtful_mark, "N", "F3"
        )
        create_action(self, str, lambda: session.select_doubtful_mark(-1), "Shift+N", "Shift+F3")
        self.add_example_button = LabelButton(lambda: self.tr("Wrong? Teach it"))
        self.copy_button = create_action_button(self.copy_action)
        self.next_doubt_button = create_action_button(self.next_doubt_action)
        self.next_page_button = create_button(lambda: self.tr("Next page"), session.open_next_page)
        buttons = self.next_doubt_button, self.copy_button, self.add_example_button
        for button in (*buttons, self.next_page_button):
            button.setProperty("style_class", "flat")

        state_column = create_column(None, self.state_label, self.reason_label, None, spacing=0)
        self._answer_layout = create_row(None, self.answer_area, state_column, spacing=10)
        footer = create_row(self.next_page_button, None, *buttons, spacing=0)
        self._card_layout = create_column(
            self._answer_layout, self.pair, self.note_label, footer, spacing=4, margin=12
        )
        self._card = create_panel(self._card_layout, "card")
        self._column = create_column((self._card, 1), self.details, spacing=12)
        self.setLayout(self._column)

        self.answer_label.mark_clicked.connect(session.select_mark)
        self.pair.match_tile.clicked.connect(lambda: session.select_mark(session.selected_index))
        self.pair.nearer_tile.clicked.connect(lambda: session.select_match(self.pair.nearer_match))
        self.details.explore_requested.connect(self.explore_requested)
        self.details.view_changed.connect(self._update_stretches)
        session.reading_changed.connect(self._show_answer)
        FrameThrottle(self, session, self._show_evidence)
        for signal in (session.options_changed, session.supervisor.status_changed):
            signal.connect(self._show_evidence)
        bind_translation(self, self._show_evidence)
        self._update_stretches()

    @override
    def showEvent(self, event: QShowEvent) -> None:
        self._show_evidence()

    def _show_answer(self) -> None:
        self.answer_label.show_reading(self._session.reading, self._session.selected_index)

    def _show_evidence(self) -> None:
        """Update everything but the answer's text and the details."""
        session = self._session
        state, reason = describe_state(session)
        self.state_label.setText(state)
        self.reason_label.setText(reason)
        self._update_controls()
        digit, match = session.selected_digit, session.compared_match
        if not (digit and match):
            self.pair.show_pair(None, None, "")
            self._announced_answer = self._announced_text = ""
        elif self.isVisible():
            self._show_pair(digit, match)
            if session.is_reading_current:
                self._announce_answer(f"{state}. {reason}".strip())

    def _show_pair(self, digit: Digit, match: Match) -> None:
        label, nearer = str(match.label), None
        if match.key == digit.best.key:
            template = self.tr("Best match: {}")
            nearest = digit.nearer_generated or digit.neighbours[0]
            nearer = nearest if (nearest.rank or 1) < (match.rank or 1) else None
        elif match is digit.resembles:
            template, label = self.tr("It looks like {}"), format_doodle(match.label)
        else:
            template = (
                self.tr("Mirrored: {}") if match is digit.mirrored else self.tr("Your choice: {}")
            )
        self.pair.show_pair(digit.image, match, template.format(label), nearer)

    def _update_controls(self) -> None:
        """Update what changes rarely, and would invalidate the layout at every pointer move."""
        session, text = self._session, self.answer_label.text()
        content, marks = session.drawing_model.content, session.reading.marks
        is_picture = isinstance(content, PicturePreview)
        has_next_page = isinstance(content, PicturePreview) and content.next_page is not None
        has_doubt = len(marks) > 1 and not session.reading.sure
        is_long = len(marks) > _MAX_SHORT_ANSWER_LENGTH or "\n" in text
        notes = " ".join(list_notes(session))
        # A first stroke is answered within milliseconds, so its layout anticipates a mark.
        is_blank = bool(session.result or is_picture) and not marks
        flags = bool(session.result), is_blank, has_next_page, has_doubt, is_long
        key = min(len(marks), 2), flags, notes, session.options
        if key == self._controls_key:
            return
        self._controls_key = key
        self.note_label.setText(notes)
        self.note_label.setVisible(bool(notes))
        self.copy_action.setEnabled(bool(marks))
        self.copy_button.setVisible(len(marks) > 1)
        self.next_doubt_action.setEnabled(has_doubt)
        self.next_doubt_button.setVisible(has_doubt)
        self.next_page_button.setVisible(has_next_page)
        self.add_example_button.setHidden(is_blank or not session.options.built_in_collections)
        self.details.setHidden(is_blank)
        set_style_class(self._card, "alert" if session.perturbation else "card")
        self._is_blank = is_blank
        if session.result and is_long != self._is_long_answer:
            self._is_long_answer = is_long
            self.details.set_expanded(not is_long)
        self._update_stretches()

    def _update_stretches(self) -> None:
        is_long = self._is_long_answer
        set_orientation(self._answer_layout, vertical=is_long)
        # A short answer stands over the query image, and its state over the match.
        answer_stretches, card_stretches = (11, 39, 50), (30, 70)
        if self._is_blank:
            answer_stretches, card_stretches = (5, 20, 75), (100, 0)
        elif is_long:
            answer_stretches, card_stretches = (0, 1, 0), (65, 35)
        for layout, stretches in [
            (self._answer_layout, answer_stretches),
            (self._card_layout, card_stretches),
            (self._column, (100 - self.details.height_percent, self.details.height_percent)),
        ]:
            for index, stretch in enumerate(stretches):
                layout.setStretch(index, stretch)

    def _announce_answer(self, state: str) -> None:
        """Announce a new answer, or else a newly selected mark of it."""
        answer, mark = self.answer_label.text(), self._session.selected_mark
        text = f"{mark.shown if mark else ''}. {state}"
        if answer != self._announced_answer:
            announce_text(self.answer_label, f"{answer[:_MAX_ANNOUNCED_LENGTH]}. {state}")
        elif text != self._announced_text:
            announce_text(self.answer_label, text)
        self._announced_answer, self._announced_text = answer, text

    def _copy_text(self) -> None:
        QGuiApplication.clipboard().setText(format_clipboard_text(self._session.reading))
        self._session.status_posted.emit(self.tr("The text was copied."))
