import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from knn_gui.core.samples import ExampleRecord
from knn_gui.errors import InputError, StoreError
from knn_gui.storage.database import StoreLockedError
from knn_gui.storage.store import ExampleStore, InsertCounts

KILLED_WRITER = """
import os, sys, numpy as np
from knn_gui.core.samples import ExampleRecord
from knn_gui.storage.store import ExampleStore
for level in range(1, 31):
    label = int(sys.argv[1])
    record = ExampleRecord(label, np.full((28, 28), level + 50 * label, np.uint8))
    ExampleStore().add_example(record)
os.kill(os.getpid(), 9)
"""


def make_record(label, level):
    return ExampleRecord.from_image(
        label, np.full((28, 28), level, np.uint8), (np.array([[0.5, level]]),)
    )


def read_labels():
    return {record.id: record.label for record in ExampleStore().read_records()}


def test_reading_creates_nothing(home):
    assert ExampleStore().read_contents(["mine"]).pages == {}
    assert not home.exists()


def test_duplicates_are_skipped_and_adding_an_image_again_relabels_it():
    records = [make_record(1, 1), make_record(1, 1), make_record(2, 2)]
    assert ExampleStore().import_records(records) == InsertCounts(2, 0, 1)
    ExampleStore().add_example(make_record(7, 1))
    assert read_labels() == {1: 7, 2: 2}


def test_removal_can_be_undone_and_ids_are_never_reused():
    ExampleStore().import_records([make_record(1, 1), make_record(2, 2)])
    with pytest.raises(InputError, match="no example number 9"):
        ExampleStore().remove_examples("mine", [1, 9])
    ExampleStore().remove_examples("mine", [2])
    ExampleStore().add_example(make_record(3, 3))
    ExampleStore().undo_change()
    assert read_labels() == {1: 1, 2: 2, 3: 3}
    assert ExampleStore().read_records()[1].strokes == "[[[0.5,2.0]]]"


def test_an_import_is_atomic():
    with pytest.raises(StoreError):
        ExampleStore().import_records(
            [make_record(1, 1), ExampleRecord(2, make_record(2, 2).image, id=1)]
        )
    assert read_labels() == {}


def test_concurrent_writers_that_are_killed_lose_no_commit():
    writers = [subprocess.Popen([sys.executable, "-c", KILLED_WRITER, label]) for label in "12"]
    assert all(writer.wait() for writer in writers)
    assert sorted(read_labels().values()) == [1] * 30 + [2] * 30


