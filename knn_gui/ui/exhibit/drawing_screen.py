"""The exhibit's main screen: the canvas, the answer and the nearest neighbours."""

from typing import override

from PySide6.QtCore import QPropertyAnimation, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect, QWidget

from knn_gui.core.reading import Mark
from knn_gui.ui import visitor_text
from knn_gui.ui.bindings import UpdateThrottle, create_canvas
from knn_gui.ui.exhibit.ink_fader import InkFader
from knn_gui.ui.exhibit.prepared_drawings import get_digit_forms
from knn_gui.ui.exhibit.stroke_geometry import is_possibly_partial
from knn_gui.ui.exhibit.widgets.canvas_panel import CanvasPanel, SplitPanel, is_in_portrait_window
from knn_gui.ui.exhibit.widgets.demonstration import Demonstration
from knn_gui.ui.exhibit.widgets.example_mosaic import ExampleMosaic
from knn_gui.ui.exhibit.widgets.pictures import PictureLabel
from knn_gui.ui.formatting import (
    describe_non_digit,
    format_ambiguous_digit,
    format_number,
    get_badge_kind,
)
from knn_gui.ui.models.session import Session
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.answer_label import AnswerLabel
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel, create_label
from knn_gui.ui.widgets.image_painting import render_difference
from knn_gui.ui.widgets.layouts import (
    create_card,
    create_column,
    create_panel,
    create_row,
    create_stack,
)
from knn_gui.ui.widgets.tiles import CaptionOnlyTile, Tile, TileGrid

_NEIGHBOUR_COUNT, _PORTRAIT_COLUMN_COUNT = 6, 2
_FADE_IN_DURATION_MS = 350
_DEMONSTRATED_DIGIT = 3


