"""One button that opens the list of languages."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QWidget

from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.translation import LANGUAGES
from knn_gui.ui.widgets.basic_controls import create_button, set_accessible_name
from knn_gui.ui.widgets.layouts import create_column, create_panel

_LIST_TIMEOUT_MS = 8000


class LanguageSelector(PictureButton):
    """The list is a child of `frame`, since a popup window would bypass the `InputFilter`."""

    def __init__(
        self, frame: QWidget, languages: Sequence[str], on_selected: Callable[[str], object]
    ) -> None:
        self._caption = ""
        super().__init__("language", lambda: self._caption, self._toggle_list)
        self._frame = frame
        self.buttons = {
            code: create_button(partial(str, LANGUAGES[code]), partial(on_selected, code))
            for code in languages
        }
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setAutoExclusive(True)
        self._list = create_panel(
            create_column(*self.buttons.values(), spacing=6, margin=8), "notice"
        )
        self._list.setParent(frame)
        self._list.hide()
        self._list_timer = QTimer(self, singleShot=True, interval=_LIST_TIMEOUT_MS)
        self._list_timer.timeout.connect(self.close_list)
        set_accessible_name(self, lambda: self.tr("Language"))

    def set_current_key(self, code: str) -> None:
        self.buttons[code].setChecked(True)
        self._caption = "中文" if code == "zh_TW" else code.upper()
        self.setText(self._caption)
        self.close_list()

    def close_list(self) -> None:
        self._list.hide()

    def _toggle_list(self) -> None:
        self._list.setVisible(self._list.isHidden())
        self._list.adjustSize()
        self._list.raise_()
        corner, gap = self.mapTo(self._frame, QPoint(self.width(), 0)), self.height() // 8
        is_at_top = corner.y() < self._frame.height() / 2
        y_offset = self.height() + gap if is_at_top else -self._list.height() - gap
        self._list.move(corner + QPoint(-self._list.width(), y_offset))
        self._list_timer.start()
