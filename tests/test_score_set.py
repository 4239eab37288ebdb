"""resources/tuning/score_set.py: outcome counts and parameter overrides."""

import runpy
from pathlib import Path

import numpy as np
import pytest

from knn_gui.errors import InputError
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.imaging import ink_extraction

from helpers import DIGIT_STROKES, format_stroke_record, render_picture

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "resources/tuning/score_set.py"))


@pytest.fixture
def picture_directory(tmp_path):
    """A correctly labelled 2, a 2 labelled as 3, and a blank labelled as 4."""
    for label, strokes in {2: DIGIT_STROKES[2], 3: DIGIT_STROKES[2], 4: []}.items():
        (directory := tmp_path / f"pictures/{label}").mkdir(parents=True)
        render_picture(strokes).save(directory / "a.png")
    return tmp_path / "pictures"


def test_pictures_are_counted_by_outcome(recognizer, picture_directory):
    assert SCRIPT["score_set"](recognizer, picture_directory).endswith(
        ": 3 inputs, right 1 (33.33%), wrong yet sure 1 (33.33%), not sure 1 (33.33%)"
    )


def test_strokes_and_images_are_counted_by_outcome(recognizer, tmp_path):
    drawings, labels = [DIGIT_STROKES[digit] for digit in (2, 3, 7, 7)], [2, 3, 7, 0]
    records = [format_stroke_record(s, label=n) for s, n in zip(drawings, labels, strict=True)]
    (tmp_path / "a.jsonl").write_text("\n".join(records))
    np.savez(tmp_path / "a.npz", x_test=list(map(rasterize_strokes, drawings)), y_test=labels)
    for name in ("a.jsonl", "a.npz"):
        assert SCRIPT["score_set"](recognizer, tmp_path / name).endswith(
            ": 4 inputs, right 3 (75.00%), wrong yet sure 1 (25.00%), not sure 0 (0.00%)"
        )


def test_a_corrupt_picture_is_named(recognizer, picture_directory):
    (picture_directory / "3/corrupt.png").write_bytes(b"text")
    with pytest.raises(InputError, match=r"corrupt\.png: .*not a picture"):
        SCRIPT["score_set"](recognizer, picture_directory)


def test_an_override_changes_the_score(picture_directory, monkeypatch, capsys):
    monkeypatch.setattr(ink_extraction, "PARAMETERS", ink_extraction.PARAMETERS)  # To restore it.
    override = "imaging.ink_extraction.min_writing_pixels=1000"
    SCRIPT["main"]([str(picture_directory), "--set", override])
    assert "right 0 (0.00%), wrong yet sure 0 (0.00%), not sure 3" in capsys.readouterr().out


@pytest.mark.parametrize(
    "override",
    [
        "imaging.missing.field=1",
        "imaging.morphology.field=1",
        "imaging.skeleton.missing=1",
        "imaging.skeleton.max_spur_stroke_widths=text",
        "imaging.skeleton.max_spur_stroke_widths",
    ],
)
def test_an_invalid_override_is_named(override):
    with pytest.raises(SystemExit, match=f"--set {override}: "):
        SCRIPT["main"](["unread", "--set", override])
