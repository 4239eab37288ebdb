import csv
import re
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

import psutil
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.errors import InputError
from knn_gui.ui import theme
from knn_gui.ui.exhibit import branding
from knn_gui.ui.exhibit.config import EventConfig, format_toml, get_saved_config_path, read_config
from knn_gui.ui.exhibit.setup_dialog import SetupDialog
from knn_gui.ui.exhibit.visit_log import VisitLog
from knn_gui.ui.translation import set_language

from helpers import DIGIT_STROKES
from ui_driver import (
    click_widget,
    draw_strokes,
    find_clipped_texts,
    press_keys,
    wait_for_answer,
    wait_for_queries,
    wait_until,
)

NAVY_LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 60">
<circle cx="30" cy="30" r="26" fill="navy"/><text x="62" y="42" fill="navy">UNI</text></svg>"""


def open_setup_dialog(window):
    click_widget(window.event_button)
    return window.findChild(SetupDialog)


def test_the_exhibit_starts_from_the_dialog_and_reports_counts_on_exit(window, home):
    get_saved_config_path().write_text("idle_after = 99")
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[3])
    original_accent = theme.get_colour(theme.ColourRole.Highlight)
    dialog = open_setup_dialog(window)
    assert "Ctrl+Alt+Shift+Q" in dialog.exit_hint_label.text()
    dialog.form.title_edit.setText('Our "fair"')
    dialog.form.title_edits["fr"].setText("Notre fête")
    dialog.form.accent_edit.setText("#000080")
    dialog.form.activity_checkboxes["fool"].click()
    dialog.form.pin_edit.setText("12")
    click_widget(dialog.start_button)
    assert dialog.error_label.text() == "The PIN must be 4 to 12 digits, or empty."
    assert (window.exhibit, dialog.form.pin_edit.isVisible()) == (None, True)
    dialog.form.pin_edit.clear()
    click_widget(dialog.start_button)

    exhibit = window.exhibit
    assert (window.isVisible(), exhibit.isFullScreen()) == (False, True)
    assert exhibit.session.options.collections == BUILT_IN_COLLECTIONS
    assert [*exhibit.activities] == ["how", "twins", "duel", "teach"]
    saved_config = read_config(None)
    assert (saved_config.idle_after, saved_config.title) == (99, exhibit.title_label.text())
    accent = theme.get_colour(theme.ColourRole.Highlight)
    card_colour = theme.get_colour(theme.ColourRole.AlternateBase)
    assert (accent.hue(), branding.compute_contrast_ratio(accent, card_colour) >= 3) == (240, True)
    click_widget(exhibit.language_selector)
    click_widget(exhibit.language_selector.buttons["fr"])
    assert exhibit.title_label.text() == "Notre fête"

    draw_strokes(exhibit.drawing_screen.canvas, DIGIT_STROKES[4])
    click_widget(exhibit.activity_buttons["duel"])
    window.recover_from_error(RuntimeError())
    assert exhibit.attract_mode.is_running
    draw_strokes(exhibit.drawing_screen.canvas, DIGIT_STROKES[7])
    press_keys(exhibit, "Ctrl+Alt+Shift+Q")
    assert (window.isVisible(), wait_for_answer(window)) == (True, "3")
    assert theme.get_colour(theme.ColourRole.Highlight) == original_accent
    assert "Visits (2) · Drawings (2)" in window.toast.message_label.text()
    rows = list(csv.DictReader((home / "visits.csv").read_text().splitlines()))
    assert [sum(int(row[key]) for row in rows) for key in ("visits", "duel", "how")] == [2, 1, 0]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no POSIX permission bits")
def test_saving_preserves_file_permissions(window, home):
    config_path, visits_path = get_saved_config_path(), home / "visits.csv"
    for path in (config_path, visits_path):
        path.touch(0o600)
    dialog = open_setup_dialog(window)
    dialog.form.title_edit.setText("Fair")
    click_widget(dialog.start_button)
    window.exhibit.visit_log.increment_count("visits")
    window.exhibit.exit_exhibit()
    for path in (config_path, visits_path):
        assert path.read_text()
        assert path.stat().st_mode & 0o777 == 0o600


def test_a_result_that_arrives_after_exit_is_dropped(window, supervisor):
    window.open_exhibit(EventConfig())
    session, worker = window.exhibit.session, psutil.Process(supervisor.process.pid)
    worker.suspend()
    try:
        draw_strokes(window.exhibit.drawing_screen.canvas, DIGIT_STROKES[7])
        window.exhibit.exit_exhibit()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    finally:
        worker.resume()
    wait_for_queries(window)
    assert session.result is None


def test_the_dialog_keeps_every_key_and_never_saves_presenter_mode(window, home):
    (logo := home / "logo.svg").write_text(NAVY_LOGO)
    config = EventConfig(
        *("Fair", {"de": "Fest"}, logo, "light", "#e4007c", "https://example.org", ("duel", "how")),
        *(("fr", "de"), "de", 2.5, 60, 5, 1, 3, False, "0042"),
    )
    get_saved_config_path().write_text(format_toml(config))
    click_widget(open_setup_dialog(window).presenter_button)
    assert (window.exhibit.presenter_bar.isVisible(), read_config(None)) == (True, config)
    press_keys(window.exhibit, "Ctrl+Alt+Shift+Q")
    assert window.isVisible()


def test_the_dialog_charts_each_day_by_the_hour(window, home):
    rows = ["2027-01-04 14:00,9,31", "2027-01-05 09:00,1,2", "2027-01-05 16:00,3,4"]
    (home / "visits.csv").write_text("\n".join(["hour,visits,drawings", *rows, rows[-1]]))
    dialog = open_setup_dialog(window)
    click_widget(dialog.page_selector.buttons["figures"])
    figures, buttons = dialog.figures, dialog.figures.column_selector.buttons
    assert figures.chart.counts == dict.fromkeys(range(9, 17), 0) | {9: 2, 16: 8}
    assert (buttons["drawings"].text(), find_clipped_texts(dialog)) == ("10\nDrawings", [])
    click_widget(buttons["visits"])
    figures.day_combo.setCurrentIndex(1)
    assert (figures.chart.counts[14], buttons["visits"].text()) == (9, "9\nVisits")
    set_language("de")
    wait_until(lambda: buttons["visits"].text() == "9\nBesuche")


def test_the_dialog_reports_an_invalid_saved_config(window):
    get_saved_config_path().write_text("titel = 1")
    assert "no such key" in open_setup_dialog(window).error_label.text()


def test_counts_add_to_those_of_earlier_runs(tmp_path):
    path, hour = tmp_path / "visits.csv", f"{datetime.now():%Y-%m-%d} 00:00"
    path.write_text(f"hour,visits,drawings\n2001-02-03 04:00,7,8\na note\n{hour},5,6\n")
    visit_log = VisitLog(path, ["duel"])
    visit_log.increment_count("visits")
    visit_log.save()
    assert VisitLog(path, ["duel"]).get_today_counts() == {"visits": 6, "drawings": 6}
    assert {"2001-02-03 04:00,7,8,0", "a note"} < set(path.read_text().splitlines())


def test_counts_that_could_not_be_saved_are_saved_later(tmp_path):
    (path := tmp_path / "visits.csv").mkdir()
    visit_log = VisitLog(path, [])
    visit_log.increment_count("visits")
    visit_log.save()
    path.rmdir()
    visit_log.save()
    assert VisitLog(path, []).get_today_counts()["visits"] == 1


def test_concurrent_logs_that_share_a_file_lose_no_counts(tmp_path):
    def save_visits(visit_log):
        for _ in range(20):
            visit_log.increment_count("visits")
            visit_log.save()

    visit_logs = [VisitLog(tmp_path / "visits.csv", []) for _ in range(2)]
    with ThreadPoolExecutor() as executor:
        list(executor.map(save_visits, visit_logs))
    assert [visit_log.get_today_counts()["visits"] for visit_log in visit_logs] == [40, 40]


def test_an_unknown_column_is_preserved(tmp_path):
    (path := tmp_path / "visits.csv").write_text("hour,visits,drawings,staff\nMonday,7,8,2\n")
    visit_log = VisitLog(path, [])
    visit_log.increment_count("visits")
    visit_log.save()
    assert path.read_text().startswith("hour,visits,drawings,staff\nMonday,7,8,2\n")


@pytest.mark.parametrize(
    "template",
    [
        "hour;visits;drawings\r\n{hour};5;6\r\n",
        '\ufeff"Hour","Visits","Drawings"\n"{hour}:00","5","6"\n',
        "Science night\n\nhour\tdrawings\tvisits\tnote\n{hour}\t6\t5\tcaf\udce9, busy\n",
        "hour;visits;drawings\n{hour};5.0;6,00\n",
        "hour, visits, drawings,\n{hour}, 5, 6,\n,,,\n",
    ],
)
def test_counts_saved_by_a_spreadsheet_are_read_and_kept(tmp_path, template):
    text = template.format(hour=f"{datetime.now():%Y-%m-%d %H}:00")
    (path := tmp_path / "visits.csv").write_bytes(text.encode("utf-8", "surrogateescape"))
    visit_log = VisitLog(path, ["duel"])
    visit_log.increment_count("visits")
    visit_log.save()
    assert (visit_log.get_today_counts(), visit_log.get_warnings()) == (
        {"visits": 6, "drawings": 6},
        [],
    )
    saved_text = path.read_text("utf-8", "surrogateescape")
    assert all(word in saved_text for word in re.findall(r"[^\W\d]+|[\ufeff\udce9]", text))


def test_counts_with_an_ambiguous_date_are_kept_and_reported(open_exhibit, home):
    (home / "visits.csv").write_text("hour,visits,drawings\n01/02/2027 14:00,5,6\n")
    window = open_exhibit()
    window.visit_log.increment_count("visits")
    window.visit_log.save()
    assert "01/02/2027 14:00,5,6" in (home / "visits.csv").read_text()
    assert re.search("01/02/2027 14:00.* not counted", window.format_visit_summary())


@pytest.mark.parametrize("content", ["hour,visits\n".encode("utf-16"), b'hour,visits\n"1,2\n'])
def test_an_unparsable_file_is_unchanged_and_new_counts_are_merged_later(tmp_path, content):
    (path := tmp_path / "visits.csv").write_bytes(content)
    visit_log = VisitLog(path, [])
    visit_log.increment_count("visits")
    visit_log.save()
    assert (path.read_bytes(), visit_log.get_today_counts()) == (content, {"visits": 1})
    assert "kept in visits.csv.pending" in visit_log.get_warnings()[0]

    restarted_log = VisitLog(path, [])
    restarted_log.increment_count("visits")
    restarted_log.save()
    assert (path.read_bytes(), restarted_log.get_today_counts()) == (content, {"visits": 2})
    path.write_text("hour,visits\n")
    for log in (visit_log, restarted_log):
        log.save()
        assert (log.get_today_counts(), log.get_warnings()) == ({"visits": 2}, [])
    assert list(tmp_path.glob("visits.*")) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="symbolic links need a privilege")
def test_inaccessible_files_are_not_treated_as_missing(home):
    # Unlike a permission error, a symbolic link loop also stops root.
    for path in (get_saved_config_path(), home / "visits.csv"):
        path.symlink_to(path)
    with pytest.raises(InputError, match="cannot be read"):
        read_config(None)
    visit_log = VisitLog(home / "visits.csv", [])
    visit_log.increment_count("visits")
    visit_log.save()
    assert (visit_log.path.is_symlink(), len(visit_log.get_warnings())) == (True, 1)


def test_the_config_round_trips_through_toml(tmp_path):
    (logo := tmp_path / "a\u00e9 logo.svg").write_text(NAVY_LOGO)
    title = 'a "b" \\ \x7f \n 中 \U0001f600'
    config = EventConfig(
        title, {"zh_TW": title}, logo, activities=(), fresh_after=2.5, cursor=False
    )
    (tmp_path / "event.toml").write_text(format_toml(config), "utf-8")
    assert read_config(tmp_path / "event.toml") == config


def test_a_relative_logo_path_is_saved_as_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    values = tomllib.loads(format_toml(EventConfig(logo=Path("logo.png"))))
    assert values == {"logo": str(tmp_path / "logo.png")}


def test_language_tags_are_normalized(tmp_path):
    text = 'languages = ["EN", "zh-TW"]\nlanguage = "zh-tw"\ntitles.zh-TW = "x"'
    (tmp_path / "event.toml").write_text(text)
    expected = EventConfig(titles={"zh_TW": "x"}, languages=("en", "zh_TW"), language="zh_TW")
    assert read_config(tmp_path / "event.toml") == expected


def test_a_logo_with_text_is_not_read_before_the_application_exists(tmp_path):
    (tmp_path / "logo.svg").write_text(NAVY_LOGO)
    (tmp_path / "event.toml").write_text('logo = "logo.svg"')
    code = "import pathlib, sys, knn_gui.ui.exhibit.config as config\n"
    code += "config.read_config(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", code, tmp_path / "event.toml"], check=True)


@pytest.mark.parametrize("colour", ["navy", "white"])
def test_the_logo_background_contrasts_with_the_logo(qapp, tmp_path, colour):
    (tmp_path / "logo.svg").write_text(NAVY_LOGO.replace("navy", colour))
    logo = branding.Logo(branding.read_logo(tmp_path / "logo.svg"), height_in_lines=4)
    logo.setStyleSheet("font-size: 20px")
    image = logo.grab().toImage()
    background = image.pixelColor(image.width() // 2, 3)
    assert branding.compute_contrast_ratio(QColor(colour), background) > 7


@pytest.mark.parametrize("name", ["words.png", "gone.png", "~nobody-at-all/a.png"])
def test_a_logo_that_cannot_be_read_is_logged_and_omitted(qapp, tmp_path, caplog, name):
    (tmp_path / "words.png").write_text("words")
    (tmp_path / "event.toml").write_text(f'logo = "{name}"')
    assert read_config(tmp_path / "event.toml").load_branding().logo.isNull()
    assert "logo: cannot read" in caplog.text


def test_the_documented_example_is_valid():
    assert read_config(Path(__file__).parents[3] / "docs/event.toml") != EventConfig()


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ('titel = "x"', "titel: no such key; did you mean title"),
        ("title = Fair", "title: not valid TOML"),
        ("pin = 1234", "pin: must be 4 to 12 digits in quotes"),
        ("idle_after = 0", "idle_after: must be a number of seconds"),
        ('languages = ["it"]', "languages: must be"),
        ('languages = ["de"]\nlanguage = "fr"', "language: fr is not among"),
        ('titles.it = "Ciao"', "titles: must be"),
        ('accent = "navy"', "accent: must be"),
        ('activities = [["duel"]]', "activities: must be"),
        ("screen = 2\naudience_screen = 2", "audience_screen: must differ"),
        ("is_presenter = true", "no such key"),
        ('logo = "a\\u0000.png"', "logo: must be"),
        pytest.param("title = " + "[" * 5000, "nested too deeply", id="brackets"),
        # Later releases of tomllib refuse this themselves.
        pytest.param("title" + ".a" * 5000 + " = 1", "title|nested too deeply", id="dots"),
    ],
)
def test_a_config_error_names_the_key(qapp, tmp_path, text, expected_message):
    (tmp_path / "a.toml").write_text("\ufeff" + text, encoding="utf-8")
    with pytest.raises(InputError, match=expected_message):
        read_config(tmp_path / "a.toml")
