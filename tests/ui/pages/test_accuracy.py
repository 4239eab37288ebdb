import csv
from xml.etree import ElementTree

import numpy as np
from PIL import Image

from knn_gui.analysis.evaluation import Evaluation, Experiment, ExperimentResult
from knn_gui.storage.store import ExampleStore
from knn_gui.system import paths
from knn_gui.ui.pages.accuracy.run_store import MAX_RUN_COUNT, ExperimentRun, RunStore
from knn_gui.ui.widgets.file_dialogs import write_csv

from helpers import DIGIT_STROKES, format_stroke_record, render_picture
from ui_driver import (
    choose_file,
    click_widget,
    draw_strokes,
    press_keys,
    wait_for_answer,
    wait_until,
)


def test_tutorial_run_lists_exports_and_opens_its_misclassifications(window, open_main, tmp_path):
    click_widget(window.page_tabs.buttons["accuracy"])
    page = window.accuracy_page
    click_widget(page.form.tutorial_button)
    click_widget(page.run_button)
    wait_until(page.run_button.isEnabled)
    assert (page.accuracy_label.text(), len(page.listed_misclassifications)) == ("92.00%", 16)
    assert page.plot.curves["pixels"][-1] == (5000, 0.92)
    assert page.plot.curves["shape"][-1][1] > 0.97

    click_widget(page.save_button)
    choose_file(window, tmp_path / "a.csv")
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["source"], row["label"]) for row in rows[:2]] == [
        ("mnist-test:8", "5"),
        ("mnist-test:11", "6"),
    ]
    assert (len(rows), window.toast.isVisible()) == (16, False)

    page.axis_combo.setCurrentIndex(1)
    assert page.plot.get_legend_text("pixels") == "Pixels 92.0% (k = 1)"
    for widget, name in [(page.plot, "plot.svg"), (page.confusion_matrix, "matrix.png")]:
        window.activateWindow()
        widget.setFocus()
        wait_until(widget.hasFocus)
        press_keys(window, "Ctrl+Shift+S")
        choose_file(window, tmp_path / name)
    assert "Pixels 92.0% (k = 1)" in ElementTree.parse(tmp_path / "plot.svg").getroot().itertext()
    with Image.open(tmp_path / "matrix.png") as image:
        assert image.width >= 1600
        assert len(image.getcolors(10**6)) > 20

    matrix, gallery = page.confusion_matrix, page.misclassification_gallery
    cell = matrix.item(4, 9)
    click_widget(matrix.viewport(), matrix.visualItemRect(cell).center())
    errors = page.listed_misclassifications
    assert [(error.label, error.match.label) for error in errors] == [(4, 9)] * int(cell.text())
    click_widget(gallery.viewport(), gallery.visualRect(gallery.currentIndex()).center())
    browse_page = window.browse_page
    assert (browse_page.isVisible(), browse_page.navigator.query.label) == (True, 4)
    wait_until(lambda: browse_page.filtered_ranking.image is not None)
    assert len(browse_page.filtered_ranking) == 5000
    assert browse_page.filtered_ranking.get_example(0).key == errors[0].match.key
    click_widget(browse_page.neighbour_card.clear_scope_button)
    wait_until(lambda: len(browse_page.filtered_ranking) > 60_000)

    reopened_window = open_main(window.session.supervisor)
    reopened_window.show_page("accuracy")
    restored_page = reopened_window.accuracy_page
    assert restored_page.run_list.current_run.experiment == page.run_list.current_run.experiment
    assert restored_page.run_list.item(0).text() == page.run_list.item(0).text()
    assert restored_page.confusion_matrix.item(4, 9).text() == cell.text()
    assert restored_page.plot.get_legend_text("pixels") == "Pixels 92.0% (5,000 references)"
    restored, expected = (
        p.current_result.evaluation.misclassifications[-1] for p in (restored_page, page)
    )
    np.testing.assert_array_equal(
        [restored.image, restored.match.image], [expected.image, expected.match.image]
    )
    restored_page.remove_action.trigger()
    assert restored_page.current_result is None
    assert not list(RunStore().load_runs())


def test_runs_are_listed_and_use_the_selected_matcher(window):
    window.show_page("accuracy")
    page = window.accuracy_page
    click_widget(page.form.tutorial_button)
    assert window.matcher_selector.buttons["pixels"].isChecked()
    for matcher, k in [("pixels", 9), ("shape", 1)]:
        click_widget(window.matcher_selector.buttons[matcher])
        page.form.k_spin_box.setValue(k)
        click_widget(page.run_button)
        wait_until(page.run_button.isEnabled)
    first, second = (page.run_list.item(row).text() for row in range(page.run_list.count()))
    assert "Pixels · k = 9" in first
    assert "Shape · k = 1" in second
    page.axis_combo.setCurrentIndex(1)
    accuracy_by_k = dict(page.plot.curves["pixels"])
    page.run_list.setCurrentRow(0)
    assert (accuracy_by_k[1], f"{accuracy_by_k[9]:.2%}") == (0.92, page.accuracy_label.text())


