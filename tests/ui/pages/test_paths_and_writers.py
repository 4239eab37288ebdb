import json
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog, QInputDialog

from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.storage.store import ExampleStore
from knn_gui.ui.widgets.embedding_path import find_label_flips

from helpers import DIGIT_STROKES
from ui_driver import choose_file, click_widget, draw_strokes, press_keys, wait_until

SLANTS = {"Ann": 0.0, "<b>Bo": 0.05, "Cy": 0.6}
"""Each writer shears the same digits by this factor."""


def open_view(window, collection, view):
    window.session.set_options(collections=(collection,))
    window.show_page("browse")
    wait_until(lambda: len(window.browse_page.filtered_ranking))
    click_widget(window.browse_page.query_bar.view_tabs.buttons[view])
    return window.browse_page


def write_writer_file(path, slants):
    records = [
        {
            "label": digit,
            "writer": writer,
            "strokes": [
                (stroke @ [[1, 0], [slant, 1]]).tolist() for stroke in DIGIT_STROKES[digit]
            ],
        }
        for writer, slant in slants.items()
        for digit in (2, 3, 7)
    ]
    path.write_text("\n".join(map(json.dumps, records)))
    return path


def test_path_leads_from_the_drawing_to_a_label_and_between_two_examples(window, tmp_path):
    mnist = built_in.load_collection("mnist")
    examples = map(mnist.get_example, range(100))
    ExampleStore().import_records([ExampleRecord(e.label, e.image) for e in examples], "own")
    page = open_view(window, "own", "neighbours")
    panel = page.path_panel
    draw_strokes(page.query_panel.canvas, DIGIT_STROKES[0])
    click_widget(page.query_bar.view_tabs.buttons["path"])
    wait_until(lambda: panel.path)
    panel.end_combo.setCurrentIndex(panel.end_combo.findData(1))
    panel.end_combo.activated.emit(panel.end_combo.currentIndex())
    path = wait_until(lambda: panel.path)
    np.testing.assert_array_equal(path[0].image, window.session.selected_digit.image)
    assert (path[0].label, path[-1].label, panel.play_button.text()) == (0, 1, "Pause")
    wait_until(lambda: panel.strip.current_item_index)
    click_widget(panel.play_button)
    press_keys(window, "End")
    np.testing.assert_array_equal(panel.step_slot.tile.pixels, path[-1].image)

    for field, text in [(page.query_bar.number_field, "5"), (panel.number_field, "42")]:
        field.setFocus()
        field.setText(text)
        press_keys(window, "Return")
    wait_until(lambda: panel.path and (panel.path[0].index, panel.path[-1].index) == (5, 42))
    press_keys(window, "Ctrl+S")
    choose_file(window, tmp_path / "path.svg")
    root = ElementTree.parse(tmp_path / "path.svg").getroot()
    flip_count = len(find_label_flips(panel.path))
    assert panel.heading_label.text() in root.itertext()
    assert panel.heading_label.text().count("→") == flip_count > 0


def test_writers_are_ranked_paired_and_listed(window, tmp_path):
    window.session.set_options(collections=("class",), matcher="pixels")
    window.import_export.import_dataset(write_writer_file(tmp_path / "a.jsonl", SLANTS))
    page = open_view(window, "class", "writers")
    panel = page.writers_panel
    wait_until(lambda: panel.graph.ring)
    assert panel.writers == ["<b>Bo", "Ann", "Cy"]
    assert panel.graph_caption.text() == "<b>Bo writes most like Ann."

    draw_strokes(page.query_panel.canvas, [s @ [[1, 0], [0.6, 1]] for s in DIGIT_STROKES[3]])
    assert wait_until(panel.answer_label.text) == panel.current_writer == "Cy"
    click_widget(panel.show_all_button)
    ranking = page.filtered_ranking
    assert [ranking.get_example(index).writer for index in range(len(ranking))] == ["Cy"] * 3
    click_widget(page.neighbour_card.clear_writer_button)
    assert len(page.filtered_ranking) == 9


@pytest.mark.parametrize(("typed_name", "expected"), [(" Dee ", "Dee"), ("", "Ann")])
def test_import_asks_for_a_writer_and_export_offers_each_format(
    window, tmp_path, typed_name, expected
):
    window.session.set_options(collections=("class",))
    window.import_export.prompt_import(is_directory=False)
    choose_file(window, write_writer_file(tmp_path / "a.jsonl", {"Ann": 0}))
    prompt = window.findChild(QInputDialog)
    prompt.setTextValue(typed_name)
    prompt.accept()
    wait_until(lambda: "added" in window.toast.message_label.text())

    window.import_export.prompt_export()
    (dialog,) = [dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible()]
    assert {"JSONL (*.jsonl)", "CSV (*.csv)", "NPZ (*.npz)"} <= set(dialog.nameFilters())
    dialog.filterSelected.emit("CSV (*.csv)")
    choose_file(window, tmp_path / "exported")
    wait_until((tmp_path / "exported.csv").exists)
    assert (tmp_path / "exported.csv").read_text("utf-8-sig").count(expected) == 3
