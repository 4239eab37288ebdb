import time

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QInputDialog

from knn_gui.datasets import built_in
from knn_gui.storage.store import ExampleStore

from helpers import DIGIT_STROKES, LETTER_M, make_number_strokes, render_picture, write_stroke_file
from ui_driver import (
    LEFT_BUTTON,
    NO_MODIFIERS,
    choose_file,
    click_widget,
    draw_strokes,
    press_keys,
    wait_for_answer,
    wait_until,
)


@pytest.mark.parametrize("input_method", ["open", "paste", "drop"])
def test_picture_is_recognized_from_each_input_method(window, tmp_path, input_method):
    path = tmp_path / "a.png"
    render_picture(make_number_strokes("42"), (500, 300)).save(path)
    if input_method == "open":
        press_keys(window, "Ctrl+O")
        choose_file(window, path)
    elif input_method == "paste":
        QApplication.clipboard().setImage(QImage(str(path)))
        press_keys(window, "Ctrl+V")
    else:
        mime_data = QMimeData()
        mime_data.setUrls([QUrl.fromLocalFile(str(path))])
        window.draw_page.dropEvent(
            QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime_data, LEFT_BUTTON, NO_MODIFIERS)
        )
    assert wait_for_answer(window) == "42"


def test_invalid_or_blank_picture_is_reported_and_the_drawing_is_recoverable(window, tmp_path):
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[3])
    window.session.open_picture(b"hello", "<b>notes</b>.png")
    assert wait_for_answer(window) == "3"
    assert window.toast.message_label.text().startswith("<b>notes</b>.png: not a picture")
    assert window.toast.message_label.textFormat() == Qt.TextFormat.PlainText
    render_picture([]).save(tmp_path / "blank.png")
    window.session.open_picture(tmp_path / "blank.png", "blank.png")
    assert (wait_for_answer(window), window.toast.isVisible()) == ("", False)
    assert window.draw_page.results_panel.state_label.text() == "No ink was found"
    press_keys(window, "Ctrl+Z")
    assert wait_for_answer(window) == "3"


def choose_digit(button, digit):
    button.menu().actions()[digit + 1].trigger()


def test_example_is_added_relabelled_deleted_and_restored(window):
    draw_strokes(window.draw_page.canvas, LETTER_M)
    assert wait_for_answer(window) == "?"
    choose_digit(window.draw_page.add_example_button, 3)
    wait_until(lambda: wait_for_answer(window) == "3")
    assert window.draw_page.results_panel.pair.match_tile.badge_kind == "yours"
    assert ExampleStore().read_records()[0].strokes

    click_widget(window.page_tabs.buttons["browse"])
    detail_panel = window.browse_page.detail_panel

    def wait_for_example(collections, label=None):
        def is_shown():
            example = detail_panel.example
            return example and example.collection in collections and label in {None, example.label}

        wait_until(is_shown)

    wait_for_example({"mine"}, 3)
    choose_digit(detail_panel.relabel_button, 8)
    wait_for_example({"mine"}, 8)
    press_keys(window, "Del")
    wait_for_example({"mnist", "styles"})
    for label in (8, 3):
        press_keys(window, "Ctrl+Z")
        wait_for_example({"mine"}, label)
    assert len(window.session.drawing_model.strokes) == 1


def test_corrupt_store_is_reported_and_drawing_still_works(window, home):
    (home / "examples.sqlite").write_bytes(b"corrupt" * 500)
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[3])
    assert wait_for_answer(window) == "3"
    assert "cannot be read" in window.toast.message_label.text()
    choose_digit(window.draw_page.add_example_button, 3)
    wait_until(lambda: "cannot be saved" in window.toast.message_label.text())


def test_import_skips_duplicates_can_be_forced_and_is_exported(window, tmp_path):
    def wait_for_toast(text):
        wait_until(lambda: text in window.toast.message_label.text())

    window.import_export.prompt_import(is_directory=False)
    choose_file(window, write_stroke_file(tmp_path / "a.jsonl", [1, 2, 2]))
    window.findChild(QInputDialog).accept()
    wait_for_toast("added: 2. Duplicates skipped: 1")
    mnist = built_in.load_collection("mnist")
    np.savez(tmp_path / "a.npz", x_train=mnist.images[:40].mT, y_train=mnist.codes[:40])
    window.import_export.import_dataset(tmp_path / "a.npz")
    wait_for_toast("transposed")
    click_widget(window.toast.action_button)
    wait_for_toast("added: 40")
    window.import_export.prompt_export()
    choose_file(window, tmp_path / "out.jsonl")
    wait_until((tmp_path / "out.jsonl").exists)
    assert len((tmp_path / "out.jsonl").read_text().splitlines()) == 42


def test_cancelled_import_reports_whether_it_was_committed(window, tmp_path):
    mnist = built_in.load_collection("mnist")
    np.savez(tmp_path / "a.npz", x_train=mnist.images, y_train=mnist.codes)
    window.import_export.import_dataset(tmp_path / "a.npz")
    window.toast.action_button.click()
    wait_until(lambda: "Nothing was added" in window.toast.message_label.text())
    assert ExampleStore().read_records() == []

    # Wait without processing events, so that the window still offers Cancel after the commit.
    window.import_export.import_dataset(write_stroke_file(tmp_path / "a.jsonl", [1, 2]))
    deadline = time.monotonic() + 90
    while not ExampleStore().read_records():
        assert time.monotonic() < deadline, "the import was not committed"
        time.sleep(0.01)
    window.toast.action_button.click()
    wait_until(lambda: "added: 2" in window.toast.message_label.text())
