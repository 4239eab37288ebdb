import gzip
import struct

import numpy as np
import pytest

from knn_gui.datasets.dataset_io import read_labelled_set
from knn_gui.datasets.formats.idx_file import write_idx
from knn_gui.errors import InputError

from dataset_files import (
    EXAMPLES,
    assert_reads_examples,
    assert_refused,
    generate_mutations,
    write_idx_pair,
)


def test_either_file_of_a_pair_is_read_gzipped_or_not(tmp_path):
    images = write_idx_pair(tmp_path)
    assert_reads_examples(images)
    images.with_suffix("").write_bytes(gzip.decompress(images.read_bytes()))
    images.unlink()
    assert_reads_examples(tmp_path / "a-labels-idx1-ubyte.gz")


def test_qmnist_labels_and_emnist_images_are_read(tmp_path):
    write_idx(images := tmp_path / "emnist-digits-train-images-idx3-ubyte.gz", EXAMPLES.images.mT)
    columns = np.column_stack([EXAMPLES.codes, np.full((6, 7), 4000)]).astype(">i4")
    labels = b"\0\0\x0c\2" + struct.pack(">2I", 6, 8) + columns.tobytes()
    (tmp_path / "emnist-digits-train-labels-idx2-int").write_bytes(labels)
    assert "turned upright" in assert_reads_examples(images)


@pytest.mark.parametrize(
    ("name", "content", "pattern"),
    [
        ("a-idx3", b"\0\0\x08\3" + struct.pack(">3I", 2**31, 28, 28), "limit of 500,000"),
        ("a-idx3", b"\0\0\x08\3" + struct.pack(">3I", 1, 32, 20), "square.*not 32×20"),
        ("a-idx3", b"\0\0\x08\3" + struct.pack(">3I", 1, 28, 28), "truncated"),
    ],
    ids=range(3),
)
def test_an_error_names_its_location_and_cause(tmp_path, name, content, pattern):
    assert_refused(tmp_path / name, content, pattern)


@pytest.mark.parametrize("unpack", [bytes, gzip.decompress])
def test_fuzzed_idx_is_read_or_refused(tmp_path, unpack):
    path, refusals = write_idx_pair(tmp_path), []
    for mutant in generate_mutations(unpack(path.read_bytes()), prefix_length=40):
        path.write_bytes(mutant)
        try:
            assert len(list(read_labelled_set(path, "train"))) == len(EXAMPLES)
        except InputError as error:
            refusals.append(str(error))
    assert len(refusals) > 100
    assert all(str(tmp_path) in refusal for refusal in refusals)
