import sqlite3
from contextlib import closing

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog

from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.storage.store import ExampleStore
from knn_gui.worker.protocol import RpcFailure

from helpers import DIGIT_STROKES, LETTER_M
from symbols import HEART, STAR
from ui_driver import (
    choose_file,
    click_widget,
    draw_strokes,
    find_clipped_texts,
    press_keys,
    wait_for_answer,
    wait_until,
)


def select_collection(window, text):
    wait_until(lambda: window.collection_picker.findText(text) >= 0)
    window.collection_picker.activated.emit(window.collection_picker.findText(text))


def test_new_collection_recognizes_its_examples_and_escapes_their_labels(window):
    select_collection(window, "New collection…")
    dialog = window.findChild(QInputDialog)
    dialog.accept()
    window.activateWindow()
    wait_until(window.isActiveWindow)
    for strokes, name in [(STAR, "star"), (HEART, "<b>a & b")]:
        draw_strokes(window.draw_page.canvas, strokes)
        QTest.keyClicks(window.focusWidget(), name)
        press_keys(window, "Return")
        wait_until(lambda: not window.session.drawing_model.content)
    draw_strokes(window.draw_page.canvas, [stroke * (1, 0.85) for stroke in HEART])
    assert wait_for_answer(window) == "<b>a & b"
    assert window.collection_picker.currentText() == "Collection 1"
    assert window.draw_page.results_panel.answer_label.textFormat() == Qt.TextFormat.PlainText
    assert "&lt;b&gt;" in window.draw_page.results_panel.neighbour_grid.tiles[0].toolTip()
    assert find_clipped_texts(window) == []

    click_widget(window.page_tabs.buttons["browse"])
    page = window.browse_page
    wait_until(lambda: page.embedding_view.renderer and page.detail_panel.example)
    assert len(page.filtered_ranking) == 2
    assert list(page.embedding_view.renderer.label_centres) == ["<b>a & b", "star"]
    select_collection(window, "Digits")
    wait_until(lambda: len(page.filtered_ranking) > 60_000)
    assert page.neighbour_card.label_filter.count() == 11


@pytest.mark.parametrize(("strokes", "is_kept"), [(DIGIT_STROKES[3], False), (LETTER_M, True)])
def test_new_collection_keeps_the_drawing_only_if_it_was_unknown(window, strokes, is_kept):
    draw_strokes(window.draw_page.canvas, strokes)
    wait_for_answer(window)
    select_collection(window, "New collection…")
    window.findChild(QInputDialog).accept()
    assert bool(window.session.drawing_model.content) == is_kept


def test_imported_collection_is_embedded_and_evaluated(window):
    mnist, names = built_in.load_collection("mnist"), {0: "ring", 1: "stick", 4: "chair"}
    examples = [example for example in map(mnist.get_example, range(500)) if example.label in names]
    ExampleStore().import_records(
        [ExampleRecord(names[example.label], example.image) for example in examples], "things"
    )
    window.collection_model.examples_changed.emit()
    select_collection(window, "things")
    window.show_page("browse")
    renderer = wait_until(lambda: window.browse_page.embedding_view.renderer)
    listed_examples = list(
        map(window.browse_page.filtered_ranking.get_example, range(len(examples)))
    )
    points = np.array(list(map(renderer.get_point, listed_examples)))
    nearest = np.abs(points[:, None] - points).sum(axis=2).argsort()[:, 1]
    labels = np.array([example.label for example in listed_examples])
    assert np.mean(labels == labels[nearest]) > 0.95

    window.show_page("accuracy")
    click_widget(window.accuracy_page.run_button)
    wait_until(window.accuracy_page.run_button.isEnabled)
    result = window.accuracy_page.current_result
    assert window.accuracy_page.confusion_matrix.labels == ("chair", "ring", "stick")
    assert result.evaluation.total + result.learning_curves["shape"][-1][0] == len(examples)
    assert result.evaluation.accuracy > 0.9


def test_user_example_is_projected_near_its_class_in_the_built_in_embedding(window):
    ExampleStore().add_example(ExampleRecord(6, rasterize_strokes(DIGIT_STROKES[6])))
    window.show_page("browse")
    renderer = wait_until(lambda: window.browse_page.embedding_view.renderer)
    (point,) = renderer.user_example_points
    centres = renderer.label_centres
    assert min(centres, key=lambda label: np.abs(centres[label][0] - point).sum()) == 6


def test_failed_embedding_request_is_retried_when_the_page_is_next_shown(window):
    window.show_page("browse")
    request_handle = window.browse_page.embedding_card.request_handle
    request_handle.cancel()
    request_handle.deliver_reply(RpcFailure("The search stopped unexpectedly"))
    assert window.browse_page.embedding_view.renderer is None
    for page in ("draw", "browse"):
        window.show_page(page)
    assert wait_until(lambda: window.browse_page.embedding_view.renderer)


def test_deletion_before_startup_can_be_undone(open_main, supervisor):
    ExampleStore().import_records([ExampleRecord(6, rasterize_strokes(DIGIT_STROKES[6]))])
    ExampleStore().remove_examples("mine", [1])
    window = open_main(supervisor)
    wait_until(window.history.undo_action.isEnabled)
    window.history.undo_action.trigger()
    wait_until(lambda: "the deletion of 1" in window.toast.message_label.text())
    assert len(ExampleStore().read_records()) == 1


@pytest.fixture
def corrupt_second_example():
    records = [ExampleRecord(label, rasterize_strokes(DIGIT_STROKES[label])) for label in range(4)]
    ExampleStore().import_records(records)
    with closing(sqlite3.connect(ExampleStore().path)) as db, db:
        db.execute("UPDATE examples SET image = x'00' WHERE id = 2")


def test_export_names_the_example_that_it_left_out(corrupt_second_example, window, tmp_path):
    window.session.warning_posted.connect((warnings := []).append)
    window.import_export.prompt_export()
    choose_file(window, tmp_path / "out.jsonl")
    assert "number 2" in wait_until(lambda: warnings)[0]
    assert len((tmp_path / "out.jsonl").read_text().splitlines()) == 3


def test_audit_names_the_example_that_it_left_out(corrupt_second_example, window):
    window.session.warning_posted.connect((warnings := []).append)
    window.show_page("browse")
    window.session.set_options(collections=("mine",))
    window.browse_page.show_view("audit")
    assert "number 2" in wait_until(lambda: warnings, timeout_seconds=20)[0]
