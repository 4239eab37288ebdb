"""The translation files are complete, and the window uses them."""

import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from knn_gui.system.paths import RESOURCE_DIRECTORY
from knn_gui.ui.translation import LANGUAGES, set_language

from helpers import DIGIT_STROKES
from ui_driver import draw_strokes, find_clipped_texts, wait_for_answer, wait_until

TRANSLATION_DIRECTORY = RESOURCE_DIRECTORY / "translations"


def read_messages(path):
    """Return the <translation> elements of a .ts file, keyed by context and source text."""
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(path).getroot()
        for message in context.iter("message")
    }


def get_forms(translation):
    """Return the plural forms of a message with a count, or else its one text."""
    return [form.text for form in translation.findall("numerusform") or [translation]]


def find_format_fields(template):
    """Return the format fields sorted by name. Positional fields keep their order."""
    return sorted(re.findall("{.*?}", template), key=lambda field: re.match(r"{\w*", field)[0])


def test_no_translation_is_stale_or_missing(tmp_path):
    for code in LANGUAGES:
        shutil.copy(TRANSLATION_DIRECTORY / f"{code}.ts", tmp_path)
    subprocess.run(
        [sys.executable, TRANSLATION_DIRECTORY / "make_translations.py", tmp_path], check=True
    )
    for code in LANGUAGES:
        stored = read_messages(TRANSLATION_DIRECTORY / f"{code}.ts")
        assert stored.keys() == read_messages(tmp_path / f"{code}.ts").keys()
        for (_, source), translation in stored.items():
            assert translation.get("type") is None, source
            for text in get_forms(translation):
                assert text, source
                assert find_format_fields(source) == find_format_fields(text)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_compiled_translations_are_current(qapp, code):
    set_language(code)
    for (context, source), translation in read_messages(
        TRANSLATION_DIRECTORY / f"{code}.ts"
    ).items():
        # In every language the first form is for 1, and the last for 2. -1 means no count.
        forms = get_forms(translation)
        has_count = translation.find("numerusform") is not None
        for count, form in [(1, forms[0]), (2, forms[-1])] if has_count else [(-1, forms[0])]:
            assert qapp.translate(context, source, "", count) == form.replace("%Ln", str(count))


def test_english_has_singular_forms(qapp):
    set_language("en")
    texts = [qapp.translate("NeighbourCard", "%Ln examples", "", count) for count in (1, 1000)]
    assert texts == ["1 example", "1,000 examples"]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("{a}.jsonl", '{"label": 1, "strokes": [5]}', ":1: Strich 1 muss eine Liste von Zahlen"),
        ("empty", None, "empty: lässt sich nicht lesen (Datei oder Ordner nicht gefunden)"),
        ("a.json", '[{"strokes": [' + "[]," * 10_000 + "[]]}]", "die erlaubten 10.000 Striche"),
    ],
    ids=["nested", "OS error", "localized number"],
)
def test_a_dataset_error_is_translated(window, tmp_path, name, content, expected):
    if content:
        (tmp_path / name).write_text(content)
    set_language("de")
    window.import_export.import_dataset(tmp_path / name)
    wait_until(lambda: window.toast.action_button.isHidden())
    assert expected in window.toast.message_label.text()
    assert name in window.toast.message_label.text()


def test_a_picture_error_is_translated(window):
    set_language("fr")
    window.session.open_picture(b"no picture", "empty")
    assert wait_until(window.toast.message_label.text).startswith("empty\N{NO-BREAK SPACE}: ce n")


def test_switching_is_live_and_nothing_is_clipped_at_the_smallest_size(window):
    window.resize(1024, 640)
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[3])
    wait_for_answer(window)
    window.navigate_to_page("browse")
    wait_until(lambda: window.browse_page.detail_panel.example_slot.title_label.text())
    state_texts = set()
    for code in LANGUAGES:
        set_language(code)
        for page in window.page_tabs.buttons:
            window.show_page(page)
            assert find_clipped_texts(window) == []
        state_texts.add(window.draw_page.results_panel.state_label.text())
    assert len(state_texts) == len(LANGUAGES)
