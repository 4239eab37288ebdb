import json
import re
import sys
from io import BytesIO

import numpy as np
import pyarrow
import pytest
from PIL import Image
from pyarrow import parquet

from knn_gui.core.samples import ReadFailure, ReadWarning
from knn_gui.datasets.dataset_io import read_inputs

from dataset_files import (
    EXAMPLES,
    assert_reads_examples,
    assert_refused,
    generate_mutations,
    read_labels,
)


def encode_png(image):
    Image.fromarray(image).save(buffer := BytesIO(), "PNG")
    return {"bytes": buffer.getvalue(), "path": None}


def encode_parquet(images=EXAMPLES.images, names=None, **columns):
    table = pyarrow.table({"image": list(map(encode_png, images)), **columns})
    if names:
        features = {"label": {"names": names, "_type": "ClassLabel"}}
        table = table.replace_schema_metadata(
            {"huggingface": json.dumps({"info": {"features": features}})}
        )
    parquet.write_table(table, buffer := BytesIO())
    return buffer.getvalue()


def test_the_test_split_of_a_repository_is_read(tmp_path):
    (directory := tmp_path / "mnist").mkdir()
    content = encode_parquet(names=list("0123456789"), label=EXAMPLES.labels)
    (directory / "test-00000-of-00001.parquet").write_bytes(content)
    (directory / "train-00000-of-00001.parquet").write_bytes(b"not read")
    assert_reads_examples(directory / "test-00000-of-00001.parquet")
    assert [item.label for item in read_inputs(directory) if hasattr(item, "label")] == [
        str(label) for label in EXAMPLES.labels
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("emnist_letters/train-00000-of-00001.parquet", ["were not turned"]),
        ("emnist_letters/emnist-letters-train.parquet", ["were turned upright"]),
        ("femnist/train-00000-of-00001.parquet", []),
    ],
)
def test_a_path_that_names_a_transposed_set_gives_a_warning(tmp_path, name, expected):
    (path := tmp_path / name).parent.mkdir()
    path.write_bytes(encode_parquet(label=EXAMPLES.labels))
    warnings = [item for item in read_inputs(path) if isinstance(item, ReadWarning)]
    assert re.findall("were not turned|were turned upright", str(warnings)) == expected


def test_class_names_replace_their_indices_and_other_columns_are_reported(tmp_path):
    content = encode_parquet(EXAMPLES.images[:3], ["bag", "coat"], label=[1, -1, 0], id=[7, 8, 9])
    (tmp_path / "a").write_bytes(content)
    warning, *samples = read_inputs(tmp_path / "a")
    assert isinstance(warning, ReadWarning)
    assert "passed over the columns id" in warning.text
    assert [sample.label for sample in samples] == ["coat", None, "bag"]


def test_text_labels_under_stale_class_names_are_kept(tmp_path):
    content = encode_parquet(EXAMPLES.images[:2], ["bag", "coat"], label=["coat", "bag"])
    (tmp_path / "a.parquet").write_bytes(content)
    assert read_labels(tmp_path / "a.parquet") == ["coat", "bag"]


def test_pictures_of_different_sizes_are_traced_and_keep_their_writers(tmp_path):
    images = [np.pad(image, [(0, 0), (0, n)]) for n, image in enumerate(EXAMPLES.images[:3])]
    columns = {"label": [*"abc"], "writer_id": [7, None, 8], "source": ["a.png", "b.png", None]}
    (tmp_path / "a.parquet").write_bytes(encode_parquet(images, **columns))
    actual = [(s.label, s.writer, s.filename) for s in read_inputs(tmp_path / "a.parquet")]
    assert actual == [("a", "7", "a.png"), ("b", None, "b.png"), ("c", "8", None)]


def test_a_table_without_pictures_is_refused(tmp_path):
    parquet.write_table(pyarrow.table({"price": [1], "year": [2]}), buffer := BytesIO())
    assert_refused(tmp_path / "a.parquet", buffer.getvalue(), "has the columns price, year")


def test_the_missing_extra_is_named(tmp_path, monkeypatch):
    content = encode_parquet()
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert_refused(tmp_path / "a.parquet", content, "parquet extra")


def test_a_damaged_file_never_raises(tmp_path):
    content, failure_count = encode_parquet(EXAMPLES.images[:2], label=[5, 0]), 0
    for mutated in generate_mutations(content, len(content)):
        (tmp_path / "a.parquet").write_bytes(mutated)
        failure_count += isinstance([*read_inputs(tmp_path / "a.parquet")][-1], ReadFailure)
    assert failure_count
