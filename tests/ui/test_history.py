"""Undo, redo and purge of the store's journal from the main window."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QMessageBox

from knn_gui.core.samples import ExampleRecord
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.storage.store import ExampleStore

from helpers import DIGIT_STROKES, write_stroke_file
from ui_driver import click_widget, press_keys, wait_for_queries, wait_until


def make_records(*labels):
    return [ExampleRecord(label, rasterize_strokes(DIGIT_STROKES[label])) for label in labels]


def read_labels():
    return [record.label for record in ExampleStore().read_records("own")]


def wait_for_toast(window, text):
    wait_until(lambda: text in window.toast.message_label.text())


@pytest.fixture
def browse_page(window):
    """The Browse page, after Delete has removed the 1 from the examples 1, 2 and 3."""
    ExampleStore().import_records(make_records(1, 2, 3), "own")
    window.session.set_options(collections=("own",))
    window.show_page("browse")
    wait_until(lambda: window.browse_page.detail_panel.example)
    press_keys(window, "Del")
    wait_until(window.browse_page.detail_panel.undo_action.isEnabled)
    wait_until(lambda: len(window.browse_page.filtered_ranking) == 2)
    return window.browse_page


def test_undo_in_browse_reverses_its_deletion_and_no_later_import(window, browse_page, tmp_path):
    window.import_export.import_dataset(write_stroke_file(tmp_path / "a.jsonl", [4, 5]))
    wait_for_toast(window, "added: 2")
    ExampleStore().import_records(make_records(6), "own")
    press_keys(window, "Ctrl+Z")
    wait_for_toast(window, "Undone: the deletion of 1")
    assert read_labels() == [1, 2, 3, 4, 5, 6]
    wait_until(lambda: not browse_page.detail_panel.undo_action.isEnabled())
    press_keys(window, "Ctrl+Shift+Z")
    wait_for_toast(window, "Redone: the deletion of 1")
    assert read_labels() == [2, 3, 4, 5, 6]


def test_an_undo_pressed_before_a_deletion_is_saved_reverses_that_deletion(window, browse_page):
    browse_page.detail_panel.delete_action.trigger()
    browse_page.detail_panel.undo_action.trigger()
    wait_for_toast(window, "Undone")
    assert read_labels() == [2, 3]


def test_the_undo_offered_after_an_import_keeps_a_later_change_by_another_process(window, tmp_path):
    window.session.set_options(collections=("own",))
    window.import_export.import_dataset(write_stroke_file(tmp_path / "a.jsonl", [4, 5]))
    wait_for_toast(window, "added: 2")
    ExampleStore().import_records(make_records(6), "own")
    click_widget(window.toast.action_button)
    wait_for_toast(window, "Undone: the import of 2")
    assert read_labels() == [6]
    click_widget(window.toast.action_button)
    wait_for_toast(window, "Redone: the import of 2")
    assert read_labels() == [4, 5, 6]


def test_the_file_menu_undoes_the_change_that_it_names(window):
    ExampleStore().import_records(make_records(1, 2), "own")
    wait_until(lambda: window.history.undo_action.text() == "Undo the import of 2 into “own”")
    ExampleStore().import_records(make_records(3), "own")
    window.history.undo_action.trigger()
    wait_until(lambda: window.history.redo_action.text() == "Redo the import of 2 into “own”")
    assert read_labels() == [3]
    window.history.redo_action.trigger()
    wait_until(lambda: read_labels() == [1, 2, 3])


def test_another_process_collection_appears_once_its_lock_is_released(window):
    ExampleStore().import_records(make_records(1), "own")
    wait_until(lambda: window.collection_picker.findText("own") >= 0)
    ExampleStore().import_records(make_records(2), "second")
    with closing(sqlite3.connect(ExampleStore().path)) as importer:
        importer.execute("BEGIN EXCLUSIVE")
        notifications = []
        window.collection_model.changed_externally.connect(lambda: notifications.append(True))
        wait_until(lambda: notifications)
        wait_for_queries(window)
        assert window.collection_picker.findText("second") < 0
    wait_until(lambda: window.collection_picker.findText("second") >= 0)


def test_erasing_the_history_needs_confirmation(window, browse_page):
    def reply_to_dialog(text):
        window.history.purge_action.trigger()
        (dialog,) = [box for box in window.findChildren(QMessageBox) if box.isVisible()]
        click_widget(next(button for button in dialog.buttons() if button.text() == text))

    image = rasterize_strokes(DIGIT_STROKES[1]).tobytes()
    reply_to_dialog("Cancel")
    assert image in ExampleStore().path.read_bytes()
    reply_to_dialog("Erase")
    wait_for_toast(window, "was erased")
    undo_actions = window.history.undo_action, browse_page.detail_panel.undo_action
    wait_until(lambda: not any(action.isEnabled() for action in undo_actions))
    assert (image in ExampleStore().path.read_bytes(), read_labels()) == (False, [2, 3])
