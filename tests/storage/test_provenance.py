"""An example's writer and source, from each format to the store and back."""

import json
import sqlite3
import struct
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from shutil import copy

import numpy as np
import pytest
from PIL import Image

from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.datasets.dataset_io import read_labelled_set
from knn_gui.datasets.formats import WRITERS
from knn_gui.datasets.formats.idx_file import write_idx
from knn_gui.errors import InputError
from knn_gui.service.recognition_service import RecognitionService
from knn_gui.storage.store import ExampleStore

from helpers import DIGIT_STROKES, format_stroke_record

IMAGES = built_in.load_collection("mnist").images[:6]
RECORD = ExampleRecord(5, IMAGES[0], writer="Ada Lovelace", source="notes.png")
RELEASES = Path(__file__).parents[1] / "compatibility"


def read_provenance(collection="mine"):
    """Return each example's writer and source, which the search and an export must agree on."""
    store = ExampleStore()
    pages = store.read_contents([collection]).pages.values()
    examples = [page.get_example(row) for page in pages for row in range(len(page))]
    provenance = [(record.writer, record.source) for record in store.read_records(collection)]
    assert [(example.writer, example.source) for example in examples] == provenance
    return provenance


def import_set(path, writer=None):
    return RecognitionService().import_set(path, "copy", True, writer)


@pytest.mark.parametrize("suffix", WRITERS)
def test_every_export_keeps_them(tmp_path, suffix):
    writers = ["007", "=1+1", '王, "芳"; 7.0', "7.0", None, None]
    expected = list(zip(writers, ["a b.png", "1-Mar", "'", "-", "é.jpg", None], strict=True))
    ExampleStore().import_records(
        [
            ExampleRecord(1, image, writer=writer, source=source)
            for image, (writer, source) in zip(IMAGES, expected, strict=True)
        ]
    )
    RecognitionService().export_collection("mine", path := tmp_path / f"export{suffix}", False)
    assert (import_set(path).warnings, read_provenance("copy")) == ([], expected)


@pytest.mark.parametrize(
    ("value", "expected"),
    [(12, "12"), (12.0, "12"), (" A\xa0 B\n", "A B"), ("", None), ({"id": 3}, '{"id": 3}')],
)
def test_a_stroke_file_names_a_writer_by_any_value(tmp_path, value, expected):
    path = tmp_path / "a.jsonl"
    path.write_text(format_stroke_record(DIGIT_STROKES[1], label=1, writer=value))
    import_set(path)
    assert read_provenance("copy") == [(expected, expected and "a.jsonl")]


@pytest.mark.parametrize("writer", [" ", "x" * 256, "two\nlines"])
def test_an_invalid_writer_is_refused(tmp_path, writer):
    with pytest.raises(InputError, match="writer's name"):
        import_set(tmp_path / "a.jsonl", writer)


def test_a_csv_writer_column_is_not_taken_for_the_label(tmp_path):
    header = ["Writer ID", "answer", *(f"p{index}" for index in range(784))]
    rows = [[n % 2, f"s{n % 3}", *image.ravel()] for n, image in enumerate(IMAGES)]
    path = tmp_path / "a.csv"
    path.write_text("\n".join(";".join(map(str, row)) for row in [header, *rows]))
    actual = [(sample.writer, sample.label) for sample in read_labelled_set(path, "train")]
    assert actual == [(str(row[0]), row[1]) for row in rows]


def test_qmnist_names_the_writer_in_its_third_column(tmp_path):
    write_idx(path := tmp_path / "qmnist-images-idx3-ubyte.gz", IMAGES[:2])
    content = b"\0\0\x0c\2" + struct.pack(">18I", 2, 8, *range(16))
    (tmp_path / "qmnist-labels-idx2-int").write_bytes(content)
    import_set(path)
    assert read_provenance("copy") == [("2", path.name), ("10", path.name)]


def test_a_picture_in_a_directory_is_its_own_source(cli, tmp_path):
    (directory := tmp_path / "set" / "5").mkdir(parents=True)
    Image.fromarray(IMAGES[0]).save(directory / "first.png")
    cli("examples", "import", directory.parent, "--into", "copy", "--writer", "Bo")
    assert read_provenance("copy") == [("Bo", "first.png")]


def test_undo_and_redo_restore_them():
    store, first = ExampleStore(), [(RECORD.writer, RECORD.source)]
    second = [("Bo", RECORD.source)]
    store.import_records([RECORD])
    assert store.import_records([replace(RECORD, writer=None, source=None)]).change is None
    assert store.import_records([replace(RECORD, writer="Bo")]).reassigned_count == 1
    store.relabel_example("mine", 1, 6)
    store.remove_examples("mine", [1])
    states = [[], second, second, first, []]
    for operation, expected_states in [("undo", states[1:]), ("redo", states[-2::-1])]:
        for expected in expected_states:
            getattr(store, f"{operation}_change")()
            assert read_provenance() == expected


def test_a_name_that_cannot_be_restored_is_erased(home):
    def is_on_disk(text):
        return any(text.encode() in path.read_bytes() for path in home.iterdir())

    store = ExampleStore()
    store.import_records([RECORD])
    store.import_records([replace(RECORD, writer="Mistaken Name")])
    store.undo_change()
    assert is_on_disk("Mistaken Name")
    store.remove_examples("mine", [1])
    assert (is_on_disk("Mistaken Name"), is_on_disk(RECORD.writer)) == (False, True)
    store.purge_history()
    assert (is_on_disk(RECORD.writer), is_on_disk(RECORD.source)) == (False, False)


def create_schema_3_store():
    ExampleStore().import_records([ExampleRecord(4, image) for image in IMAGES[1:]])
    with closing(sqlite3.connect(ExampleStore().path)) as db, db:
        for table in ("examples", "journal"):
            db.execute(f"ALTER TABLE {table} DROP COLUMN writer")
            db.execute(f"ALTER TABLE {table} DROP COLUMN source")
        db.execute("PRAGMA user_version = 3")


@pytest.mark.parametrize("release", ["released-1.0.0", "released-schema-2", None])
def test_an_earlier_store_is_read_as_it_is_and_then_takes_writers(cli, home, release):
    if release:
        home.mkdir()
        copy(RELEASES / release / "examples.sqlite", home)
    else:
        create_schema_3_store()
    store = ExampleStore()
    content, previous = store.path.read_bytes(), read_provenance()
    assert (set(previous), store.path.read_bytes()) == ({(None, None)}, content)
    store.import_records([replace(RECORD, image=np.flip(RECORD.image))])
    assert read_provenance() == [*previous, (RECORD.writer, RECORD.source)]
    assert (
        json.loads(cli("examples", "list", "--json")[1].splitlines()[-1])["writer"] == RECORD.writer
    )
    store.undo_change()
    assert read_provenance() == previous
