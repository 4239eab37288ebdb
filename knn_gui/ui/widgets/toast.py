"""A notification that overlays the bottom of a page, outside the page's layout."""

from collections.abc import Callable
from typing import override

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QWidget

from knn_gui.ui.widgets.basic_controls import create_button, create_label
from knn_gui.ui.widgets.layouts import create_row


class Toast(QFrame):
    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        page.installEventFilter(self)
        self.setProperty("style_class", "notice")
        self.message_label = create_label(wrap=True)
        self.message_label.setObjectName("notice")
        self.message_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._on_accept: Callable[[], object] = self.hide
        self.action_button = create_button(str, self._on_action_clicked, "primary")
        dismiss_button = create_button(lambda: self.tr("Dismiss"), self.hide)
        buttons = self.action_button, dismiss_button
        self.setLayout(create_row((self.message_label, 1), *buttons, margin=8))
        self.hide()

    def show_message(
        self, text: str, action_text: str = "", on_accept: Callable[[], object] | None = None
    ) -> None:
        self.message_label.setText(text)
        self.action_button.setText(action_text)
        self.action_button.setVisible(bool(action_text))
        self._on_accept = on_accept or self.hide
        self._update_geometry()
        self.show()
        self.raise_()

    def hide_unless_actionable(self) -> None:
        """Hide the toast on a page change, unless its action button is shown."""
        self.setVisible(self.isVisible() and not self.action_button.isHidden())
        self.raise_()

    @override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._update_geometry()
        return False

    def _update_geometry(self) -> None:
        page_size, width = self._page.size(), int(self._page.width() * 0.8)
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        left, top = (page_size.width() - width) // 2, page_size.height() - height - 8
        self.setGeometry(left, top, width, height)

    def _on_action_clicked(self) -> None:
        self.hide()
        self._on_accept()
