import csv
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageQt
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from knn_gui.datasets import built_in
from knn_gui.ui import theme
from knn_gui.ui.widgets.embedding_renderer import THUMBNAIL_MIN_ZOOM

from helpers import DIGIT_STROKES
from ui_driver import (
    LEFT_BUTTON,
    choose_file,
    click_widget,
    draw_strokes,
    press_keys,
    send_mouse_event,
    wait_for_answer,
    wait_for_queries,
    wait_until,
)


def wait_for_ranking(window):
    wait_until(lambda: len(window.browse_page.navigator.ranking))
    wait_for_queries(window)
    return window.browse_page.filtered_ranking


@pytest.fixture
def page(window):
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[4])
    wait_for_answer(window)
    click_widget(window.page_tabs.buttons["browse"])
    wait_for_ranking(window)
    return window.browse_page


def test_gallery_lists_the_whole_collection_without_a_query(window):
    press_keys(window, "Ctrl+2")
    ranking = wait_for_ranking(window)
    assert len(ranking) == 60_000 + len(built_in.load_collection("styles"))
    assert ranking.get_example(5).key == ("mnist", 5)


def test_history_navigation_preserves_the_drawing(window, page):
    expected_keys = [match.key for match in window.session.selected_digit.neighbours]
    assert [page.filtered_ranking.get_example(index).key for index in range(16)] == expected_keys
    assert (np.diff(page.filtered_ranking.distances[page.filtered_ranking.positions]) >= 0).all()
    page.gallery.setFocus()
    for keys in ["Right", "Return"]:
        press_keys(window, keys)
    assert page.navigator.query.key == expected_keys[1]
    assert wait_for_ranking(window).get_example(0).key != expected_keys[1]
    press_keys(window, "Del")
    press_keys(window, "Alt+Left")
    assert wait_for_ranking(window).get_example(0).key == expected_keys[0]
    press_keys(window, "Alt+Right")
    assert page.navigator.query.key == expected_keys[1]
    click_widget(window.page_tabs.buttons["draw"])
    assert wait_for_answer(window) == "4"


def test_double_clicking_a_neighbour_of_the_drawing_explores_it(window):
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[4])
    wait_for_answer(window)
    tile = window.draw_page.results_panel.neighbour_grid.tiles[3]
    QTest.mouseDClick(tile, LEFT_BUTTON)
    assert window.browse_page.isVisible()
    assert window.browse_page.navigator.query.key == tile.match.key


def type_number(window, field, text):
    field.setFocus()
    field.setText(text)
    press_keys(window, "Return")


def test_query_is_selected_at_random_or_by_index_and_follows_the_matcher(window, page):
    click_widget(page.query_bar.random_button)
    assert page.navigator.query.collection == "mnist"
    assert not page.query_panel.canvas.isVisible()
    type_number(window, page.query_bar.number_field, "60,000")
    assert "no number 60000" in window.toast.message_label.text()
    type_number(window, page.query_bar.number_field, "7")
    click_widget(window.matcher_selector.buttons["pixels"])
    match = wait_for_ranking(window).get_example(0)
    assert page.navigator.query.key == ("mnist", 7)
    assert match.distance == np.abs(match.image.astype(int) - page.navigator.query.image).sum()
    assert page.detail_panel.overlay_slot.title_label.text() == f"Distance {match.distance:,}"
    click_widget(page.query_panel.drawing_button)
    assert page.query_panel.canvas.isVisible()


def test_filter_keeps_ranks_and_the_last_rank_is_reachable(window, page):
    page.gallery.setFocus()
    press_keys(window, "End")
    count = len(page.filtered_ranking)
    assert page.detail_panel.example_slot.title_label.text() == f"Rank {count:,} of {count:,}"
    label_filter = page.neighbour_card.label_filter
    label_filter.setCurrentIndex(label_filter.findData(9))
    match = page.filtered_ranking.get_example(0)
    assert (match.label, match.key) == (9, page.navigator.ranking.get_example(match.rank - 1).key)
    assert page.detail_panel.example_slot.title_label.text() == f"Rank {match.rank:,} of {count:,}"


def test_comparison_accounts_for_the_gap_between_any_two_neighbours(window, page):
    panel = page.compare_panel
    click_widget(page.query_bar.view_tabs.buttons["compare"])
    assert [match.rank for match in panel.matches] == [1, 2]
    page.gallery.select_item(40)
    click_widget(panel.pin_button)
    page.gallery.select_item(5)
    wait_for_queries(window)
    first, second = panel.matches
    assert (first.rank, second.rank) == (41, 6)
    assert panel.verdict_label.text() == f"B is nearer, by {first.distance - second.distance:,}"
    assert panel.gap_view.gaps.sum() == second.distance - first.distance


