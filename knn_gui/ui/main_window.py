"""The main window: a header, three pages and a status line."""

import logging
from dataclasses import replace
from functools import cached_property, partial
from itertools import count, pairwise
from typing import override

from PySide6.QtCore import QByteArray, QSettings, QSize, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from knn_gui.analysis.evaluation import Experiment
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS, validate_collection_name
from knn_gui.core.examples import Example
from knn_gui.core.matcher_names import MATCHERS
from knn_gui.core.options import Perturbation
from knn_gui.errors import InputError
from knn_gui.service.api import ServiceApi
from knn_gui.storage import saved_drawing
from knn_gui.system import paths
from knn_gui.ui.exhibit.config import EventConfig
from knn_gui.ui.exhibit.exhibit_window import ExhibitWindow
from knn_gui.ui.exhibit.setup_dialog import SetupDialog
from knn_gui.ui.formatting import describe_matcher, format_matcher, translate_message
from knn_gui.ui.history_actions import HistoryActions
from knn_gui.ui.import_export import ImportExportController
from knn_gui.ui.menus import Menus
from knn_gui.ui.models.collection_model import CollectionModel
from knn_gui.ui.models.navigator import DRAWING_QUERY
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.accuracy.accuracy_page import AccuracyPage
from knn_gui.ui.pages.browse.browse_page import BrowsePage
from knn_gui.ui.pages.draw.draw_page import DrawPage
from knn_gui.ui.rpc.supervisor import RequestHandle
from knn_gui.ui.status_line import StatusLine
from knn_gui.ui.translation import get_current_language, set_language
from knn_gui.ui.widgets.basic_controls import (
    create_action,
    create_button,
    create_label,
    set_accessible_name,
)
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_row
from knn_gui.ui.widgets.scaled_window import ScaledWindow
from knn_gui.ui.widgets.selection_controls import CollectionPicker, SegmentedControl, prompt_text
from knn_gui.ui.widgets.toast import Toast

_PREFETCH_IDLE_DELAY_MS = 1500
"""How long the pen must be idle before the built-in examples are prefetched."""


