"""Copy any figure, or save it as PNG or SVG. `prompt_and_save` also saves other files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import QBuffer, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import (
    QFont,
    QGuiApplication,
    QImage,
    QImageWriter,
    QKeySequence,
    QPainter,
    QRegion,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QPushButton, QWidget

from knn_gui.errors import Message
from knn_gui.system.atomic_write import write_atomically
from knn_gui.ui.models.session import Session
from knn_gui.ui.theme import ColourRole, get_colour
from knn_gui.ui.translation import tr
from knn_gui.ui.widgets import file_dialogs
from knn_gui.ui.widgets.basic_controls import create_action, create_menu_button

type FileWriters = Mapping[str, Callable[[Path], object]]
"""The write function for each supported lower-case suffix, such as ".csv"."""

_MIN_RASTER_PIXELS = 1600
"""A raster image is enlarged by an integer factor, until its longer side has this length."""
_MARGIN_PIXELS = 12


@dataclass(frozen=True)
class Figure:
    """A drawing of `size` in logical pixels, which `paint` can repeat on any paint device."""

    size: QSize
    font: QFont
    paint: Callable[[QPainter], object]

    @classmethod
    def from_widget(cls, widget: QWidget) -> Self:
        """Return a figure of `widget` and its children as displayed, without a focus frame."""

        def paint(painter: QPainter) -> None:
            focus_widget = widget.focusWidget()
            if has_focus := focus_widget is not None and focus_widget.hasFocus():
                focus_widget.clearFocus()
            widget.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
            if has_focus:
                focus_widget.setFocus()

        return cls(widget.size(), widget.font(), paint)

    def render_image(self) -> QImage:
        size = self._page_rect.size()
        pixel_ratio = -(-_MIN_RASTER_PIXELS // max(size.width(), size.height()))
        image = QImage(size * pixel_ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(pixel_ratio)
        self._paint_page(image)
        image.setDevicePixelRatio(1)
        return image

    def write_png(self, path: Path) -> None:
        if not (writer := QImageWriter(str(path), b"png")).write(self.render_image()):
            raise OSError(writer.errorString())

    def write_svg(self, path: Path) -> None:
        # QSvgGenerator does not report a failed write, so it writes to memory.
        generator, buffer = QSvgGenerator(), QBuffer()
        generator.setOutputDevice(buffer)
        generator.setTitle(path.stem)
        generator.setSize(self._page_rect.size())
        generator.setViewBox(self._page_rect)
        self._paint_page(generator)
        path.write_bytes(buffer.data().data())

    @property
    def _page_rect(self) -> QRect:
        return QRect(QPoint(), self.size + QSize(2, 2) * _MARGIN_PIXELS)

    def _paint_page(self, device: QImage | QSvgGenerator) -> None:
        with QPainter(device) as painter:
            painter.fillRect(self._page_rect, get_colour(ColourRole.AlternateBase))
            painter.translate(_MARGIN_PIXELS, _MARGIN_PIXELS)
            painter.setFont(self.font)
            painter.setPen(get_colour(ColourRole.Text))
            self.paint(painter)


class FigureActions(QObject):
    """Gives `widget` a context menu and shortcuts that copy or save its figure.

    `name` is the default file name without a suffix. `create_figure` defaults to `widget` as
    displayed, and `data_writers` adds formats such as CSV to the dialog.
    """

    def __init__(
        self,
        widget: QWidget,
        session: Session,
        name: str,
        create_figure: Callable[[], Figure] | None = None,
        data_writers: FileWriters | None = None,
    ) -> None:
        super().__init__(widget)
        self._widget, self._session, self._name = widget, session, name
        self._create_figure = create_figure or partial(Figure.from_widget, widget)
        self._data_writers = data_writers or {}
        self.copy_action = create_action(
            widget, lambda: self.tr("Copy the figure"), self._copy_figure, "Ctrl+Shift+C"
        )
        self.save_action = create_action(
            widget, lambda: self.tr("Save the figure…"), self._save_figure, "Ctrl+Shift+S"
        )
        for action in (self.copy_action, self.save_action):
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def set_enabled(self, is_enabled: bool) -> None:
        for action in (self.copy_action, self.save_action):
            action.setEnabled(is_enabled)

    def add_save_shortcut(self, owner: QWidget) -> None:
        """Make Ctrl+S save the figure while `owner` is visible, wherever the focus is."""
        create_action(owner, str, self.save_action.trigger, QKeySequence.StandardKey.Save)

    def create_button(self) -> QPushButton:
        """Return a button whose menu has both actions."""
        button = create_menu_button(lambda: self.tr("Save"), self.copy_action, self.save_action)
        button.setProperty("style_class", "flat")
        self.save_action.enabledChanged.connect(button.setEnabled)
        return button

    def _copy_figure(self) -> None:
        QGuiApplication.clipboard().setImage(self._create_figure().render_image())
        self._session.status_posted.emit(self.tr("The figure was copied."))

    def _save_figure(self) -> None:
        figure = self._create_figure()
        writers = {".png": figure.write_png, ".svg": figure.write_svg, **self._data_writers}
        prompt_and_save(self._widget, self._session, f"{self._name}.png", writers)


def prompt_and_save(
    parent: QWidget, session: Session, default_name: str, writers: FileWriters
) -> None:
    """Prompt for a path, write the file atomically and post the outcome to `session`."""

    def save_file(path: Path) -> None:
        try:
            if (write := writers.get(path.suffix.lower())) is None:
                raise OSError(Message("the name must end in {}", " / ".join(writers)))
            with write_atomically(path) as temporary_path:
                write(temporary_path)
        except OSError as error:
            session.warning_posted.emit(file_dialogs.format_save_error(path, error))
        else:
            session.status_posted.emit(file_dialogs.format_save_success(path))

    # A dialog inside `parent` would be in the scope of that widget's shortcuts.
    file_dialogs.prompt_save_path(parent.window(), tr("Save"), default_name, save_file, [*writers])
