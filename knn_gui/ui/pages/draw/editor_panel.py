"""The canvas with its toolbar, and the actions that edit a drawing or open a picture."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from knn_gui.ui.bindings import bind_canvas
from knn_gui.ui.models.session import Session
from knn_gui.ui.widgets.basic_controls import create_action, create_action_button
from knn_gui.ui.widgets.editor_canvas import EditorCanvas, Tool
from knn_gui.ui.widgets.file_dialogs import prompt_open_path
from knn_gui.ui.widgets.layouts import create_column, create_row
from knn_gui.ui.widgets.picture_viewport import MAX_ZOOM

_Key = QKeySequence.StandardKey
_PICTURE_GLOBS = "*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff *.pdf *.heic *.heif *.avif"
_ZOOM_STEP = 1.5


class EditorPanel(QWidget):
    def __init__(self, session: Session, banner: QWidget) -> None:
        """`banner` is laid over the top of the canvas."""
        super().__init__()
        self._session = session
        model, undo_stack = session.drawing_model, session.drawing_model.undo_stack
        canvas = self.canvas = bind_canvas(EditorCanvas(self._get_canvas_hint), session)
        add_action = partial(create_action, self)
        self.clear_action = add_action(lambda: self.tr("Clear"), session.clear, "Esc")
        self.delete_action = add_action(lambda: self.tr("Delete"), session.delete_selection)
        self.undo_action = add_action(lambda: self.tr("Undo"), undo_stack.undo, _Key.Undo)
        self.redo_action = add_action(
            lambda: self.tr("Redo"), undo_stack.redo, _Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"
        )
        self.open_action = add_action(
            lambda: self.tr("Open picture…"), self._prompt_open_picture, _Key.Open
        )
        self.paste_action = add_action(
            lambda: self.tr("Paste picture"), self._paste_picture, _Key.Paste
        )
        self.eraser_action = add_action(lambda: self.tr("Eraser"), self._update_tool, "E")
        self.crop_action = add_action(lambda: self.tr("Crop"), self._update_tool, "C")
        self.zoom_in_action = add_action(
            lambda: self.tr("Zoom in"), partial(canvas.zoom_by, _ZOOM_STEP), _Key.ZoomIn, "Ctrl+="
        )
        self.zoom_out_action = add_action(
            lambda: self.tr("Zoom out"), partial(canvas.zoom_by, 1 / _ZOOM_STEP), _Key.ZoomOut
        )
        add_action(str, partial(canvas.zoom_by, 0), "Ctrl+0")
        for action in (self.eraser_action, self.crop_action):
            action.setCheckable(True)
        self.zoom_in_action.setIconText("+")
        self.zoom_out_action.setIconText("−")

        tool_actions = (
            self.eraser_action,
            self.crop_action,
            self.zoom_out_action,
            self.zoom_in_action,
        )
        actions = self.clear_action, self.undo_action, *tool_actions, self.open_action
        self.buttons = {action: create_action_button(action) for action in actions}
        *edit_buttons, open_button = self.buttons.values()
        # The banner overlaps the canvas: resizing the canvas would distort a stroke in progress.
        drawing_area = QGridLayout()
        drawing_area.addWidget(canvas, 0, 0)
        drawing_area.addWidget(banner, 0, 0, Qt.AlignmentFlag.AlignTop)
        toolbar = create_row(*edit_buttons, None, open_button, spacing=6)
        self.setLayout(create_column((drawing_area, 1), toolbar, spacing=10))

        canvas.erased.connect(model.erase_segment)
        canvas.erasure_ended.connect(model.end_erasure)
        canvas.cropped.connect(session.crop_picture)
        for signal in (canvas.pressed, canvas.zoom_changed, model.content_replaced):
            signal.connect(self._update_actions)
        session.options_changed.connect(self._on_options_changed)
        undo_stack.canUndoChanged.connect(self.undo_action.setEnabled)
        undo_stack.canRedoChanged.connect(self.redo_action.setEnabled)
        self.undo_action.setEnabled(False)
        self.redo_action.setEnabled(False)
        self._on_options_changed()
        self._update_actions()

    def open_mime_data(self, mime_data: QMimeData | None) -> None:
        if mime_data and (urls := [url for url in mime_data.urls() if url.isLocalFile()]):
            self._open_picture(Path(urls[0].toLocalFile()))
        elif mime_data and (encoded := _extract_image_bytes(mime_data)):
            self._session.open_picture(encoded, self.tr("The pasted picture"))
        else:
            self._session.post_input_warning(
                self.tr("That is neither a picture nor a file on this computer.")
            )

    def _get_canvas_hint(self) -> str:
        if self._session.options.built_in_collections:
            return self.tr("Draw a digit or a number here")
        return self.tr("Draw anything here")

    def _on_options_changed(self) -> None:
        # Where drawings are named, Backspace is for the name.
        is_digit_mode = bool(self._session.options.built_in_collections)
        self.delete_action.setShortcuts(
            [QKeySequence(key) for key in ("Del", "Backspace")[: 1 + is_digit_mode]]
        )
        self.canvas.update()

    def _update_actions(self) -> None:
        model, is_picture = self._session.drawing_model, self.canvas.viewport is not None
        self.clear_action.setEnabled(bool(model.content))
        self.delete_action.setEnabled(bool(model.content))
        self.eraser_action.setEnabled(bool(model.strokes))
        self.eraser_action.setChecked(self.eraser_action.isChecked() and bool(model.strokes))
        self.crop_action.setEnabled(is_picture)
        self.crop_action.setChecked(False)
        self.zoom_in_action.setEnabled(is_picture and self.canvas.zoom < MAX_ZOOM)
        self.zoom_out_action.setEnabled(self.canvas.zoom > 1)
        self.buttons[self.eraser_action].setVisible(not is_picture)
        for action in (self.crop_action, self.zoom_in_action, self.zoom_out_action):
            self.buttons[action].setVisible(is_picture)
        self._update_tool()

    def _update_tool(self) -> None:
        if self.crop_action.isChecked():
            self._session.status_posted.emit(self.tr("Drag over the part to read."))
            self.canvas.select_tool(Tool.CROP)
        else:
            self.canvas.select_tool(Tool.ERASER if self.eraser_action.isChecked() else Tool.PEN)

    def _prompt_open_picture(self) -> None:
        pictures_text, all_files_text = self.tr("Pictures"), self.tr("All files")
        name_filters = (
            f"{pictures_text} ({_PICTURE_GLOBS} {_PICTURE_GLOBS.upper()});;{all_files_text} (*)"
        )
        prompt_open_path(self.window(), self.tr("Open a picture"), name_filters, self._open_picture)

    def _open_picture(self, path: Path) -> None:
        self._session.open_picture(path, path.name)

    def _paste_picture(self) -> None:
        self.open_mime_data(QGuiApplication.clipboard().mimeData())


def _extract_image_bytes(mime_data: QMimeData) -> bytes | None:
    """Return the image in `mime_data` as the bytes of a file, or None if there is none.

    PNG and JPEG data are passed on unchanged, so that decoding happens in the worker.
    """
    for mime_type in ("image/png", "image/jpeg"):
        if encoded := mime_data.data(mime_type):
            return bytes(encoded.data())
    if not mime_data.hasImage():
        return None
    image, buffer = QImage(mime_data.imageData()), QBuffer()
    QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"bmp").write(image)
    return bytes(buffer.data().data())
