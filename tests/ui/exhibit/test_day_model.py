from datetime import date, timedelta
from types import SimpleNamespace

import numpy as np

from knn_gui.core.collection_names import MNIST
from knn_gui.core.digit import Digit, Match
from knn_gui.datasets import built_in
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.ui.exhibit import day_model
from knn_gui.ui.exhibit.day_model import DayModel

from helpers import DIGIT_STROKES


def make_digit(index, outlier_score=0.1, perhaps=None):
    match = Match.from_example(built_in.load_collection(MNIST).get_example(index), 100)
    return Digit(rasterize_strokes(DIGIT_STROKES[3]), (match,), match, outlier_score, perhaps)


def test_a_restart_rebuilds_the_day_from_indices_alone(tmp_path):
    day = DayModel(path := tmp_path / "today.log")
    for digit in [make_digit(7), make_digit(8, outlier_score=2), make_digit(9, perhaps=1)]:
        day.record_digit(digit)
    is_new_best = [day.record_score("duel", score) for score in (190, 246, 246, 20)]
    assert is_new_best == [True, True, False, False]
    assert np.array_equal(day.digits[0].image, make_digit(7).image)
    assert path.read_text().splitlines()[1] == f"{date.today()} match mnist 7;"
    restored_day = DayModel(path)
    (restored_digit,) = restored_day.digits
    assert np.array_equal(restored_digit.image, built_in.load_collection(MNIST).images[7])
    assert restored_day.best_scores == {"duel": [246, 246, 190]}


def test_a_file_truncated_anywhere_restores_only_complete_records(tmp_path):
    day = DayModel(path := tmp_path / "today.log")
    for index in (123, 45678):
        day.record_digit(make_digit(index))
    content = path.read_bytes()
    for length in range(len(content)):
        path.write_bytes(content[:length])
        DayModel(path).record_digit(make_digit(5))
        indices = [digit.match.index for digit in DayModel(path).digits]
        assert indices == [123] * content[:length].count(b";") + [5]


def test_only_the_latest_digits_are_kept_but_all_are_counted(tmp_path, monkeypatch):
    monkeypatch.setattr(day_model, "MAX_KEPT_DIGITS", 2)
    day = DayModel(tmp_path / "today.log")
    for index in range(5):
        day.record_digit(make_digit(index))
    for model in (day, DayModel(tmp_path / "today.log")):
        assert (model.digit_count, [digit.match.index for digit in model.digits]) == (5, [3, 4])


def test_the_next_day_starts_empty(tmp_path, monkeypatch):
    day = DayModel(path := tmp_path / "today.log")
    day.record_digit(make_digit(7))
    day.record_score("duel", 200)
    tomorrow = date.today() + timedelta(days=1)
    monkeypatch.setattr(day_model, "date", SimpleNamespace(today=lambda: tomorrow))
    assert (day.get_best_score("duel"), day.digits, path.exists()) == (0, [], False)


def test_an_unwritable_file_is_logged_and_the_day_still_grows(tmp_path, caplog):
    (path := tmp_path / "today.log").mkdir()
    day = DayModel(path)
    for index in (1, 2):
        day.record_digit(make_digit(index))
    assert (len(day.digits), caplog.text.count("are not saved")) == (2, 1)
