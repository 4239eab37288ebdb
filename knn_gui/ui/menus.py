"""The main window's menu bar and About dialog."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QMessageBox, QWidget

from knn_gui import __version__
from knn_gui.errors import describe_error
from knn_gui.system.paths import RESOURCE_DIRECTORY
from knn_gui.ui import theme
from knn_gui.ui.formatting import translate_message
from knn_gui.ui.manual_window import ManualWindow
from knn_gui.ui.translation import LANGUAGES, bind_translation, get_current_language, set_language
from knn_gui.ui.widgets.basic_controls import TextProvider, create_action

BUNDLED_PARTS_PATH = RESOURCE_DIRECTORY / "bundled-parts.txt"
"""Lists the third-party components of a bundle. It does not exist in a source installation."""


class Menus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        settings: QSettings,
        file_groups: Sequence[Sequence[QAction]],
        edit_groups: Sequence[Sequence[QAction]],
        view_actions: Sequence[QAction],
    ) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        menu_bar, make_action = window.menuBar(), partial(create_action, window)
        quit_action = make_action(
            lambda: self.tr("Quit"), window.close, QKeySequence.StandardKey.Quit, "Ctrl+Q"
        )
        file_menu = _add_menu(menu_bar, lambda: self.tr("&File"))
        for group in file_groups:
            file_menu.addActions(group)
            file_menu.addSeparator()
        file_menu.addAction(quit_action)
        self.edit_menu = _add_menu(menu_bar, lambda: self.tr("&Edit"))
        for group in edit_groups:
            self.edit_menu.addActions(group)
            self.edit_menu.addSeparator()

        view_menu = _add_menu(menu_bar, lambda: self.tr("&View"))
        view_menu.addActions(view_actions)
        view_menu.addSeparator()
        themes = {
            "": lambda: self.tr("As the system"),
            "light": lambda: self.tr("Light"),
            "dark": lambda: self.tr("Dark"),
        }
        theme_menu = _add_menu(view_menu, lambda: self.tr("Theme"))
        _add_exclusive_actions(
            theme_menu, themes, str(settings.value("theme", "")), self._on_theme_selected
        )
        languages = {code: partial(str, name) for code, name in LANGUAGES.items()}
        language_menu = _add_menu(view_menu, lambda: self.tr("Language"))
        _add_exclusive_actions(
            language_menu, languages, get_current_language(), self._on_language_selected
        )

        help_keys = QKeySequence.StandardKey.HelpContents, "F1"
        manual_action = make_action(lambda: self.tr("Manual"), self.show_manual, *help_keys)
        about_action = make_action(lambda: self.tr("About Nearest Digit"), self.show_about)
        _add_menu(menu_bar, lambda: self.tr("&Help")).addActions([manual_action, about_action])

    def show_manual(self) -> None:
        if not (manual := self._window.findChild(ManualWindow)):
            manual = ManualWindow(self._window)
        manual.show()
        manual.activateWindow()

    def show_about(self) -> None:
        AboutDialog(self._window).open()

    def _on_theme_selected(self, name: str) -> None:
        self._settings.setValue("theme", name)
        theme.apply_theme(name)

    def _on_language_selected(self, code: str) -> None:
        self._settings.setValue("language", code)
        set_language(code)


def _add_menu(parent: QMenu | QMenuBar, title: TextProvider) -> QMenu:
    menu = QMenu(parent)
    parent.addMenu(menu)
    bind_translation(parent, lambda: menu.setTitle(title()))
    return menu


def _add_exclusive_actions(
    menu: QMenu,
    choices: Mapping[str, TextProvider],
    checked_key: str,
    on_selected: Callable[[str], None],
) -> None:
    group = QActionGroup(menu)
    for key, text in choices.items():
        action = group.addAction(create_action(menu, text, partial(on_selected, key)))
        action.setCheckable(True)
        action.setChecked(key == checked_key)


def _read_bundled_parts() -> str:
    """Return the list of bundled components, why it cannot be read, or "" outside a bundle."""
    try:
        return BUNDLED_PARTS_PATH.read_text("utf-8")
    except FileNotFoundError:
        return ""
    except OSError as error:
        return f"{BUNDLED_PARTS_PATH}: {translate_message(describe_error(error))}"


class AboutDialog(QMessageBox):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        paragraphs = [
            f"Nearest Digit {__version__}",
            self.tr("Reads a digit by finding the most similar example. MIT licence."),
            self.tr(
                "The handwriting is the MNIST database, by Yann LeCun, Corinna Cortes and"
                " Christopher J. C. Burges, from NIST data, under CC BY-SA 3.0."
            ),
            self.tr(
                "Examples marked “generated” were made by a program, and the translations"
                " by a language model."
            ),
            self.tr(
                "It uses Qt and PySide6, © The Qt Company and others, under the GNU LGPL 3.0,"
                " and TensorFlow, under the Apache License 2.0."
            ),
        ]
        if bundled_parts := _read_bundled_parts():
            paragraphs.append(
                self.tr(
                    "The details name every bundled part. Their licences are in the folder {}."
                ).format(Path(sys.executable).with_name("licences"))
            )
            self.setDetailedText(bundled_parts)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("About Nearest Digit"))
        self.setIconPixmap(window.windowIcon().pixmap(64))
        self.setText("\n\n".join(paragraphs))
        self.setStandardButtons(QMessageBox.StandardButton.Ok)
