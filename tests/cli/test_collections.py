import gzip
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from knn_gui import Recognizer
from knn_gui.datasets import built_in
from knn_gui.storage.store import ExampleStore

from helpers import (
    DIGIT_STROKES,
    LETTER_M,
    format_stroke_record,
    make_number_strokes,
    write_stroke_file,
)
from symbols import HEART, STAR

pytestmark = pytest.mark.usefixtures("shared_index_cache")

MNIST_TEST_SET = built_in.load_collection("mnist-test")
LABELS = ["★", "=1+1", "007", "7.0", 7, "x'); DROP TABLE examples;--", 'a,"b"', "'+", "قلب", "12"]


def write_drawings(path, drawings):
    path.write_text(
        "".join(format_stroke_record(ink, label=label) + "\n" for label, ink in drawings)
    )
    return path


def parse_json_lines(output):
    return [json.loads(line) for line in output[1].splitlines()]


def run_shell(line):
    line = line.replace("knn-gui", f'"{sys.executable}" -m knn_gui')
    return subprocess.run(["bash", "-c", line], capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    "name", ["a.jsonl", "a.json", "a.csv", "a.tsv", "a.npz", "a.csv.gz", "a.jsonl.gz"]
)
def test_any_label_round_trips_through_every_format(cli, tmp_path, name):
    path = write_drawings(tmp_path / "in.jsonl", zip(LABELS, DIGIT_STROKES.values(), strict=True))
    cli("examples", "import", path, "--into", "a/b ★")
    assert cli("examples", "export", tmp_path / name, "--from", "a/b ★")[0] == 0
    cli("examples", "import", tmp_path / name, "--into", "copy")
    listed = parse_json_lines(cli("examples", "list", "--from", "copy", "--json"))
    assert [row["label"] for row in listed] == LABELS
    original_images, copied_images = (
        [r.image.tobytes() for r in ExampleStore().read_records(n)] for n in ("a/b ★", "copy")
    )
    assert original_images == copied_images
    content = (tmp_path / name).read_bytes()
    if name == "a.csv.gz":
        assert "\n'=1+1," in gzip.decompress(content).decode()
    if name == "a.npz":
        assert np.load(tmp_path / name)["x_train"].shape == (10, 28, 28)
    if name == "a.json":
        assert len(json.loads(content)) == 10


def test_export_overwrites_only_with_force_and_rejects_unknown_formats(cli, tmp_path):
    backup = write_stroke_file(tmp_path / "a.jsonl", [1, 2, 2])
    before = backup.read_text()
    cli("examples", "import", backup, "--force")
    assert "--force" in cli("examples", "export", backup)[2]
    assert cli("examples", "export", tmp_path / "a.xlsx")[0] == 1
    assert (backup.read_text(), (tmp_path / "a.xlsx").exists()) == (before, False)
    cli("examples", "export", backup, "--force")
    assert cli("examples", "export", "-")[1] == backup.read_text() != before


def test_a_collection_of_symbols(cli, tmp_path):
    two_parts = make_number_strokes("10")
    path = write_drawings(tmp_path / "a.jsonl", [("star", STAR), ("♥", HEART), ("ten", two_parts)])
    assert cli("examples", "import", path, "--into", "shapes")[0] == 0
    assert parse_json_lines(cli("collections", "--json"))[2:] == [
        {"name": "mine", "size": 0, "labels": [], "built_in": False},
        {"name": "shapes", "size": 3, "labels": ["star", "ten", "♥"], "built_in": False},
    ]
    recognizer = Recognizer(collections=["shapes"])
    sheared = [[s @ [[1.1, 0], [-0.1, 1]] for s in ink] for ink in (STAR, HEART, two_parts)]
    readings = recognizer.read_many([*sheared, DIGIT_STROKES[5]])
    assert [r.text for r in readings if r.sure] == ["star", "♥", "ten"]
    evaluation = parse_json_lines(cli("evaluate", path, "--collections", "shapes", "--json"))[0]
    assert (evaluation["labels"], evaluation["confusion"]) == (
        ["star", "ten", "♥"],
        np.eye(3).tolist(),
    )
    assert "shapes" not in cli("classify", path, "--json")[1]
    assert "no collection 'shape'" in cli("examples", "list", "--from", "shape")[2]
    assert "built in" in cli("examples", "import", path, "--into", "MNIST")[2]


def test_undo_reverses_a_removal_and_then_a_correction(cli, tmp_path):
    def list_labels():
        return [row["label"] for row in parse_json_lines(cli("examples", "list", "--json"))]

    typo = write_drawings(tmp_path / "a.jsonl", [(3, DIGIT_STROKES[8]), (1, DIGIT_STROKES[1])])
    assert "a.jsonl:1 (labelled 3, looks like 8)" in cli("examples", "import", typo)[1]
    summary = cli("examples", "import", write_stroke_file(tmp_path / "b.jsonl", [8, 1]))[1]
    assert ("newer label wins: 1" in summary, list_labels()) == (True, [8, 1])
    cli("examples", "remove", "--all")
    history = [list_labels()]
    while cli("examples", "undo")[0] == 0:
        history.append(list_labels())
    assert history == [[], [8, 1], [3, 1], []]


