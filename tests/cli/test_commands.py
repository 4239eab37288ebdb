import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.storage.store import ExampleStore

from helpers import (
    DIGIT_STROKES,
    LETTER_M,
    format_stroke_record,
    make_number_strokes,
    render_picture,
    write_stroke_file,
)

pytestmark = pytest.mark.usefixtures("shared_index_cache")

TUTORIAL_ERROR_INDICES = [8, 11, 16, 43, 73, 77, 115, 116, 119, 142, 149, 170, 175, 184, 193, 195]


def run_knn_gui(*arguments, flags=(), **run_options):
    command = [sys.executable, *flags, "-m", "knn_gui", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **run_options)


@pytest.fixture(scope="module")
def finished_commands():
    """Two subprocesses, run concurrently because each imports TensorFlow on one core."""
    with ThreadPoolExecutor() as pool:
        classic = pool.submit(run_knn_gui, "evaluate", "--classic")
        doctor = pool.submit(run_knn_gui, "doctor", env=os.environ | {"CUDA_VISIBLE_DEVICES": ""})
    return {"classic": classic.result(), "doctor": doctor.result()}


def test_classic_repeats_the_tutorial_and_prints_nothing_else(finished_commands):
    process = finished_commands["classic"]
    *tests, done, accuracy = process.stdout.splitlines()
    assert (process.returncode, process.stderr) == (0, "")
    assert (tests[0], done, accuracy) == (
        "Test 0 Prediction: 7 True Class: 7",
        "Done!",
        "Accuracy: 0.92",
    )
    assert [
        n for n, line in enumerate(tests) if line.split()[3] != line.split()[-1]
    ] == TUTORIAL_ERROR_INDICES


def test_pixels_scores_9631_on_mnist(cli):
    evaluation = json.loads(
        cli("evaluate", "--matcher", "pixels", "--collections", "mnist", "--json")[1]
    )
    assert (evaluation["correct"], evaluation["total"], evaluation["accuracy"]) == (
        9631,
        10_000,
        0.9631,
    )
    assert (np.trace(evaluation["confusion"]), np.sum(evaluation["confusion"])) == (9631, 10_000)


def test_the_default_options_score_at_least_9938_on_mnist(cli):
    assert json.loads(cli("evaluate", "--json")[1])["correct"] >= 9938


def test_evaluate_prints_a_table(cli, tmp_path):
    path = write_stroke_file(tmp_path / "a.jsonl", [3, 7, 27])
    path.write_text(path.read_text() + format_stroke_record(DIGIT_STROKES[2], label=7))
    lines = cli("evaluate", path)[1].splitlines()
    assert lines[0] == "Accuracy: 75.00% (3 of 4)"
    assert " ".join(lines[-3].split()) == "7 . . 1 . . . . 2 . . 66.67%"


def test_classify_continues_after_invalid_input_and_keeps_the_order(cli, tmp_path):
    drawings = [DIGIT_STROKES[7], [], LETTER_M, make_number_strokes("7" * 2500)]
    (tmp_path / "a.jsonl").write_text("\n".join(["oops", *map(format_stroke_record, drawings)]))
    render_picture(DIGIT_STROKES[3]).save(tmp_path / "b.png")
    status, out, err = cli(
        "classify", *(tmp_path / n for n in ["a.jsonl", "gone", "b.png"]), "--json", "-k", 3
    )
    invalid, seven, blank, letter, too_long, missing, three = map(json.loads, out.splitlines())
    assert (status, len(err.splitlines())) == (1, 3)
    assert (seven["source"], seven["text"], seven["sure"]) == (
        f"{tmp_path / 'a.jsonl'}:2",
        "7",
        True,
    )
    assert [list(n) for n in seven["digits"][0]["neighbours"]] == [
        ["collection", "index", "label", "distance", "rank", "writer", "source"]
    ] * 3
    assert (blank["text"], blank["digits"], letter["sure"], three["text"]) == ("", [], False, "3")
    assert "not valid JSON" in invalid["error"]
    assert "2000 digits" in too_long["error"]
    assert "gone" in missing["error"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["classify", "gone.png"],
        ["evaluate", "gone.csv"],
        ["examples", "list"],
        ["collections"],
    ],
)
def test_tensorflow_and_qt_load_only_when_needed(arguments):
    imports = run_knn_gui(*arguments, flags=["-X", "importtime"]).stderr
    assert "knn_gui.cli" in imports
    assert "tensorflow" not in imports
    assert "PySide6" not in imports


@pytest.mark.parametrize(
    "arguments",
    [
        "-k 0",
        "evaluate --collections emnist",
        "evaluate --classic -k 3",
        "classify",
        "examples remove",
        "examples remove --a",
    ],
)
def test_bad_usage_is_status_2(cli, arguments):
    assert cli(*arguments.split())[0] == 2