class MainWindow(ScaledWindow):
    def __init__(self, session: Session, settings: QSettings) -> None:
        super().__init__()
        self.session, self.settings = session, settings
        model = self.collection_model = CollectionModel(session, self)
        self.exhibit: ExhibitWindow | None = None
        self._store_warning: str | None = None
        self._pages = QStackedWidget()
        self.toast, self.status_line = Toast(self._pages), StatusLine(session)
        self.import_export = ImportExportController(self, session, model, self.toast)
        self.history = HistoryActions(self, model, self.toast)
        header = self._create_header()
        self.draw_page = DrawPage(session, model)
        body = create_column(header, (self._pages, 1), self.status_line, spacing=10, margin=14)
        self.setCentralWidget(create_panel(body))
        self.menus = self._create_menus()
        self.show_page("draw")

        session.warning_posted.connect(self.toast.show_message)
        for action in (self.draw_page.editor.open_action, self.draw_page.round_action):
            action.triggered.connect(lambda: self.show_page("draw"))
        self.draw_page.results_panel.explore_requested.connect(self._explore_from_drawing)
        for signal in (model.examples_changed, model.changed_externally):
            signal.connect(session.refresh_reading)
        for signal in (model.summary_changed, session.options_changed):
            signal.connect(self._update_collection_picker)
        self._update_collection_picker()
        session.reading_changed.connect(self._report_store_warning)
        for signal in (session.drawing_model.content_replaced, self.draw_page.canvas.pressed):
            signal.connect(self._dismiss_input_warning)
        session.supervisor.status_changed.connect(self._report_startup_error)
        session.options_changed.connect(
            lambda: self.matcher_selector.set_current_key(session.options.matcher)
        )

        # Transferring the examples from the worker takes 0.5 s, so do it once, when idle.
        self._prefetch_timer = QTimer(self, singleShot=True, interval=_PREFETCH_IDLE_DELAY_MS)
        self._prefetch_timer.timeout.connect(self._prefetch_examples)
        session.drawing_model.stroke_ended.connect(self._prefetch_timer.start)
        session.supervisor.status_changed.connect(self._prefetch_timer.start)

        self.setWindowTitle("Nearest Digit")
        self.setMinimumSize(1024, 640)
        geometry = settings.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            self.resize(self.screen().availableSize().boundedTo(QSize(1280, 830)))
        self.update_style()
        self.draw_page.canvas.setFocus()
        self._restore_drawing()

    # These pages are created lazily, to shorten start-up.

    @cached_property
    def browse_page(self) -> BrowsePage:
        return BrowsePage(self.session, self.collection_model)

    @cached_property
    def accuracy_page(self) -> AccuracyPage:
        page = AccuracyPage(self.session)
        page.explore_requested.connect(self._explore_misclassification)
        self.collection_model.purged.connect(page.remove_private_runs)
        return page

    @override
    def compute_scale(self) -> float:
        """Return 0.9 for a small window, or else its size relative to 1280×780 in steps of 0.25."""
        size_ratio = min(self.width() / 1280, self.height() / 780)
        return 0.9 if size_ratio < 0.95 else max(int(size_ratio * 4) / 4, 1)

    def show_page(self, name: str) -> None:
        """Switch to the page `name`: "draw", "browse" or "accuracy"."""
        page: DrawPage | BrowsePage | AccuracyPage = getattr(self, f"{name}_page")
        if is_new := self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
            self.update_style()
        if page is not self._pages.currentWidget():
            self.session.set_perturbation(Perturbation())
            self._pages.setCurrentWidget(page)
            self.toast.hide_unless_actionable()
        if is_new and not self.page_tabs.isAncestorOf(self.focusWidget()):
            # A focus proxy would make Tab skip the widgets that precede this one.
            page.initial_focus_widget.setFocus()
        self.page_tabs.set_current_key(name)
        # Otherwise the Edit menu's shortcuts would act on the hidden canvas.
        self.menus.edit_menu.menuAction().setEnabled(page is self.draw_page)

    def open_setup_dialog(self) -> None:
        dialog = SetupDialog(self)
        dialog.config_accepted.connect(self.open_exhibit)
        self.update_style()
        dialog.open()

    def open_exhibit(self, config: EventConfig) -> None:
        """Hide this window and run the exhibit, with the same worker, until it exits."""
        language = get_current_language()
        default_language = language if language in config.languages else config.languages[0]
        options = replace(self.session.options, collections=BUILT_IN_COLLECTIONS)
        session = Session(self.session.supervisor, options)
        exhibit = self.exhibit = ExhibitWindow(session, config, config.language or default_language)
        # Destroy the session with the exhibit, so that no late reply reaches a deleted widget.
        session.setParent(exhibit)

        def on_exited() -> None:
            self.exhibit = None
            set_language(language)
            self.toast.show_message(exhibit.format_visit_summary())
            self.show()
            exhibit.deleteLater()

        exhibit.exited.connect(on_exited)
        exhibit.open_on_screen(self.screen())
        self.hide()

    def recover_from_error(self, error: BaseException) -> None:
        """Report an uncaught exception, or delegate to the exhibit if it is open."""
        if self.exhibit:
            self.exhibit.recover_from_error(error)
        else:
            self.toast.show_message(self.tr("Something went wrong: {}").format(repr(error)[:300]))

    @override
    def closeEvent(self, event: QCloseEvent) -> None:
        self.save_state()

    def save_state(self) -> None:
        """Save the geometry and the drawing for the next start. A picture is not saved."""
        self.settings.setValue("geometry", self.saveGeometry())
        model = self.session.drawing_model
        try:
            saved_drawing.save_drawing(paths.get_store_path(), model.strokes, model.corrections)
        except OSError as error:
            logging.getLogger(__name__).warning("The drawing was not saved: %s", error)

    def _create_header(self) -> QWidget:
        pages = {
            "draw": lambda: self.tr("Draw"),
            "browse": lambda: self.tr("Browse"),
            "accuracy": lambda: self.tr("Accuracy"),
        }
        self.page_tabs = SegmentedControl(pages, self.navigate_to_page)
        matchers = {name: partial(format_matcher, name) for name in MATCHERS}
        self.matcher_selector = SegmentedControl(
            matchers, lambda name: self.session.set_options(matcher=name)
        )
        self.matcher_selector.set_current_key(self.session.options.matcher)
        for name, button in self.matcher_selector.buttons.items():
            set_accessible_name(button, button.text, partial(describe_matcher, name))
        create_action(self, str, self._cycle_matcher, "Ctrl+M")
        self.event_button = create_button(
            lambda: self.tr("Start event mode"), self.open_setup_dialog
        )
        self.collection_picker = CollectionPicker()
        self.collection_picker.collections_selected.connect(
            lambda names: self.session.set_options(collections=names)
        )
        self.collection_picker.new_collection_requested.connect(self._prompt_new_collection)
        title = create_label(lambda: "Nearest Digit", "title")
        matcher_label = create_label(lambda: self.tr("Compare by"), "quiet")
        navigation = title, None, self.page_tabs
        search_controls = self.collection_picker, None, matcher_label, self.matcher_selector
        return create_panel(
            create_row(*navigation, (None, 6), *search_controls, (None, 2), self.event_button)
        )

    def _create_menus(self) -> Menus:
        editor, results = self.draw_page.editor, self.draw_page.results_panel
        make_action = partial(create_action, self)
        import_file = partial(self.import_export.prompt_import, is_directory=False)
        import_directory = partial(self.import_export.prompt_import, is_directory=True)
        file_actions = [
            editor.open_action,
            self.draw_page.round_action,
            make_action(lambda: self.tr("Import a labelled file…"), import_file),
            make_action(lambda: self.tr("Import a folder of pictures…"), import_directory),
            make_action(lambda: self.tr("Export your examples…"), self.import_export.prompt_export),
        ]
        history_actions = [
            self.history.undo_action,
            self.history.redo_action,
            self.history.purge_action,
        ]
        edit_groups = [
            [editor.undo_action, editor.redo_action],
            [results.copy_action, editor.paste_action, editor.delete_action, editor.clear_action],
            [editor.eraser_action, editor.crop_action, results.next_doubt_action],
            [editor.zoom_in_action, editor.zoom_out_action],
        ]
        view_actions = [
            make_action(tab.text, partial(self.navigate_to_page, page), f"Ctrl+{number}")
            for number, (page, tab) in enumerate(self.page_tabs.buttons.items(), start=1)
        ]
        view_actions.append(make_action(self.event_button.text, self.open_setup_dialog))
        return Menus(
            self, self.settings, [file_actions, history_actions], edit_groups, view_actions
        )

    def _update_collection_picker(self) -> None:
        names = self.collection_model.store_summary.collections
        self.collection_picker.set_collections(names, self.session.options.collections)

    def _prompt_new_collection(self) -> None:
        existing_names = self.collection_model.store_summary.collections
        names = (self.tr("Collection {}").format(number) for number in count(1))
        default_name = next(name for name in names if name not in existing_names)
        prompt = self.tr("A name for the new collection")
        prompt_text(self, prompt, default_name, self._select_new_collection)

    def _select_new_collection(self, name: str) -> None:
        """Select the new collection `name`. The store creates it with its first example."""
        try:
            self.session.set_options(collections=(validate_collection_name(name),))
        except InputError as error:
            self.toast.show_message(translate_message(str(error)))
        else:
            # Keep only an unrecognized drawing, which may be the new collection's first example.
            if "?" not in self.session.reading.shown:
                self.session.clear()
            self.show_page("draw")

    def _cycle_matcher(self) -> None:
        next_matcher = dict(pairwise([*MATCHERS, *MATCHERS]))
        self.session.set_options(matcher=next_matcher[self.session.options.matcher])

    def navigate_to_page(self, name: str) -> None:
        """Like `show_page`, but going from Draw to Browse makes the drawing Browse's query."""
        if (
            name == "browse"
            and self._pages.currentWidget() is self.draw_page
            and self.session.drawing_model.content
        ):
            self.browse_page.show_query(DRAWING_QUERY)
        self.show_page(name)

    def _explore_from_drawing(self, example: Example) -> None:
        self.browse_page.navigator.set_query(DRAWING_QUERY)
        self._explore_example(example)

    def _explore_misclassification(self, example: Example, experiment: Experiment) -> None:
        self.session.set_options(matcher=experiment.options.matcher)
        self._explore_example(example, experiment)

    def _explore_example(self, example: Example, experiment: Experiment | None = None) -> None:
        self.browse_page.show_query(example, experiment)
        self.show_page("browse")
        self.browse_page.gallery.setFocus()

    def _prefetch_examples(self) -> None:
        supervisor = self.session.supervisor
        if supervisor.device and not self.session.drawing_model.is_pen_down:
            self._prefetch_timer.timeout.disconnect()
            options = replace(self.session.options, collections=BUILT_IN_COLLECTIONS)
            handle = RequestHandle(supervisor, lambda _: None)
            handle.start_job(ServiceApi.compute_embedding, options)

    def _report_store_warning(self) -> None:
        if (result := self.session.result) and result.store_warning != self._store_warning:
            self._store_warning = result.store_warning
            if result.store_warning:
                self.toast.show_message(translate_message(result.store_warning))

    def _dismiss_input_warning(self) -> None:
        """Hide the toast about a picture once other content is on the canvas."""
        if self.toast.message_label.text() == self.session.input_warning:
            self.toast.hide()

    def _restore_drawing(self) -> None:
        strokes, corrections = saved_drawing.take_drawing(paths.get_store_path())
        if strokes:
            self.session.drawing_model.push_content(strokes, corrections)

    def _report_startup_error(self) -> None:
        supervisor = self.session.supervisor
        if error := supervisor.startup_error:
            text = self.tr("The search could not start. {}").format(error)
            self.toast.show_message(text, self.tr("Try again"), supervisor.retry_startup)