def test_a_transaction_is_rolled_back_after_sigkill():
    ExampleStore().add_example(make_record(1, 1))
    script = """
import os, sqlite3, numpy as np
from knn_gui.core.samples import ExampleRecord
from knn_gui.storage.store import ExampleStore
connect = sqlite3.connect
def connect_and_kill(*arguments, **options):
    db = connect(*arguments, **options)
    db.set_trace_callback(lambda sql: db.total_changes > 100 and os.kill(os.getpid(), 9))
    return db
sqlite3.connect = connect_and_kill
records = [ExampleRecord(2, np.full((28, 28), level, np.uint8)) for level in range(2, 250)]
ExampleStore().import_records(records)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode in {-9, 9}
    ExampleStore().add_example(make_record(3, 3))
    assert read_labels() == {1: 1, 2: 3}


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def corrupt_last_page(path):
    content = path.read_bytes()
    path.write_bytes(content[:-4096] + b"\xaa" * 4096)


@pytest.mark.parametrize(
    ("corrupt", "pattern"),
    [
        (lambda path: path.write_bytes(b"invalid" * 500), "not a database"),
        (corrupt_last_page, "damaged|malformed"),
        (lambda path: run_sql(path, "PRAGMA user_version = 5"), "newer"),
        (lambda path: run_sql(path, "PRAGMA application_id = 1"), "other program"),
    ],
)
def test_a_corrupt_or_newer_store_is_never_overwritten(corrupt, pattern):
    ExampleStore().import_records([make_record(1, level) for level in range(40)])
    corrupt(ExampleStore().path)
    before = ExampleStore().path.read_bytes()
    for operation in (
        ExampleStore().list_collections,
        lambda: ExampleStore().add_example(make_record(2, 99)),
    ):
        with pytest.raises(StoreError, match=pattern):
            operation()
    assert ExampleStore().path.read_bytes() == before


def test_an_unwritable_directory_raises_store_error(home):
    home.write_text("a file, not a directory")
    with pytest.raises(StoreError, match="cannot be saved"):
        ExampleStore().add_example(make_record(1, 1))


def test_a_full_disk_raises_store_error_and_keeps_the_examples():
    resource = pytest.importorskip("resource")
    ExampleStore().add_example(make_record(1, 1))
    original_limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(
        resource.RLIMIT_FSIZE, (ExampleStore().path.stat().st_size + 8192, original_limits[1])
    )
    try:
        with pytest.raises(StoreError, match="cannot be saved"):
            ExampleStore().import_records([make_record(2, level) for level in range(200)])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, original_limits)
    assert read_labels() == {1: 1}


def read_state():
    return [
        (record.id, record.label, record.image.tobytes(), record.strokes)
        for collection in "ab"
        for record in ExampleStore().read_records(collection)
    ]


@pytest.mark.parametrize("seed", range(3))
def test_any_changes_are_undone_and_redone_one_by_one(seed):
    rng, states = np.random.default_rng(seed), [[]]
    for _ in range(25):
        collection = str(rng.choice(["a", "b"]))
        example_ids = [record.id for record in ExampleStore().read_records(collection)]
        match rng.integers(3) if example_ids else 0:
            case 0:
                pairs = rng.integers(12, size=(4, 2)).tolist()
                ExampleStore().import_records(
                    [make_record("★'x"[label_index % 3], level) for label_index, level in pairs],
                    collection,
                )
            case 1:
                ExampleStore().remove_examples(collection, example_ids[:: rng.integers(1, 4)])
            case 2:
                ExampleStore().relabel_example(collection, example_ids[0], f"new {len(states)}")
        if read_state() != states[-1]:
            states.append(read_state())
    for expected in reversed(states[:-1]):
        ExampleStore().undo_change()
        assert read_state() == expected
    with pytest.raises(InputError, match="nothing to undo"):
        ExampleStore().undo_change()
    for expected in states[1:]:
        ExampleStore().redo_change()
        assert read_state() == expected
    with pytest.raises(InputError, match="nothing to redo"):
        ExampleStore().redo_change()


def test_undo_never_removes_an_example_that_was_added_later():
    ExampleStore().import_records([make_record(1, 1), make_record(2, 2), make_record(3, 3)])
    ExampleStore().remove_examples("mine", [3])
    ExampleStore().add_example(make_record(7, 1))
    ExampleStore().add_example(make_record(8, 3))
    ExampleStore().undo_change()
    assert read_labels() == {1: 7, 2: 2, 4: 8}
    ExampleStore().undo_change()
    assert read_labels() == {1: 7, 4: 8}


def test_only_the_last_hundred_changes_are_kept():
    for level in range(102):
        ExampleStore().import_records([make_record(1, level)])
    while ExampleStore().read_history().undoable:
        ExampleStore().undo_change()
    assert list(read_labels()) == [1, 2]


def test_undo_reverses_the_named_entry_and_not_a_later_one():
    ExampleStore().import_records([make_record(1, 1), make_record(2, 2)])
    removal = ExampleStore().remove_examples("mine", [1])
    ExampleStore().import_records([make_record(3, 3)])
    assert ExampleStore().undo_change(removal) == removal
    assert read_labels() == {1: 1, 2: 2, 3: 3}
    with pytest.raises(InputError, match="already undone"):
        ExampleStore().undo_change(removal)
    ExampleStore().undo_change()
    ExampleStore().redo_change(removal)
    assert read_labels() == {2: 2}


def test_a_discarded_entry_never_names_a_newer_change():
    discarded = ExampleStore().import_records([make_record(1, 1)]).change
    ExampleStore().purge_history()
    ExampleStore().import_records([make_record(2, 2)])
    with pytest.raises(InputError, match="no longer in the history"):
        ExampleStore().undo_change(discarded)
    assert read_labels() == {1: 1, 2: 2}


def test_entries_that_share_an_example_are_undone_and_redone_only_in_order():
    addition = ExampleStore().import_records([make_record(1, 1)]).change
    relabelling = ExampleStore().relabel_example("mine", 1, 7)
    with pytest.raises(InputError, match="A later change"):
        ExampleStore().undo_change(addition)
    assert read_labels() == {1: 7}
    ExampleStore().undo_change(relabelling)
    ExampleStore().undo_change(addition)
    with pytest.raises(InputError, match="An earlier change"):
        ExampleStore().redo_change(relabelling)


def test_an_import_cannot_be_undone_before_a_later_import_that_skipped_its_image():
    store = ExampleStore()
    first = store.import_records([make_record(1, 1)]).change
    second = store.import_records([make_record(1, 1), make_record(2, 2)]).change
    assert store.read_history().undoable == (second, first)
    with pytest.raises(InputError, match="A later change"):
        store.undo_change(first)
    store.undo_change(second)
    assert list(read_labels().values()) == [1]
    store.undo_change(first)
    with pytest.raises(InputError, match="An earlier change"):
        store.redo_change(second)
    store.redo_change(first)
    store.redo_change(second)
    assert list(read_labels().values()) == [1, 2]


def test_a_removal_cannot_be_undone_before_a_later_import_of_its_image():
    ExampleStore().add_example(make_record(1, 1))
    removal = ExampleStore().remove_examples("mine", [1])
    ExampleStore().import_records([make_record(2, 1)])
    with pytest.raises(InputError, match="A later change"):
        ExampleStore().undo_change(removal)
    ExampleStore().undo_change()
    ExampleStore().undo_change()
    assert read_labels() == {1: 1}


def test_removing_one_of_two_schema_1_duplicates_can_be_undone():
    ExampleStore().add_example(make_record(1, 1))
    run_sql(
        ExampleStore().path,
        "INSERT INTO examples SELECT 2, collection, '7', checksum, image, strokes, NULL, NULL"
        " FROM examples",
    )
    ExampleStore().remove_examples("mine", [1])
    ExampleStore().undo_change()
    assert read_labels() == {1: 1, 2: 7}


def test_add_example_and_no_op_changes_keep_an_undone_import_redoable():
    ExampleStore().import_records([make_record(1, 1), make_record(2, 2)])
    ExampleStore().undo_change()
    ExampleStore().add_example(make_record(7, 1))
    assert ExampleStore().import_records([make_record(7, 1)]).change is None
    assert ExampleStore().relabel_example("mine", 3, 7) is None
    ExampleStore().redo_change()
    assert read_labels() == {2: 2, 3: 7}


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_in_any_order_lose_nothing(seed):
    rng, store = np.random.default_rng(seed), ExampleStore()
    for step in range(12):
        levels = rng.integers(30, size=2).tolist()
        store.import_records([make_record(step, level) for level in levels], "a")
        if step % 3 == 2:
            example_ids = [record.id for record in store.read_records("a")]
            store.remove_examples("a", [int(rng.choice(example_ids))])
    expected, changes = read_state(), store.read_history().undoable
    refusal_count = 0
    for index in rng.integers(len(changes), size=40):
        before = read_state()
        is_applied = changes[index] in store.read_history().undoable
        try:
            (store.undo_change if is_applied else store.redo_change)(changes[index])
        except InputError:
            refusal_count += 1
            assert read_state() == before
    assert 0 < refusal_count < 40
    while store.read_history().redoable:
        store.redo_change()
    assert read_state() == expected


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
@pytest.mark.parametrize("obstacle", ["file", "link loop", "broken link"])
def test_an_unreachable_store_does_not_look_empty(home, obstacle):
    if obstacle == "file":
        home.touch()
    else:
        home.symlink_to(home if obstacle == "link loop" else home.with_name("unmounted"))
    store = ExampleStore()
    reads = [store.list_collections, store.count_labels, store.read_records, store.read_history]
    reads.append(lambda: store.read_contents(["mine"]))
    for operation in [*reads, store.undo_change, store.purge_history]:
        with pytest.raises(StoreError, match="cannot be read"):
            operation()


def test_writes_and_reads_wait_for_a_long_transaction():
    ExampleStore().add_example(make_record(1, 1))
    with ThreadPoolExecutor() as pool:
        with closing(sqlite3.connect(ExampleStore().path)) as importer:
            importer.execute("BEGIN EXCLUSIVE")
            write_future = pool.submit(ExampleStore().add_example, make_record(2, 2))
            read_future = pool.submit(ExampleStore().list_collections)
            with pytest.raises(StoreLockedError):
                ExampleStore().list_collections(lock_timeout=0)
            time.sleep(4.5)  # Schema 2 releases timed out after 4 s.
            assert not write_future.done()
        write_future.result()
        assert read_future.result() == ["mine"]
    assert read_labels() == {1: 1, 2: 2}
