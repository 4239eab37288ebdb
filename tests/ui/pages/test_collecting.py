"""Collecting examples by keyboard: with a label that stays, and in a guided round."""

from PySide6.QtTest import QTest

from knn_gui.storage.store import ExampleStore

from helpers import DIGIT_STROKES
from symbols import HEART, STAR
from ui_driver import click_widget, draw_strokes, press_keys, wait_until


def read_saved_records(window, collection):
    wait_until(lambda: not window.session.supervisor.pending_write_count)
    return ExampleStore().read_records(collection)


def test_the_label_stays_and_the_field_keeps_the_focus(window):
    window.session.set_options(collections=("shapes",))
    drawings = [(STAR, "star"), (HEART, "heart"), (DIGIT_STROKES[0], ""), (DIGIT_STROKES[1], "bar")]
    for strokes, text in drawings:
        draw_strokes(window.draw_page.canvas, strokes)
        QTest.keyClicks(window.focusWidget(), text)
        press_keys(window, "Return")
    labels = [record.label for record in read_saved_records(window, "shapes")]
    assert labels == ["star", "heart", "heart", "bar"]
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[4])
    stroke_counts = []
    for keys in ("Backspace", "Backspace", "Ctrl+Z", "Del"):
        press_keys(window, keys)
        stroke_counts.append(len(window.session.drawing_model.strokes))
    assert stroke_counts == [2, 2, 1, 0]


def test_a_round_asks_for_each_digit_and_records_the_writer(window):
    page, panel = window.draw_page, window.draw_page.round_panel
    click_widget(page.welcome_panel.round_button)
    QTest.keyClicks(window.focusWidget(), "Ana <b>")
    press_keys(window, "Return")
    press_keys(window, "Return")
    for digit in range(10):
        assert panel.prompt_label.text() == str(digit)
        if digit in {0, 7, 9}:
            draw_strokes(page.canvas, DIGIT_STROKES[digit])
            press_keys(window, "Return")
        else:
            click_widget(panel.skip_button)
    records = read_saved_records(window, "mine")
    assert [(record.label, record.writer) for record in records] == [
        (d, "Ana <b>") for d in (0, 7, 9)
    ]
    assert (panel.writer_edit.hasFocus(), panel.writer_edit.text()) == (True, "")


def test_a_round_of_a_user_collection_offers_its_labels(window):
    window.session.set_options(collections=("shapes",))
    page, panel = window.draw_page, window.draw_page.round_panel
    for strokes, label in [(HEART, 'a, "b"'), (STAR, "star")]:
        draw_strokes(page.canvas, strokes)
        page.label_editor.label_submitted.emit(label)
    read_saved_records(window, "shapes")
    page.round_action.trigger()
    assert wait_until(panel.labels_edit.text).endswith(", star")
    panel.writer_edit.setText("Ana")
    click_widget(panel.start_button)
    assert panel.prompt_label.text() == 'a, "b"'
    window.session.set_options(collections=("other",))
    assert page.welcome_panel.isVisible()