def test_doctor_reports_the_device_and_the_reason(finished_commands):
    process = finished_commands["doctor"]
    assert (process.returncode, process.stderr) == (0, "")
    assert "CPU, with XLA, because TensorFlow finds no GPU" in process.stdout
    assert "60,000 examples, intact" in process.stdout


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv"])
def test_import_export_and_remove(cli, tmp_path, name):
    mnist = built_in.load_collection("mnist")
    np.savez(tmp_path / "a.npz", x_train=mnist.images[:5], y_train=mnist.codes[:5])
    strokes = write_stroke_file(tmp_path / "a.jsonl", [2, 3, 3])
    assert "added: 2. Duplicates skipped: 1" in cli("examples", "import", strokes)[1]
    assert "added: 5" in cli("examples", "import", tmp_path / "a.npz", "--force")[1]

    def read_store():
        return [
            (r.label, r.image.tobytes(), name == "out.jsonl" and r.strokes)
            for r in ExampleStore().read_records()
        ]

    before = read_store()
    assert cli("examples", "export", tmp_path / name)[0] == 0
    assert cli("examples", "export", ExampleStore().path)[0] == 1
    assert "removed: 1" in cli("examples", "remove", "--label", 3)[1]
    assert "removed: 2" in cli("examples", "remove", 1, 3)[1]
    assert cli("examples", "list", "--json")[1].splitlines()[0] == '{"index": 4, "label": 0}'
    cli("examples", "remove", "--all")
    cli("examples", "import", tmp_path / name, "--force")
    assert read_store() == before


def test_an_invalid_or_transposed_set_adds_nothing(cli, tmp_path):
    path = write_stroke_file(tmp_path / "a.jsonl", [2, 3, 45])
    assert "a.jsonl:3" in cli("examples", "import", path)[2]
    mnist = built_in.load_collection("mnist")
    np.savez(tmp_path / "a.npz", x_train=mnist.images[:60].mT, y_train=mnist.codes[:60])
    status, _, err = cli("examples", "import", tmp_path / "a.npz")
    assert (status, ExampleStore().read_records()) == (1, [])
    assert "seem to be transposed" in err


@pytest.mark.parametrize("command", ["evaluate", "examples import"])
@pytest.mark.parametrize(
    ("relabel", "expected"),
    [(lambda y: y + 1, "shifted by one"), (lambda y: np.where(y, y, 10), "10 for the digit 0")],
)
def test_labels_from_one_to_ten_are_diagnosed(cli, tmp_path, command, relabel, expected):
    mnist = built_in.load_collection("mnist")
    np.savez(tmp_path / "a.npz", x=mnist.images[:40], y=relabel(mnist.codes[:40]))
    assert expected in cli(*command.split(), tmp_path / "a.npz")[2]
    assert ExampleStore().read_records() == []


def test_evaluate_prints_no_matrix_for_very_many_labels(cli, tmp_path):
    labels = [f"w{n}" for n in range(1001)]
    images = built_in.load_collection("mnist").images[:1001]
    np.savez(tmp_path / "a.npz", x=images, y=labels)
    # Against the built-in examples, the low accuracy would start a slow diagnosis.
    ExampleStore().import_records([ExampleRecord(5, images[0])], "five")
    arguments = "evaluate", tmp_path / "a.npz", "--matcher", "pixels", "--collections", "five"
    evaluation = json.loads(cli(*arguments, "--json")[1])
    assert (evaluation["confusion"], len(evaluation["confusion_pairs"])) == (None, 1001)
    assert ["w0", 5, 1] in evaluation["confusion_pairs"]
    output = cli(*arguments)[1]
    assert "w0: 0 of 1 right; read as 5 (1)" in output
    assert len(output) < 50 * len(labels)


def test_evaluate_excludes_mine_by_default(cli, tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_text(format_stroke_record(DIGIT_STROKES[2], label=7))
    cli("examples", "import", path, "--force")
    assert json.loads(cli("evaluate", path, "--json")[1])["correct"] == 0
    output = cli("evaluate", path, "--json", "--collections", "mnist,mine")[1]
    assert json.loads(output)["correct"] == 1
    assert ": 7  (mine 1, distance 0)" in cli("classify", path)[1]


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_desktop_entry_starts_this_installation(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    cli("desktop-entry")
    assert (
        f'Exec="{sys.executable}" -m knn_gui'
        in (tmp_path / "applications/knn-gui.desktop").read_text()
    )


def test_audit_finds_a_label_error_and_a_duplicate(cli, tmp_path):
    mnist = built_in.load_collection("mnist")
    images, labels = mnist.images[:600].copy(), mnist.codes[:600].copy()
    labels[1], images[300], labels[300] = 7, np.roll(images[12], 1, 0), labels[12]
    np.savez(tmp_path / "a.npz", x=images, y=labels)
    findings = [
        json.loads(line) for line in cli("audit", tmp_path / "a.npz", "--json")[1].splitlines()
    ]
    assert {"kind": "label", "index": 1, "label": 7, "suggested": 0} in findings
    (duplicate,) = (finding for finding in findings if finding["kind"] == "duplicate")
    assert (list(duplicate), duplicate["index"], duplicate["other"]) == (
        ["kind", "index", "other", "distance"],
        12,
        300,
    )
    assert "1: labelled 7, but its neighbours say 0" in cli("audit", tmp_path / "a.npz")[1]
