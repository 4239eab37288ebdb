"""The two views of a `Prompt`: the visitor's canvas, and its read-only mirror."""

from typing import override

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from knn_gui.ui.animation.painting import make_centred_square, paint_text
from knn_gui.ui.exhibit.games.prompt import Prompt
from knn_gui.ui.exhibit.widgets.canvas_panel import CanvasPanel
from knn_gui.ui.exhibit.widgets.demonstration import Demonstration
from knn_gui.ui.exhibit.widgets.pictures import paint_picture
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.canvas import Canvas
from knn_gui.ui.widgets.layouts import create_column


class PromptView(QWidget):
    """A mirror shows the strokes of an accepted drawing only, and a pencil for any other ink."""

    def __init__(self, prompt: Prompt, is_mirror: bool, colour: QColor | None = None) -> None:
        super().__init__()
        self.prompt, self._is_mirror, self._colour = prompt, is_mirror, colour
        self.canvas, self.demonstration = Canvas(str), Demonstration()
        self.canvas.setObjectName("")
        self._task_overlay = _TaskOverlay()
        self._task_overlay.setLayout(create_column(self.demonstration))
        self.canvas.setLayout(create_column(self._task_overlay))
        if is_mirror:
            self.canvas.setDisabled(True)
            self.setLayout(create_column(self.canvas))
        else:
            self.canvas_panel = CanvasPanel(self.canvas, prompt.fader, "puzzled")
            self.setLayout(create_column(self.canvas_panel))
            self._connect_canvas()
        prompt.changed.connect(self._update_widgets)
        bind_translation(self, self._update_widgets)

    def _connect_canvas(self) -> None:
        canvas, model = self.canvas, self.prompt.drawing_model
        canvas.pressed.connect(model.begin_stroke)
        canvas.moved.connect(model.add_point)
        canvas.released.connect(model.end_stroke)
        canvas.stroke_cancelled.connect(model.cancel_stroke)
        model.point_added.connect(canvas.show_added_point)
        model.stroke_ended.connect(canvas.show_pen_up)
        model.content_replaced.connect(canvas.show_content)

    def _update_widgets(self) -> None:
        prompt, colour = self.prompt, self._colour or get_colour(ColourRole.Highlight)
        has_ink = bool(prompt.drawing_model.content)
        self.demonstration.show_drawing(
            () if has_ink or prompt.is_locked else prompt.demonstration, colour
        )
        has_hidden_ink = self._is_mirror and has_ink and not prompt.pair
        self._task_overlay.show_task(prompt.task, colour, has_hidden_ink)
        if self._is_mirror:
            self.canvas.show_content(prompt.pair.strokes if prompt.pair else (), False)
        else:
            self.canvas.setDisabled(prompt.is_locked)
            self.canvas_panel.show_message(prompt.get_message())
            self.canvas_panel.clear_button.setVisible(has_ink and not prompt.is_locked)


class _TaskOverlay(QWidget):
    """Paints the prompt's digit or picture in a corner, where it cannot be traced."""

    def __init__(self) -> None:
        super().__init__()
        self._state: tuple[int | str | None, QColor, bool] = None, QColor(), False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_task(self, task: int | str | None, colour: QColor, has_pencil: bool) -> None:
        if (task, colour, has_pencil) != self._state:
            self._state = task, colour, has_pencil
            self.update()

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        (task, colour, has_pencil), side = self._state, min(self.width(), self.height())
        corner_rect = make_centred_square(side / 8, side / 8, side / 5)
        with QPainter(self) as painter:
            if has_pencil:
                centre = QRectF(self.rect()).center()
                paint_picture(painter, "pencil", make_centred_square(*centre.toTuple(), side / 2.5))
            if isinstance(task, str):
                paint_picture(painter, task, corner_rect)
            elif task is not None and corner_rect.intersects(event.rect()):
                paint_text(painter, corner_rect, str(task), 0.8 * corner_rect.height(), colour)
