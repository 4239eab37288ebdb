"""Every write is either saved, or reported with its drawing kept."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from knn_gui.core.inputs import StrokeInput
from knn_gui.core.samples import ExampleRecord
from knn_gui.features.rasterization import rasterize_input, rasterize_strokes
from knn_gui.service.recognition_service import RecognitionService
from knn_gui.storage.store import ExampleStore
from knn_gui.ui.quit_guard import QuitGuard
from knn_gui.ui.rpc.supervisor import RequestHandle

from helpers import DIGIT_STROKES
from symbols import HEART, STAR
from ui_driver import (
    click_widget,
    draw_strokes,
    find_clipped_texts,
    press_keys,
    run_event_loop,
    wait_for_answer,
    wait_for_queries,
    wait_until,
)
from worker_calls import wait_for_file


@pytest.fixture
def window(window):
    window.session.set_options(collections=("shapes",))
    QuitGuard(window, window.session, window.draw_page.writer)
    return window


@pytest.fixture
def write_gate(window, supervisor, tmp_path):
    """Blocks writes until the returned path is created."""
    path = tmp_path / "write-gate"
    RequestHandle(supervisor, lambda _: None).submit_write(wait_for_file, path)
    yield path
    path.touch()
    wait_for_writes(supervisor)


def wait_for_writes(supervisor):
    wait_until(lambda: not supervisor.pending_write_count)


def enter_label(window, label):
    """Submit `label`, and return the 28×28 image of the drawing that was on the canvas."""
    image = rasterize_input(StrokeInput(window.session.drawing_model.strokes))
    window.draw_page.label_editor.line_edit.setFocus()
    QTest.keyClicks(window.draw_page.label_editor.line_edit, label)
    press_keys(window, "Return")
    return image


def add_example(window, strokes, label):
    draw_strokes(window.draw_page.canvas, strokes)
    return enter_label(window, label)


def get_stored_labels(collection="shapes"):
    return [record.label for record in ExampleStore().read_records(collection)]


def test_examples_added_during_a_pending_write_are_neither_merged_nor_lost(
    window, supervisor, write_gate
):
    images = [add_example(window, STAR, "star"), add_example(window, HEART, "heart")]
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[7])
    field = window.draw_page.label_editor.line_edit
    field.setFocus()
    QTest.keyClicks(field, "sev")
    write_gate.touch()
    wait_for_writes(supervisor)
    records = ExampleStore().read_records("shapes")
    assert [record.label for record in records] == ["star", "heart"]
    np.testing.assert_array_equal([record.image for record in records], images)
    assert len(window.session.drawing_model.strokes) == len(DIGIT_STROKES[7])
    assert (field.text(), field.hasFocus()) == ("sev", True)


def test_a_completed_label_stays_selected_in_the_field(window, supervisor):
    add_example(window, STAR, "star")
    wait_for_writes(supervisor)
    draw_strokes(window.draw_page.canvas, HEART)
    wait_for_answer(window)
    field = window.draw_page.label_editor.line_edit
    field.setFocus()
    QTest.keyClicks(field, "s")
    for keys in ("Down", "Return"):
        QTest.keySequence(field.completer().popup(), keys)
    wait_for_writes(supervisor)
    assert (get_stored_labels(), field.selectedText()) == (["star", "star"], "star")


def test_writes_on_one_handle_are_neither_replaced_nor_cancelled(supervisor, write_gate):
    replies = []
    handle = RequestHandle(supervisor, replies.append)
    for digit in (1, 2, 3):
        handle.submit_write(
            RecognitionService.add_example,
            ExampleRecord(digit, rasterize_strokes(DIGIT_STROKES[digit])),
        )
    handle.cancel()
    write_gate.touch()
    wait_until(lambda: not handle.is_busy)
    assert (get_stored_labels("mine"), len(replies)) == ([1, 2, 3], 3)


def test_a_failed_write_keeps_its_drawing_and_does_not_alter_the_next(window, supervisor, home):
    (store_path := home / "examples.sqlite").write_bytes(b"corrupt" * 500)
    image = add_example(window, STAR, "star")
    draw_strokes(window.draw_page.canvas, HEART)
    banner = window.draw_page.unsaved_banner
    wait_until(banner.isVisible)
    assert (banner.message_label.text(), find_clipped_texts(window)) == (
        "Drawings not saved: star",
        [],
    )
    store_path.unlink()
    click_widget(banner.retry_button)
    wait_for_writes(supervisor)
    np.testing.assert_array_equal(
        [record.image for record in ExampleStore().read_records("shapes")], [image]
    )
    assert (banner.isVisible(), len(window.session.drawing_model.strokes)) == (False, len(HEART))


def test_a_write_that_waits_for_a_lock_neither_times_out_nor_blocks_queries(
    window, supervisor, monkeypatch
):
    ExampleStore().add_example(ExampleRecord("heart", rasterize_strokes(HEART)), "shapes")
    window.collection_model.examples_changed.emit()
    draw_strokes(window.draw_page.canvas, STAR)
    wait_for_answer(window)
    wait_for_queries(window)
    process = supervisor.process
    with closing(sqlite3.connect(ExampleStore().path, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        with monkeypatch.context() as patch:
            patch.setattr("knn_gui.ui.rpc.supervisor.QUERY_TIMEOUT_MS", 0)
            enter_label(window, "star")
            run_event_loop(20)
        window.session.drawing_model.push_content(tuple(HEART))
        assert (wait_for_answer(window), supervisor.pending_write_count) == ("heart", 1)
    wait_for_writes(supervisor)
    assert (get_stored_labels(), supervisor.process) == (["heart", "star"], process)


def test_closing_waits_for_pending_writes(window, write_gate):
    add_example(window, STAR, "star")
    assert (window.close(), window.isVisible()) == (False, True)
    write_gate.touch()
    wait_until(window.isHidden)
    assert get_stored_labels() == ["star"]


def test_a_write_that_fails_while_closing_keeps_the_window_open(window, home, write_gate):
    (home / "examples.sqlite").write_bytes(b"corrupt" * 500)
    add_example(window, STAR, "star")
    window.close()
    write_gate.touch()
    wait_until(window.draw_page.unsaved_banner.isVisible)
    assert window.isVisible()
    assert "cannot be saved" in window.toast.message_label.text()
    assert not window.close()
    window.findChild(QMessageBox).defaultButton().click()
    assert window.isVisible()
    window.draw_page.unsaved_banner.discard_button.click()
    assert window.close()


def test_closing_during_an_import_needs_confirmation(window, supervisor, query_gate, tmp_path):
    with query_gate():
        window.import_export.import_dataset(tmp_path / "missing.jsonl")
        assert not window.close()
        window.findChild(QMessageBox).defaultButton().click()
    wait_until(lambda: not supervisor.has_pending_call(RecognitionService.import_set))
    assert window.close()
