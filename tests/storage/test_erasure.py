"""Handwriting that cannot be restored is in no file of the home and cache directories."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from knn_gui.core.options import SearchOptions
from knn_gui.core.samples import ExampleRecord
from knn_gui.errors import StoreError
from knn_gui.service.recognition_service import RecognitionService
from knn_gui.storage.store import ExampleStore
from knn_gui.system.array_cache import load_or_compute

SCHEMA_2_STORE = Path(__file__).parents[1] / "compatibility/released-schema-2/examples.sqlite"


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("KNN_GUI_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def make_records(count, seed=0):
    rng = np.random.default_rng(seed)
    return [
        ExampleRecord.from_image(index % 10, image, (rng.random((rng.integers(2, 150), 2)),))
        for index, image in enumerate(rng.integers(256, size=(count, 28, 28), dtype=np.uint8))
    ]


def read_all_bytes(directory):
    return b"".join(path.read_bytes() for path in directory.rglob("*") if path.is_file())


def count_on_disk(records, directory):
    """Count the records of which the start or the end of the image or strokes is in any file."""
    content = read_all_bytes(directory)
    return sum(
        any(
            field[:24] in content or field[-24:] in content
            for field in (record.image.tobytes(), record.strokes.encode())
        )
        for record in records
    )


def test_purge_erases_removed_examples_and_keeps_the_others(tmp_path):
    records, store = make_records(200), ExampleStore()
    store.import_records(records)
    store.import_records(make_records(1, seed=1), "secret name")
    store.remove_examples("secret name", [201])
    full_size = store.path.stat().st_size
    store.remove_examples("mine", [n for n in range(1, 201) if n % 20])
    assert count_on_disk(records, tmp_path) == 200
    assert store.purge_history() == 4
    assert count_on_disk(records, tmp_path) == 10
    assert [entry.strokes for entry in store.read_records()] == [r.strokes for r in records[19::20]]
    assert store.path.stat().st_size < full_size / 4
    assert b"secret name" not in read_all_bytes(tmp_path)
    assert list(store.path.parent.iterdir()) == [store.path]


def test_the_next_change_erases_an_undone_import(tmp_path):
    records, store = make_records(200), ExampleStore()
    store.import_records(records)
    full_size = store.path.stat().st_size
    store.undo_change()
    store.import_records(make_records(1, seed=1))
    assert count_on_disk(records, tmp_path) == 0
    assert store.path.stat().st_size < full_size / 8


def test_a_removal_is_erased_when_it_leaves_the_history(tmp_path):
    records, store = make_records(21), ExampleStore()
    store.import_records(records)
    store.remove_examples("mine", list(range(2, 22)))
    for index in range(99):
        store.relabel_example("mine", 1, f"label {index}")
    assert count_on_disk(records, tmp_path) == 21
    store.relabel_example("mine", 1, "last")
    assert count_on_disk(records, tmp_path) == 1


def test_the_rollback_journal_is_overwritten_before_it_is_deleted(tmp_path, monkeypatch):
    records, store = make_records(20), ExampleStore()
    store.import_records(records)
    store.remove_examples("mine", list(range(1, 21)))
    connect, link = sqlite3.connect, tmp_path / "link to the rollback journal"

    def link_at_commit(statement):
        if statement == "COMMIT":
            os.link(f"{store.path}-journal", link)

    def connect_with_trace(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(link_at_commit)
        return db

    monkeypatch.setattr(sqlite3, "connect", connect_with_trace)
    store.purge_history()
    assert set(link.read_bytes()) == {0}


def test_migration_erases_what_schema_2_left_in_free_pages(home, tmp_path):
    home.mkdir()
    path, records = shutil.copy(SCHEMA_2_STORE, home), make_records(50)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        rows = [(record.image.tobytes(), record.strokes) for record in records]
        db.executemany("INSERT INTO examples VALUES (NULL, 'undone', '1', 0, ?, ?)", rows)
        db.execute("DELETE FROM examples WHERE collection = 'undone'")
    assert count_on_disk(records, tmp_path) > 25
    ExampleStore().add_example(*make_records(1, seed=1))
    assert count_on_disk(records, tmp_path) == 0


def test_purge_erases_cached_features_and_embeddings(tmp_path, cache_directory):
    service, options = RecognitionService("cpu"), SearchOptions(collections=("mine",))
    ExampleStore().import_records(
        [ExampleRecord(record.label, record.image) for record in make_records(1000)]
    )
    service.rank_references(None, options)
    service.remove_examples("mine", list(range(4, 1001)))
    service.compute_embedding(options)
    paths = list(cache_directory.glob("*.npz"))
    assert len(paths) == 2
    for index, path in enumerate(paths):
        os.link(path, tmp_path / f"link-{index}")
    service.purge_history()
    assert list(cache_directory.glob("*.npz")) == []
    assert {byte for link in tmp_path.glob("link-*") for byte in link.read_bytes()} == {0}


def test_purge_erases_released_and_partial_cache_files_only(cache_directory):
    load_or_compute("digits", [], lambda: np.ones(3), is_private=False)
    (cache_directory / "notes.npz").touch()
    expected = set(cache_directory.iterdir())
    (cache_directory / ".0123456789ab").mkdir()
    for name in ("mine-0", "0123456789abcdef", ".0123456789ab/private-0123456789abcdef"):
        (cache_directory / f"{name}.npz").write_bytes(b"features")
    assert ExampleStore().purge_history() == 0
    assert set(cache_directory.rglob("*.npz")) == expected
    assert not ExampleStore().path.exists()


def test_an_array_that_was_being_computed_during_a_purge_is_not_kept(cache_directory):
    assert load_or_compute(
        "map", [], lambda: np.array([ExampleStore().purge_history()])
    ).tolist() == [0]
    assert list(cache_directory.glob("*.npz")) == []


def test_a_failed_erasure_is_retried_by_the_next_write(cache_directory, caplog):
    store = ExampleStore()
    store.import_records(make_records(1))
    store.undo_change()
    (cache_entry := cache_directory / "private-0123456789abcdef.npz").mkdir(parents=True)
    store.import_records(make_records(1, seed=1))
    assert "could not be erased" in caplog.text
    with pytest.raises(StoreError, match="cannot be erased"):
        store.purge_history()
    cache_entry.rmdir()
    cache_entry.write_bytes(b"features")
    store.add_example(*make_records(1, seed=2))
    assert not cache_entry.exists()