class DrawingScreen(QWidget):
    def __init__(self, session: Session, fresh_after: float) -> None:
        """A press that follows a pause of `fresh_after` seconds starts a new drawing."""
        super().__init__()
        self._session, self._fresh_after_seconds = session, fresh_after
        self.is_fade_enabled = True
        """Whether ink that is not a digit fades out."""
        self._is_drawing_finished = False
        """Whether the next press clears the canvas."""
        self._pause_timer = QTimer(self, singleShot=True)
        self._pause_timer.timeout.connect(self._on_pause_timeout)
        self._fader = InkFader(session.drawing_model, self)
        self.canvas = create_canvas(session, str)
        self.demonstration = Demonstration()
        hint_label = create_label(lambda: self.tr("Draw a digit here"), "heading", centred=True)
        self.demonstration.setLayout(create_column(hint_label, None, margin=12))
        self.canvas.setLayout(create_column(self.demonstration))
        self.canvas_panel = CanvasPanel(self.canvas, self._fader, "hand")
        self.mosaic = ExampleMosaic()
        self.answer_label, self.match_tile, self.second_tile = AnswerLabel(), Tile(), Tile()
        self.answer_heading = FixedHeightLabel("heading", centred=True)
        self.match_heading = FixedHeightLabel("heading", centred=True)
        self.second_heading = FixedHeightLabel("heading", centred=True)
        self._neighbour_heading = FixedHeightLabel("heading", centred=True)
        self.message_label = FixedHeightLabel("title", centred=True)
        self.runner_up_grid = TileGrid(_NEIGHBOUR_COUNT, _NEIGHBOUR_COUNT, CaptionOnlyTile)

        answer_column = create_column(self.answer_heading, (self.answer_label, 1), spacing=2)
        match_column = create_column(self.match_heading, (self.match_tile, 1), spacing=2)
        self._second_panel = create_panel(
            create_column(self.second_heading, (self.second_tile, 1), spacing=2)
        )
        answer_row = create_row((answer_column, 1), (match_column, 1), (self._second_panel, 1))
        answer_card = create_card((answer_row, 1), self.message_label, spacing=4)
        self._neighbour_card = create_card(
            self._neighbour_heading, (self.runner_up_grid, 1), spacing=2
        )
        self._results = create_column((answer_card, 62), (self._neighbour_card, 38), spacing=10)
        self._result_stack = create_stack(self.mosaic, create_panel(self._results))
        self._side_layout = create_column()
        self._side_stack = create_stack(
            create_card(PictureLabel("shape")), create_panel(self._side_layout)
        )
        canvas_row = create_row((self.canvas_panel, 68), (self._side_stack, 32), spacing=10)
        self.setLayout(create_column(SplitPanel(create_panel(canvas_row), self._result_stack)))
        self._fade_in = _create_fade_in(self._result_stack)

        self.canvas.about_to_press.connect(self._on_press)
        self.answer_label.mark_clicked.connect(session.select_mark)
        self.runner_up_grid.match_selected.connect(session.select_match)
        self.match_tile.clicked.connect(lambda: session.select_mark(session.selected_index))
        session.drawing_model.stroke_ended.connect(self._on_stroke_ended)
        session.drawing_model.point_added.connect(self.demonstration.hide)
        session.reading_changed.connect(self._update_widgets)
        session.reading_changed.connect(self._schedule_fade)
        session.warning_posted.connect(lambda _: self._update_widgets(has_error=True))
        session.supervisor.status_changed.connect(self._update_widgets)
        UpdateThrottle(self, session, self._refresh_neighbours)
        bind_translation(self, self._update_widgets)

    @override
    def resizeEvent(self, event: QResizeEvent) -> None:
        """In portrait, move the neighbours beside the canvas, within a seated visitor's reach."""
        is_portrait = is_in_portrait_window(self)
        self._side_stack.setVisible(is_portrait)
        (self._side_layout if is_portrait else self._results).addWidget(self._neighbour_card, 38)
        column_count = _PORTRAIT_COLUMN_COUNT if is_portrait else _NEIGHBOUR_COUNT
        for index, tile in enumerate(self.runner_up_grid.tiles):
            self.runner_up_grid.grid_layout.addWidget(tile, *divmod(index, column_count))
        self._refresh_neighbours()

    def _schedule_fade(self) -> None:
        session = self._session
        has_final_reading = session.is_live and session.result and session.is_reading_current
        if self.is_fade_enabled and has_final_reading:
            self._fader.schedule_fade(session.reading)

    def _on_stroke_ended(self) -> None:
        # A drawing without a sure reading is probably incomplete, so double its timeout.
        multiplier = 1 if self._session.reading.sure else 2
        self._pause_timer.start(int(1000 * multiplier * self._fresh_after_seconds))

    def _on_pause_timeout(self) -> None:
        strokes = self._session.drawing_model.strokes
        is_partial = strokes and not self._session.reading.sure and is_possibly_partial(strokes)
        self._is_drawing_finished = not is_partial

    def _on_press(self) -> None:
        self._pause_timer.stop()
        if self._is_drawing_finished:
            self._is_drawing_finished = False
            self._session.drawing_model.reset()

    def _update_widgets(self, has_error: bool = False) -> None:
        session = self._session
        digit, match = session.selected_digit, session.compared_match
        for stack in (self._result_stack, self._side_stack):
            stack.setCurrentIndex(int(digit is not None))
        if digit is None:
            self.mosaic.caption_label.setText(self._get_placeholder_text(has_error))
        self.canvas_panel.clear_button.setVisible(
            session.is_live and bool(session.drawing_model.content)
        )
        is_blank = session.is_live and not session.drawing_model.content
        self.demonstration.show_drawing(
            get_digit_forms(_DEMONSTRATED_DIGIT)[0] if is_blank else (),
            get_colour(ColourRole.Highlight),
        )
        # While the pen is down, the fade-in would delay the repaints of later results.
        if digit and not (self.answer_label.text() or session.drawing_model.is_pen_down):
            self._fade_in.start()
        self.answer_label.show_reading(session.reading, session.selected_index)
        answer_heading, match_heading, message = (
            self._get_captions(session.selected_mark) if session.selected_mark else ("", "", "")
        )
        is_user_selection = (
            digit and match and match not in (digit.best, digit.mirrored, digit.resembles)
        )
        self.answer_heading.setText(answer_heading)
        self.match_heading.setText(
            visitor_text.describe_rank(match) if match and is_user_selection else match_heading
        )
        self.message_label.setText(
            visitor_text.describe_writer(match)
            if match and (is_user_selection or not message)
            else message
        )
        self.match_tile.show_image(
            match.image if match else None, get_badge_kind(match) if match else ""
        )
        self._update_second_tile(bool(is_user_selection))

    def _update_second_tile(self, is_user_selection: bool) -> None:
        """Show the overlay of a tapped neighbour, or the generated example that outranks `best`."""
        session, heading, pixels, badge_kind = self._session, "", None, ""
        digit, match = session.selected_digit, session.compared_match
        generated = digit.nearer_generated if digit and match is digit.best else None
        if digit and match and is_user_selection:
            heading, pixels = self.tr("Blue is yours"), render_difference(digit.image, match.image)
        elif generated and not session.drawing_model.is_pen_down:
            heading = self.tr("Rank {}, generated").format(generated.rank)
            pixels, badge_kind = generated.image, get_badge_kind(generated)
        self.second_heading.setText(heading)
        self.second_tile.show_image(pixels, badge_kind)
        self._second_panel.setVisible(pixels is not None)

    def _refresh_neighbours(self) -> None:
        digit = self._session.selected_digit
        neighbours = digit.neighbours if digit else ()
        self.runner_up_grid.show_matches(neighbours, self._session.compared_match)
        self._neighbour_heading.setText(
            self.tr("Tap one!")
            if is_in_portrait_window(self)
            else self.tr("The nearest, in order. Tap one!")
        )

    def _get_placeholder_text(self, has_error: bool) -> str:
        if self._session.supervisor.startup_error or has_error:
            return self.tr("I need a short rest")
        if self._session.supervisor.device is None:
            return self.tr("One moment…")
        return self.tr("{} real digits. Which is most like yours?").format(
            format_number(self.mosaic.example_count)
        )

    def _get_captions(self, mark: Mark) -> tuple[str, str, str]:
        """Return the answer's heading, the match's heading and a message, which may be empty."""
        digit = mark.found
        if mark.shown != "?":
            heading = self.tr("I think it is") if digit.sure else format_ambiguous_digit(digit)
            return heading, visitor_text.describe_rank(digit.best), ""
        match_heading = self.tr("The closest I know")
        if self._session.drawing_model.is_pen_down:
            return self.tr("Hmm, I am not sure"), match_heading, self.tr("Keep going…")
        if description := describe_non_digit(digit):
            heading = self.tr("Nearly!") if digit.mirrored else self.tr("Nice try!")
            return heading, match_heading, description
        return self.tr("Hmm, I am not sure"), match_heading, self.tr("Have another go!")


def _create_fade_in(widget: QWidget) -> QPropertyAnimation:
    """Attach an opacity effect to `widget`, and return its fade-in animation, not yet started."""
    widget.setGraphicsEffect(effect := QGraphicsOpacityEffect(widget))
    animation = QPropertyAnimation(effect, b"opacity", widget)
    animation.setStartValue(0.0)
    animation.setEndValue(1.0)
    animation.setDuration(_FADE_IN_DURATION_MS)
    # Even at full opacity, an enabled effect repaints the whole widget for any partial update.
    effect.setEnabled(False)
    animation.valueChanged.connect(lambda opacity: effect.setEnabled(opacity < 1))
    return animation
