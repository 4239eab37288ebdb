from paged_files import PAGE_TEXTS, encode_pages
from ui_driver import click_widget, press_keys, wait_for_answer


def test_each_page_can_be_opened_and_keeps_its_corrections(window):
    results = window.draw_page.results_panel
    window.session.open_picture(encode_pages("PDF"), "a")
    for index in (0, 1, 2):
        assert wait_for_answer(window) == PAGE_TEXTS[index]
        assert f"a: this is page {index + 1} of 3." in results.note_label.text()
        press_keys(window, "0")
        click_widget(results.next_page_button)
    assert wait_for_answer(window) == "0" + PAGE_TEXTS[0][1:]


def test_further_frames_are_reported_until_the_canvas_is_cleared(window):
    results = window.draw_page.results_panel
    window.session.open_picture(encode_pages("GIF"), "a")
    assert wait_for_answer(window) == PAGE_TEXTS[0]
    assert results.note_label.isVisible()
    assert results.note_label.text() == "a: has several frames; only the first was read."
    assert results.next_page_button.isHidden()
    press_keys(window, "Del")
    assert not results.note_label.isVisible()
