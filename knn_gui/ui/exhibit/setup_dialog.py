"""The dialog that edits and saves the exhibit's configuration, and shows the visit counts."""

import re
import sys
import tomllib
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialog, QWidget

from knn_gui.errors import InputError
from knn_gui.system.atomic_write import write_atomically
from knn_gui.ui.exhibit.branding import read_logo
from knn_gui.ui.exhibit.config import (
    ACCENT_PATTERN,
    PIN_PATTERN,
    EventConfig,
    format_toml,
    get_saved_config_path,
    parse_config,
    read_config,
)
from knn_gui.ui.exhibit.setup_form import SetupForm
from knn_gui.ui.exhibit.setup_preview import SetupPreview
from knn_gui.ui.exhibit.visit_figures import VisitFigures
from knn_gui.ui.exhibit.visit_summary import open_visit_log
from knn_gui.ui.formatting import translate_message
from knn_gui.ui.widgets.basic_controls import create_button, create_label
from knn_gui.ui.widgets.file_dialogs import format_save_error, prompt_open_path
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_row, create_stack
from knn_gui.ui.widgets.selection_controls import SegmentedControl


class SetupDialog(QDialog):
    config_accepted = Signal(object)
    """Carries the validated `EventConfig`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Set up the exhibit"))
        self._has_save_failed = False
        self._logo_path: Path | None = None
        self._logo, self._logo_error = QImage(), ""
        form = self.form = SetupForm(self)
        self.preview, self.figures = SetupPreview(), VisitFigures(open_visit_log())
        self._form_pages = {
            "appearance": form.appearance_page,
            "visitors": form.visitors_page,
            "stand": form.stand_page,
        }
        page_names = {
            "appearance": lambda: self.tr("Appearance"),
            "visitors": lambda: self.tr("Activities and languages"),
            "stand": lambda: self.tr("Screens and lock"),
            "figures": lambda: self.tr("The day's figures"),
        }
        self.page_selector = SegmentedControl(page_names, self.show_page)
        self._form_stack = create_stack(*self._form_pages.values())
        self.exit_hint_label = create_label(self._get_exit_hint, wrap=True)
        hint = create_panel(create_row(self.exit_hint_label, margin=10), "notice")
        side_column = create_column(self.preview, hint, None)
        settings = create_panel(create_row((self._form_stack, 1), side_column, spacing=16))
        self._page_stack = create_stack(settings, self.figures)
        self.error_label = create_label(style_class="heading", wrap=True)
        self.presenter_button = create_button(
            lambda: self.tr("Start as presenter"), partial(self._start_exhibit, is_presenter=True)
        )
        self.start_button = create_button(
            lambda: self.tr("Save and start"), self._start_exhibit, "primary"
        )
        self.start_button.setDefault(True)
        buttons = create_row(
            create_button(lambda: self.tr("Open an event.toml…"), self._prompt_config_path),
            None,
            create_button(lambda: self.tr("Cancel"), self.reject),
            self.presenter_button,
            self.start_button,
        )
        rows = self.page_selector, (self._page_stack, 1), self.error_label, buttons
        self.setLayout(create_column(*rows, spacing=12, margin=14))
        form.show_config(EventConfig())
        form.changed.connect(self._update_preview)
        self._load_config(None)
        self.show_page("appearance")
        form.title_edit.setFocus()

    def show_page(self, key: str) -> None:
        """Show the page "appearance", "visitors", "stand" or "figures"."""
        self.page_selector.set_current_key(key)
        self._page_stack.setCurrentIndex(int(key == "figures"))
        if key in self._form_pages:
            self._form_stack.setCurrentWidget(self._form_pages[key])

    def _get_exit_hint(self) -> str:
        shortcut = (
            "Control+Option+Shift+Q" if sys.platform == "darwin" else self.tr("Ctrl+Alt+Shift+Q")
        )
        template = self.tr(
            "To leave the exhibit, press {}. With a PIN, you can also hold its title for 5 seconds."
        )
        return template.format(shortcut)

    def _prompt_config_path(self) -> None:
        prompt_open_path(self, self.tr("Open an event.toml…"), "TOML (*.toml)", self._load_config)

    def _load_config(self, path: Path | None) -> None:
        try:
            self.form.show_config(read_config(path))
            self._show_error("")
        except InputError as error:
            self._show_error(str(error))

    def _update_preview(self) -> None:
        config = self.form.build_config()
        if config.logo != self._logo_path:
            self._load_logo(config.logo)
        self.preview.show_config(config, self._logo)

    def _load_logo(self, path: Path | None) -> None:
        self._logo_path, self._logo, self._logo_error = path, QImage(), ""
        try:
            self._logo = read_logo(path)
        except InputError as error:
            self._logo_error = str(error)

    def _find_invalid_field(self, config: EventConfig) -> tuple[str, str] | None:
        """Return the page of the first invalid field and its message, in the dialog's terms."""
        self._load_logo(config.logo)
        if self._logo_error:
            return "appearance", self._logo_error
        if config.accent and not re.fullmatch(ACCENT_PATTERN, config.accent):
            return "appearance", self.tr("Write the accent colour as in #e4007c, or choose one.")
        if not config.languages:
            return "visitors", self.tr("Choose at least one language.")
        if config.audience_screen and config.audience_screen == config.screen:
            return "stand", self.tr("The audience needs another screen than the visitors.")
        if config.pin and not re.fullmatch(PIN_PATTERN, config.pin):
            return "stand", self.tr("The PIN must be 4 to 12 digits, or empty.")
        return None

    def _start_exhibit(self, is_presenter: bool = False) -> None:
        path, config = get_saved_config_path(), self.form.build_config()
        if invalid_field := self._find_invalid_field(config):
            self.show_page(invalid_field[0])
            self._show_error(invalid_field[1])
            return
        try:
            config = parse_config(tomllib.loads(text := format_toml(config)), path.parent)
            if not self._has_save_failed:
                path.parent.mkdir(parents=True, exist_ok=True)
                with write_atomically(path) as temporary_path:
                    temporary_path.write_text(text, "utf-8")
        except InputError as error:
            self._show_error(str(error))
        except OSError as error:
            self._has_save_failed = True
            self.start_button.setText(self.tr("Start without saving"))
            self._show_error(format_save_error(path, error))
        else:
            self.accept()
            self.config_accepted.emit(replace(config, is_presenter=is_presenter))

    def _show_error(self, message: str) -> None:
        self.error_label.setText(translate_message(message))
        self.error_label.setVisible(bool(message))