@pytest.mark.parametrize(("mislabelled_count", "expected"), [(90, 0), (30, 0), (12, 200)])
def test_an_import_is_refused_once_a_tenth_is_contradicted(
    cli, tmp_path, mislabelled_count, expected
):
    labels = (MNIST_TEST_SET.codes[:200] + (np.arange(200) < mislabelled_count)) % 10
    np.savez(tmp_path / "a.npz", x=MNIST_TEST_SET.images[:200], y=labels)
    status, out, err = cli("examples", "import", tmp_path / "a.npz")
    assert (status, len(ExampleStore().read_records())) == (not expected, expected)
    assert "a.npz:x:0 (labelled 8, looks like 7)" in out + err
    assert cli("examples", "import", tmp_path / "a.npz", "--into", "other")[0] == 0


def test_a_few_outliers_do_not_block_an_import(cli, tmp_path):
    outliers = [(3, LETTER_M), (0, HEART), (5, STAR), (7, DIGIT_STROKES[1])]
    assert cli("examples", "import", write_drawings(tmp_path / "a.jsonl", outliers))[0] == 0


def test_a_set_without_labels_is_read_but_not_scored(cli, tmp_path):
    np.savetxt(tmp_path / "a.csv", MNIST_TEST_SET.images[:3].reshape(3, -1), "%d", ",")
    readings = parse_json_lines(cli("classify", tmp_path / "a.csv", "--json"))
    assert [reading["text"] for reading in readings] == ["7", "2", "1"]
    assert "has no labels" in cli("evaluate", tmp_path / "a.csv")[2]


def test_evaluate_diagnoses_a_transposed_set(cli, tmp_path):
    np.savez(tmp_path / "a.npz", x=MNIST_TEST_SET.images[:40].mT, y=MNIST_TEST_SET.codes[:40])
    assert "transposed" in cli("evaluate", tmp_path / "a.npz")[2]


@pytest.mark.parametrize(
    "corruption", ["image = zeroblob(784)", "image = x'00'", "strokes = '[[['"]
)
def test_a_corrupt_row_is_reported_and_the_rest_are_exported(cli, tmp_path, corruption):
    cli("examples", "import", write_stroke_file(tmp_path / "a.jsonl", [5, 6, 7]), "--force")
    with closing(sqlite3.connect(ExampleStore().path)) as db, db:
        db.execute(f"UPDATE examples SET {corruption} WHERE id = 2")
    output = cli("examples", "export", "-")
    expected = [5, 6, 7] if "strokes" in corruption else [5, 7]
    assert ([row["label"] for row in parse_json_lines(output)], " 2 " in output[2]) == (
        expected,
        True,
    )
    assert cli("examples", "remove", 2)[0] == 0
    assert cli("examples", "list")[2] == ""


@pytest.mark.skipif(sys.platform != "linux", reason="needs bash and /dev/full")
def test_pipes_carry_every_example_and_an_unwritable_stdout_is_reported(tmp_path):
    table = np.column_stack(
        [MNIST_TEST_SET.codes[:100], MNIST_TEST_SET.images[:100].reshape(100, -1)]
    )
    np.savetxt(path := tmp_path / "a.csv.gz", table, "%d", ",")
    for n, source in enumerate([f"<(zcat {path})", f"- < {path}"]):
        assert "added: 100" in run_shell(f"knn-gui examples import --into c{n} {source}").stdout
    piped = run_shell(
        "knn-gui examples export --from c0 - | knn-gui examples import /dev/stdin --into d"
    )
    assert "added: 100" in piped.stdout
    for command in [
        "collections > /dev/full",
        "collections >&-",
        "examples export --from d - > /dev/full",
    ]:
        process = run_shell(f"knn-gui {command}")
        assert (process.returncode, process.stderr[:31]) == (1, "knn-gui: cannot write to stdout")


def test_redo_reverses_undo_until_the_history_is_purged(cli, tmp_path):
    cli("examples", "import", write_stroke_file(tmp_path / "a.jsonl", [1, 2]), "--force")
    assert "examples purge" in cli("examples", "undo")[2]
    assert cli("examples", "redo")[1] == "Redid the import in mine. Examples affected: 2.\n"
    assert "nothing to redo" in cli("examples", "redo")[2]
    cli("examples", "remove", 1)
    assert cli("examples", "purge", "--force")[1] == "Changes erased from the history: 2.\n"
    assert "nothing to undo" in cli("examples", "undo")[2]
    assert [record.label for record in ExampleStore().read_records()] == [2]


def test_purge_without_a_terminal_needs_force(cli, tmp_path):
    cli("examples", "import", write_stroke_file(tmp_path / "a.jsonl", [1]), "--force")
    status, _, error = cli("examples", "purge")
    assert (status, "--force" in error, len(ExampleStore().read_history().undoable)) == (1, True, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("reply", "is_purged"), [(b"Y\n", True), (b"\n", False), (b"\x04", False)])
def test_purge_asks_on_a_terminal(cli, tmp_path, monkeypatch, reply, is_purged):
    cli("examples", "import", write_stroke_file(tmp_path / "a.jsonl", [1]), "--force")
    master_fd, terminal_fd = os.openpty()
    with os.fdopen(master_fd, "wb", 0) as keyboard, os.fdopen(terminal_fd) as terminal:
        monkeypatch.setattr(sys, "stdin", terminal)
        keyboard.write(reply)
        status, _, error = cli("examples", "purge")
    assert (status == 0, "[y/N]" in error) == (is_purged, True)
    assert (not ExampleStore().read_history().undoable) == is_purged
