"""Labels, buttons and actions that retranslate their text when the language changes."""

import html
import math
from collections.abc import Callable
from typing import override

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QMenu,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from knn_gui.ui.translation import bind_translation, tr
from knn_gui.ui.widgets.image_painting import shrink_font_to_fit

type TextProvider = Callable[[], str]
"""Returns a text in the current language."""

type ShortcutKey = QKeySequence.StandardKey | str


def create_label(
    get_text: TextProvider | None = None,
    style_class: str = "",
    *,
    wrap: bool = False,
    centred: bool = False,
) -> QLabel:
    """Return a label that never parses rich text, since file names and titles come from users."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setProperty("style_class", style_class)
    if centred:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    if get_text:
        bind_translation(label, lambda: label.setText(get_text()))
    return label


class Button(QPushButton):
    def __init__(self, get_text: TextProvider) -> None:
        super().__init__(autoDefault=True)  # Enter activates the button, as Space does.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        bind_translation(self, lambda: self.setText(get_text()))


def create_button(
    get_text: TextProvider, on_click: Callable[[], object] | None = None, style_class: str = ""
) -> Button:
    button = Button(get_text)
    button.setProperty("style_class", style_class)
    if on_click:
        button.clicked.connect(lambda: on_click())
    return button


def create_action(
    owner: QWidget, get_text: TextProvider, on_trigger: Callable[[], object], *keys: ShortcutKey
) -> QAction:
    """Return an action whose shortcut `keys` are active while `owner` is visible."""
    action = QAction(owner)
    bindings = [
        [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        for key in keys
    ]
    action.setShortcuts(list(dict.fromkeys(key for binding in bindings for key in binding)))
    action.triggered.connect(lambda: on_trigger())
    bind_translation(owner, lambda: action.setText(get_text()))
    owner.addAction(action)
    return action


def create_action_button(action: QAction) -> QPushButton:
    """Return a button that triggers `action` and mirrors its short text, state and shortcut."""
    button = create_button(action.iconText, action.trigger)

    def sync_button() -> None:
        is_abbreviated = len(action.iconText()) == 1
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        button.setText(action.iconText() if is_abbreviated else action.text())
        button.setAccessibleName(action.text())
        button.setEnabled(action.isEnabled())
        button.setCheckable(action.isCheckable())
        button.setChecked(action.isChecked())
        button.setToolTip(f"{action.text()} ({shortcut})" if is_abbreviated else shortcut)

    bind_translation(button, sync_button)
    action.changed.connect(sync_button)
    return button


def create_menu_button(get_text: TextProvider, *actions: QAction) -> QPushButton:
    button = create_button(get_text)
    button.setMenu(QMenu(button))
    button.menu().addActions(actions)
    return button


def describe_line_edit[T: QLineEdit](line_edit: T, get_name: TextProvider) -> T:
    """Use the name as both the placeholder and the accessible name of `line_edit`."""
    set_accessible_name(line_edit, get_name)
    bind_translation(line_edit, lambda: line_edit.setPlaceholderText(get_name()))
    return line_edit


def set_style_class(widget: QWidget, style_class: str) -> None:
    """Change the class of a widget that has already been styled."""
    if widget.property("style_class") != style_class:
        widget.setProperty("style_class", style_class)
        widget.style().polish(widget)
        widget.update()


def escape_tooltip(text: str) -> str:
    """Return `text` as escaped HTML, since a tooltip would parse a user's `<b>` as markup."""
    return f"<nobr>{html.escape(text)}</nobr>" if text else ""


def escape_mnemonics(text: object) -> str:
    """Return `text` with each `&` doubled, since in buttons and menus one marks a mnemonic."""
    return str(text).replace("&", "&&")


def set_accessible_name(
    widget: QWidget, get_name: TextProvider, tooltip: TextProvider | bool = False
) -> None:
    """Set the name for screen readers, and optionally a tooltip: True reuses the name."""
    bind_translation(widget, lambda: widget.setAccessibleName(get_name()))
    if tooltip:
        get_tooltip = get_name if tooltip is True else tooltip
        bind_translation(widget, lambda: widget.setToolTip(get_tooltip()))


def create_progress_bar() -> QProgressBar:
    progress_bar = QProgressBar(textVisible=False)
    set_accessible_name(progress_bar, lambda: tr("Progress"))
    return progress_bar


class FixedHeightLabel(QLabel):
    """A plain-text label for text that changes on every pointer move.

    `QLabel.setText` invalidates the whole window's layout. This label reserves `line_count` lines,
    so that no widget moves, and shrinks its font if the text does not fit.
    """

    def __init__(
        self, style_class: str = "", line_count: int = 1, *, centred: bool = False
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("style_class", style_class)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._line_count, self._text = line_count, ""
        horizontal = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
        vertical = Qt.AlignmentFlag.AlignTop if line_count > 1 else Qt.AlignmentFlag.AlignVCenter
        self.text_flags = horizontal | vertical | Qt.TextFlag.TextWordWrap

    @override
    def text(self) -> str:
        return self._text

    @override
    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.update()

    @override
    def sizeHint(self) -> QSize:
        return QSize(0, math.ceil(self.font().pixelSize() * 1.4 * self._line_count))

    minimumSizeHint = sizeHint

    @override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._text:
            rect = QRectF(self.rect())
            with QPainter(self) as painter:
                painter.setFont(shrink_font_to_fit(self.font(), self._text, rect, self.text_flags))
                painter.drawText(rect, self.text_flags, self._text)