def test_embedding_marks_the_drawing_and_a_click_sets_the_query(window, page):
    def find_marker_cluster():
        renderer = wait_until(lambda: page.embedding_view.renderer)
        centres = [centre for centre, _ in renderer.label_centres.values()]
        return np.abs(centres - page.embedding_view.get_marker_point()).sum(axis=1).argmin()

    assert find_marker_cluster() == 4
    window.session.clear()
    draw_strokes(page.query_panel.canvas, DIGIT_STROKES[0])
    wait_for_ranking(window)
    assert find_marker_cluster() == 0
    while page.embedding_view.scale_pixels < THUMBNAIL_MIN_ZOOM:
        page.embedding_view.zoom_by(2)
    centre_point = page.embedding_view.rect().center() + QPoint(1, 1)
    send_mouse_event("move", page.embedding_view, centre_point)
    hovered = page.embedding_view.hovered_example
    click_widget(page.embedding_view, centre_point)
    assert (page.navigator.query.key, hovered.label) == (hovered.key, 0)
    before = page.embedding_view.grab().toImage()
    page.embedding_view.zoom_by(0.5, QPointF(10, 10))
    assert page.embedding_view.grab().toImage() != before


def save_figure(window, path):
    window.activateWindow()
    wait_until(window.isActiveWindow)
    press_keys(window, "Ctrl+S")
    choose_file(window, path)


def test_neighbours_are_saved_in_the_format_of_the_suffix(window, page, tmp_path):
    for suffix in ("csv", "png", "svg", "jpg"):
        save_figure(window, tmp_path / f"a.{suffix}")
    assert "must end in .png / .svg / .csv" in window.toast.message_label.text()
    assert not (tmp_path / "a.jpg").exists()
    query, first, *rest = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert (query["collection"], first["rank"], len(rest)) == ("drawing", "1", 59)
    distance = window.session.selected_digit.neighbours[0].distance
    assert int(first["distance"]) == distance
    with Image.open(tmp_path / "a.png") as sheet:
        assert sheet.convert("L").getextrema()[1] > 230
    texts = set(map(str.strip, ElementTree.parse(tmp_path / "a.svg").getroot().itertext()))
    assert {"#1", "#59", f"Distance {distance:,}"} <= texts


def test_map_follows_the_theme_and_is_copied_by_keyboard(window, page):
    wait_until(lambda: page.embedding_view.renderer)
    page.embedding_view.setFocus()
    for name, expected_theme in [("dark", theme.DARK_THEME), ("light", theme.LIGHT_THEME)]:
        theme.apply_theme(name)
        press_keys(window, "Ctrl+Shift+C")
        colours = ImageQt.fromqimage(QApplication.clipboard().image()).getcolors(10**6)
        assert QColor(*max(colours)[1]).name() == expected_theme.card
        assert len(colours) > 20
    page.gallery.setFocus()
    press_keys(window, "Ctrl+C")
    assert QApplication.clipboard().image().width() == 280


def test_embedding_maximizes_keeps_examples_in_view_and_resets_its_zoom(window, page):
    wait_until(lambda: page.embedding_view.renderer)
    initial_width = page.embedding_view.width()
    click_widget(page.embedding_card.maximize_button)
    wait_until(lambda: page.embedding_view.width() > 1.9 * initial_width)
    page.embedding_view.setFocus()
    fitted_scale, corner = page.embedding_view.scale_pixels, QPointF(3, 3)
    device = QPointingDevice.primaryPointingDevice()
    for _ in range(4):
        pinch = Qt.NativeGestureType.ZoomNativeGesture, device, 2, corner, corner, corner, 1.0
        QApplication.sendEvent(page.embedding_view, QNativeGestureEvent(*pinch, QPointF()))
    assert page.embedding_view.scale_pixels == 16 * fitted_scale
    assert len(ImageQt.fromqpixmap(page.embedding_view.grab()).getcolors(10**6)) > 20
    press_keys(window, "0")
    assert page.embedding_view.scale_pixels == fitted_scale


def test_toast_moves_no_widget_and_hides_on_a_page_change(window, page):
    before = page.gallery.mapTo(window, QPoint())
    window.toast.show_message("Something happened")
    QApplication.processEvents()
    assert (window.toast.isVisible(), page.gallery.mapTo(window, QPoint())) == (True, before)
    click_widget(window.page_tabs.buttons["draw"])
    assert not window.toast.isVisible()
