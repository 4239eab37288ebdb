"""The fields of the setup dialog, one for each key of event.toml, on three pages."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QComboBox,
    QDoubleSpinBox,
    QGridLayout,
    QLayout,
    QLineEdit,
    QWidget,
)

from knn_gui.ui import theme
from knn_gui.ui.exhibit.activities import ACTIVITIES
from knn_gui.ui.exhibit.config import (
    MAX_LINK_LENGTH,
    MAX_SECONDS,
    MAX_TITLE_LENGTH,
    MIN_SECONDS,
    EventConfig,
)
from knn_gui.ui.translation import LANGUAGES, tr
from knn_gui.ui.widgets.basic_controls import create_button, create_label
from knn_gui.ui.widgets.file_dialogs import prompt_open_path
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_row, set_base_spacing
from knn_gui.ui.widgets.selection_controls import create_combo_box, set_combo_items

type _Row = tuple[str | QWidget, QWidget | QLayout]


class SetupForm(QObject):
    changed = Signal()

    def __init__(self, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._dialog, self._loaded_config = dialog, EventConfig()
        self.appearance_page = self._create_appearance_page()
        self.visitors_page = self._create_visitors_page()
        self.stand_page = self._create_stand_page()
        for page in (self.appearance_page, self.visitors_page):
            for line_edit in page.findChildren(QLineEdit):
                line_edit.textChanged.connect(self.changed)
            for checkbox in page.findChildren(QCheckBox):
                checkbox.toggled.connect(self.changed)
            for combo_box in page.findChildren(QComboBox):
                combo_box.currentIndexChanged.connect(self.changed)

    def show_config(self, config: EventConfig) -> None:
        self._loaded_config = config
        for code, checkbox in self.language_checkboxes.items():
            checkbox.setChecked(code in config.languages)
            self.title_edits[code].setText(config.titles.get(code, ""))
        for key, checkbox in self.activity_checkboxes.items():
            checkbox.setChecked(key in config.activities)
        self._list_screens()
        for combo_box, value in [
            (self.theme_combo, config.theme),
            (self.language_combo, config.language),
            (self.screen_combo, config.screen),
            (self.audience_combo, config.audience_screen),
        ]:
            combo_box.setCurrentIndex(combo_box.findData(value))
        for key, spin_box in self.timeout_spin_boxes.items():
            spin_box.setValue(getattr(config, key))
        self.title_edit.setText(config.title)
        self.logo_edit.setText(str(config.logo.absolute()) if config.logo else "")
        self.accent_edit.setText(config.accent)
        self.link_edit.setText(config.link)
        self.cursor_checkbox.setChecked(config.cursor)
        self.pin_edit.setText(config.pin)

    def build_config(self) -> EventConfig:
        """Return the fields' current values, not yet validated."""
        logo, timeouts = self.logo_edit.text().strip(), self.timeout_spin_boxes
        return EventConfig(
            title=self.title_edit.text(),
            titles={code: edit.text() for code, edit in self.title_edits.items() if edit.text()},
            logo=Path(logo) if logo else None,
            theme=self.theme_combo.currentData(),
            accent=self.accent_edit.text(),
            link=self.link_edit.text().strip(),
            activities=_get_checked_keys(self.activity_checkboxes, self._loaded_config.activities),
            languages=_get_checked_keys(self.language_checkboxes, self._loaded_config.languages),
            language=self.language_combo.currentData(),
            fresh_after=timeouts["fresh_after"].value(),
            idle_after=timeouts["idle_after"].value(),
            countdown=timeouts["countdown"].value(),
            screen=self.screen_combo.currentData(),
            audience_screen=self.audience_combo.currentData(),
            cursor=self.cursor_checkbox.isChecked(),
            pin=self.pin_edit.text(),
        )

    def _create_appearance_page(self) -> QWidget:
        self.title_edit = _create_line_edit(self.tr("Title"), MAX_TITLE_LENGTH)
        self.logo_edit = _create_line_edit(self.tr("Logo"), 4096)
        themes = {
            "": lambda: self.tr("As the window"),
            "dark": lambda: self.tr("Dark"),
            "light": lambda: self.tr("Light"),
        }
        self.theme_combo = create_combo_box(lambda: self.tr("Colours"), themes)
        self.accent_edit = _create_line_edit(self.tr("Accent colour"), 7, "#rrggbb")
        self.link_edit = _create_line_edit(
            self.tr("Link"), MAX_LINK_LENGTH, self.tr("Shown as a QR code")
        )
        create_choose_button = partial(create_button, lambda: self.tr("Choose…"))
        logo_row = create_row(self.logo_edit, create_choose_button(self._prompt_logo_path))
        accent_row = create_row(self.accent_edit, create_choose_button(self._prompt_accent_colour))
        return _create_page(
            (self.tr("Title"), self.title_edit),
            (self.tr("Logo"), logo_row),
            (self.tr("Colours"), self.theme_combo),
            (self.tr("Accent colour"), accent_row),
            (self.tr("Link"), self.link_edit),
        )

    def _create_visitors_page(self) -> QWidget:
        self.activity_checkboxes = {
            key: QCheckBox(activity_class.get_button_text())
            for key, activity_class in ACTIVITIES.items()
        }
        activity_grid = QGridLayout()
        set_base_spacing(activity_grid, spacing=4)
        for index, checkbox in enumerate(self.activity_checkboxes.values()):
            activity_grid.addWidget(checkbox, *divmod(index, 2))
        self.language_checkboxes = {code: QCheckBox(name) for code, name in LANGUAGES.items()}
        self.title_edits = {
            code: _create_line_edit(name, MAX_TITLE_LENGTH, self.tr("Its own title (optional)"))
            for code, name in LANGUAGES.items()
        }
        self.language_combo = create_combo_box(lambda: self.tr("Starting language"), {})
        for code, checkbox in self.language_checkboxes.items():
            checkbox.toggled.connect(self.title_edits[code].setEnabled)
            checkbox.toggled.connect(self._list_languages)
            checkbox.setChecked(True)
        return _create_page(
            (self.tr("Activities"), activity_grid),
            *zip(self.language_checkboxes.values(), self.title_edits.values(), strict=True),
            (self.tr("Starting language"), self.language_combo),
        )

    def _create_stand_page(self) -> QWidget:
        self.screen_combo = create_combo_box(lambda: self.tr("Visitors' screen"), {})
        self.audience_combo = create_combo_box(lambda: self.tr("Audience screen"), {})
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._list_screens)
        app.screenRemoved.connect(self._list_screens)
        self.cursor_checkbox = QCheckBox(self.tr("Show the mouse pointer"))
        timeout_names = {
            "fresh_after": self.tr("Pause before a new drawing"),
            "idle_after": self.tr("Countdown starts after"),
            "countdown": self.tr("Countdown lasts"),
        }
        self.timeout_spin_boxes = {
            key: _create_seconds_spin_box(name) for key, name in timeout_names.items()
        }
        self.pin_edit = _create_line_edit(
            self.tr("PIN"), 12, self.tr("4 to 12 digits, asked for on leaving")
        )
        self.pin_edit.setEchoMode(QLineEdit.EchoMode.PasswordEchoOnEdit)
        return _create_page(
            (self.tr("Visitors' screen"), self.screen_combo),
            (self.tr("Audience screen"), self.audience_combo),
            ("", self.cursor_checkbox),
            *zip(timeout_names.values(), self.timeout_spin_boxes.values(), strict=True),
            (self.tr("PIN"), self.pin_edit),
        )

    def _list_languages(self) -> None:
        codes = _get_checked_keys(self.language_checkboxes, ())
        choices = {"": self.tr("Automatic")} | {code: LANGUAGES[code] for code in codes}
        set_combo_items(self.language_combo, choices)

    def _list_screens(self) -> None:
        """List the connected displays, and any that is configured or will be connected second."""
        names = {
            number: f"{number}: {screen.size().width()}×{screen.size().height()} {screen.name()}"
            for number, screen in enumerate(QGuiApplication.screens(), start=1)
        }
        config = self._loaded_config
        for number in sorted({2, config.screen, config.audience_screen} - {0}):
            names.setdefault(number, self.tr("{}: not connected").format(number))
        set_combo_items(self.screen_combo, {0: self.tr("Automatic")} | names)
        set_combo_items(self.audience_combo, {0: self.tr("None")} | names)

    def _prompt_logo_path(self) -> None:
        title = self.tr("Logo")
        name_filter = f"{title} (*.png *.svg *.jpg *.jpeg *.webp)"
        prompt_open_path(
            self._dialog, title, name_filter, lambda path: self.logo_edit.setText(str(path))
        )

    def _prompt_accent_colour(self) -> None:
        if not (initial_colour := QColor(self.accent_edit.text())).isValid():
            initial_colour = theme.get_colour(theme.ColourRole.Highlight)
        dialog = QColorDialog(initial_colour, self._dialog)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self.accent_edit.setText(colour.name()))
        dialog.open()