def test_tutorial_can_be_run_and_explored_by_keyboard(window, tmp_path):
    def press_sequence(*sequence):
        for key in sequence:
            press_keys(window, key)

    press_sequence("Ctrl+3", *["Shift+Tab"] * 9, "Return", "Ctrl+R")
    page = window.accuracy_page
    assert page.summary_label.text() == "Testing…"
    wait_until(page.run_button.isEnabled)
    assert page.confusion_matrix.hasFocus()
    press_sequence(*["Down"] * 5, "End", "Tab", "Tab", "Return")
    assert window.browse_page.navigator.query.label == 4
    assert window.browse_page.gallery.hasFocus()
    press_sequence("Ctrl+M")
    wait_until(lambda: window.browse_page.filtered_ranking.image is not None)
    press_sequence("Ctrl+S")
    choose_file(window, tmp_path / "shape.png")
    assert (window.session.options.matcher, (tmp_path / "shape.png").exists()) == ("shape", True)


def test_drawing_is_recognized_during_a_run_and_the_run_can_be_cancelled(window):
    window.show_page("accuracy")
    page = window.accuracy_page
    click_widget(page.run_button)
    wait_until(lambda: page.progress_bar.maximum() > 0)
    window.show_page("draw")
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[8])
    assert (wait_for_answer(window), page.cancel_button.isEnabled()) == ("8", True)
    window.show_page("accuracy")
    click_widget(page.cancel_button)
    assert (page.run_button.isEnabled(), page.current_result) == (True, None)


def test_custom_test_set_is_evaluated_and_its_labels_are_escaped_in_csv(window, tmp_path):
    path = tmp_path / "=SUM(1).jsonl"
    path.write_text(
        format_stroke_record(DIGIT_STROKES[2], label="=SUM(1)")
        + "\n"
        + format_stroke_record(DIGIT_STROKES[3], label=3)
    )
    window.show_page("accuracy")
    page = window.accuracy_page
    page.form.test_set_button.menu().actions()[1].trigger()
    choose_file(window, path)
    page.form.references_spin_box.setValue(300)
    click_widget(page.run_button)
    wait_until(page.run_button.isEnabled)
    assert page.accuracy_label.text() == "50.00%"
    click_widget(page.save_button)
    choose_file(window, tmp_path / "a.csv")
    (row,) = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert (row["source"], row["label"]) == (f"{path}:1", "'=SUM(1)")

    def find_files_with_label():
        files = [*paths.get_cache_directory().glob("*.npz"), paths.get_settings_path()]
        return [f for f in files if f.stat().st_size < 10**6 and b"=SUM(1)" in f.read_bytes()]

    assert len(find_files_with_label()) == len(list(RunStore().load_runs())) == 1
    ExampleStore().purge_history()
    assert find_files_with_label() == list(RunStore().load_runs()) == []

    # A purge during a run also erases that run, and saving it restores no earlier one.
    page.run_button.click()
    ExampleStore().purge_history()
    wait_until(page.run_button.isEnabled)
    assert (page.run_list.count(), find_files_with_label()) == (2, [])
    window.collection_model.purge_history()
    wait_until(lambda: not page.run_list.count())


def test_a_removed_run_leaves_no_data_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KNN_GUI_CACHE", str(cache_directory := tmp_path / "cache"))
    result = ExperimentResult(Evaluation(), {}, {}, 0, 1)
    names = "removed.csv", "kept.csv"
    runs = [ExperimentRun(Experiment(path=tmp_path / name), result) for name in names]
    for run in runs:
        RunStore().save_run(run)
    RunStore().remove_run(runs[0])
    content = b"".join(path.read_bytes() for path in cache_directory.iterdir())
    assert (b"removed.csv" in content, b"kept.csv" in content) == (False, True)
    assert [run.token for run in RunStore().load_runs()] == [runs[1].token]


def test_run_store_keeps_the_latest_runs():
    results = [
        ExperimentResult(Evaluation(), {}, {}, 0, count) for count in range(MAX_RUN_COUNT + 3)
    ]
    for result in results:
        RunStore().save_run(ExperimentRun(Experiment(), result))
    counts = [run.result.reference_count for run in RunStore().load_runs()]
    assert counts == list(range(3, MAX_RUN_COUNT + 3))


def test_write_csv_escapes_formulas_but_not_negative_numbers(tmp_path):
    write_csv(tmp_path / "a.csv", [["=SUM(1).jsonl", -1]])
    assert (tmp_path / "a.csv").read_text("utf-8-sig") == "'=SUM(1).jsonl,-1\n"


def test_misclassifications_with_equal_file_names_open_their_own_images(window, tmp_path):
    for label, digit in [("1", 3), ("2", 8)]:
        (tmp_path / label).mkdir()
        render_picture(DIGIT_STROKES[digit]).save(tmp_path / label / "a.png")
    window.show_page("accuracy")
    page = window.accuracy_page
    page.form.set_test_path(tmp_path)
    page.form.references_spin_box.setValue(100)
    page.run_button.click()
    wait_until(lambda: page.listed_misclassifications)
    for index, misclassification in enumerate(page.listed_misclassifications):
        page.misclassification_gallery.item_activated.emit(index)
        np.testing.assert_array_equal(
            window.browse_page.navigator.query.image, misclassification.image
        )
    assert index == 1
    page.cancel_button.click()
