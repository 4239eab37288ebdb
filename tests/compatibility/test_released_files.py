"""Files that were written by a released version are read without loss.

Commit e47349c wrote `released-1.0.0` (store schema 1), and commit e124b04 `released-schema-2`.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from knn_gui.storage.store import ExampleStore
from knn_gui.ui.exhibit.config import read_config
from knn_gui.ui.exhibit.visit_log import VisitLog

SCHEMA_1 = Path(__file__).with_name("released-1.0.0")
SCHEMA_2 = Path(__file__).with_name("released-schema-2")
SCHEMA_2_EXPORTS = {"export": [7, 9, 1], "symbols": ["星", "=box", "007"]}


def list_examples(cli):
    return [json.loads(line) for line in cli("examples", "list", "--json")[1].splitlines()]


def test_a_schema_1_store_keeps_its_ids_labels_images_and_strokes(cli, home, tmp_path):
    install_store(SCHEMA_1, home)
    expected = [{"index": n, "label": label} for n, label in [(1, 7), (2, 4), (4, 5), (5, 0)]]
    assert list_examples(cli) == expected
    for name in ("export.jsonl", "export.csv"):
        cli("examples", "export", tmp_path / name)
        assert (tmp_path / name).read_text() == (SCHEMA_1 / name).read_text()

    # Id 6 was removed, and must not be reused.
    (tmp_path / "new.jsonl").write_text('{"label": 1, "strokes": [[[0, 0], [0, 9]]]}')
    cli("examples", "import", tmp_path / "new.jsonl", "--force")
    assert list_examples(cli) == [*expected, {"index": 7, "label": 1}]


@pytest.mark.parametrize("name", ["export.jsonl", "export.csv"])
def test_a_schema_1_export_imports_without_loss(cli, tmp_path, name):
    assert cli("examples", "import", SCHEMA_1 / name)[0] == 0
    cli("examples", "export", tmp_path / name)
    assert (tmp_path / name).read_text() == (SCHEMA_1 / name).read_text()


def test_every_schema_1_event_setting_is_read(qapp):
    expected = {
        "title": "Tag der offenen Tür",
        "logo": SCHEMA_1 / "logo.png",
        "languages": ("de", "zh_TW"),
        "language": "de",
        "fresh_after": 2.5,
        "idle_after": 60,
        "countdown": 5,
        "screen": 1,
        "cursor": False,
        "pin": "0042",
    }
    assert expected.items() <= vars(read_config(SCHEMA_1 / "event.toml")).items()


def read_labels(collection):
    return {record.id: record.label for record in ExampleStore().read_records(collection)}


def install_store(directory, home):
    home.mkdir()
    return Path(shutil.copy(directory / "examples.sqlite", home))


@pytest.mark.parametrize("directory", [SCHEMA_1, SCHEMA_2], ids=["schema 1", "schema 2"])
def test_reading_leaves_a_store_unchanged_and_migration_keeps_every_example(cli, home, directory):
    path = install_store(directory, home)
    expected = (directory / "export.jsonl").read_text("utf-8")
    assert cli("examples", "export", "-")[1] == expected
    assert ExampleStore().read_history().redoable == ()
    assert path.read_bytes() == (directory / "examples.sqlite").read_bytes()
    assert cli("examples", "purge", "--force")[0] == 0
    assert cli("examples", "export", "-")[1] == expected


def test_a_schema_2_journal_is_undone_and_redone(cli, home, tmp_path):
    install_store(SCHEMA_2, home)
    symbols = {4: "星", 5: "=box", 6: "007"}
    states = [
        ({1: 7, 2: 9, 3: 1}, symbols),
        ({1: 7, 2: 9, 3: 1}, symbols | {7: "cross"}),
        ({1: 7, 2: 4, 3: 1}, symbols | {7: "cross"}),
        ({1: 7, 2: 4, 3: 1}, {}),
        ({}, {}),
    ]
    kinds = [change.kind for change in ExampleStore().read_history().undoable]
    assert kinds == ["removal", "relabelling", "import", "import"]
    for action, expected_states in [("undo", states[1:]), ("redo", states[-2::-1])]:
        for expected in expected_states:
            assert cli("examples", action)[0] == 0
            assert (read_labels("mine"), read_labels("symbols")) == expected
    cli("examples", "export", tmp_path / "symbols.jsonl", "--from", "symbols")
    assert (tmp_path / "symbols.jsonl").read_bytes() == (SCHEMA_2 / "symbols.jsonl").read_bytes()


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "npz"])
@pytest.mark.parametrize(("stem", "expected_labels"), SCHEMA_2_EXPORTS.items())
def test_a_schema_2_export_imports_without_loss(cli, stem, expected_labels, suffix):
    assert cli("examples", "import", SCHEMA_2 / f"{stem}.{suffix}", "--into", "copy")[0] == 0
    records = ExampleStore().read_records("copy")
    assert [record.label for record in records] == expected_labels
    with np.load(SCHEMA_2 / f"{stem}.npz") as arrays:
        np.testing.assert_array_equal([record.image for record in records], arrays["x_train"])
    if suffix == "jsonl":
        lines = (SCHEMA_2 / f"{stem}.jsonl").read_text("utf-8").splitlines()
        expected_strokes = [json.loads(line)["strokes"] for line in lines]
        assert [json.loads(record.strokes) for record in records] == expected_strokes


def test_every_schema_2_event_setting_is_read(qapp):
    expected = {
        "title": "Science night: who writes like you?",
        "titles": {"de": "Nacht der Wissenschaft: Wer schreibt wie du?"},
        "logo": SCHEMA_2 / "logo.png",
        "theme": "dark",
        "accent": "#e4007c",
        "link": "https://example.org/science-night",
        "activities": ("how", "twins", "fool", "duel"),
        "screen": 2,
        "pin": "2718",
    }
    assert expected.items() <= vars(read_config(SCHEMA_2 / "event.toml")).items()


def test_released_visit_counts_are_kept_when_more_are_added(tmp_path):
    path = Path(shutil.copy(SCHEMA_2 / "visits.csv", tmp_path))
    visits = VisitLog(path, ["how", "twins", "fool", "duel"])
    visits.increment_count("visits")
    visits.save()
    totals = np.loadtxt(path, int, delimiter=",", skiprows=1, usecols=range(1, 7), ndmin=2).sum(0)
    assert totals.tolist() == [3, 3, 0, 1, 0, 1]