def _create_page(*rows: _Row) -> QWidget:
    grid = QGridLayout()
    set_base_spacing(grid, spacing=6)
    grid.setColumnStretch(1, 1)
    for index, (label, field) in enumerate(rows):
        label = create_label(partial(str, label)) if isinstance(label, str) else label
        grid.addWidget(label, index, 0)
        grid.addLayout(create_row(field), index, 1)
    return create_panel(create_column(grid, None, spacing=0))


def _create_line_edit(name: str, max_length: int, hint: str = "") -> QLineEdit:
    line_edit = QLineEdit(maxLength=max_length, placeholderText=hint)
    line_edit.setAccessibleName(name)
    return line_edit


def _create_seconds_spin_box(name: str) -> QDoubleSpinBox:
    spin_box = QDoubleSpinBox(minimum=MIN_SECONDS, maximum=MAX_SECONDS, decimals=1)
    spin_box.setSuffix(" " + tr("s"))
    spin_box.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
    spin_box.setAccessibleName(name)
    return spin_box


def _get_checked_keys(checkboxes: dict[str, QCheckBox], order: tuple[str, ...]) -> tuple[str, ...]:
    """Return the checked keys, with those in `order` first and in that order."""
    return tuple(key for key in dict.fromkeys([*order, *checkboxes]) if checkboxes[key].isChecked())
