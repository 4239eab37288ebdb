import io
import zipfile

import numpy as np
import pytest

from knn_gui.datasets.dataset_io import read_labelled_set
from knn_gui.errors import InputError

from dataset_files import EXAMPLES, FLAT_IMAGES, assert_reads_examples


def test_the_requested_split_is_read(tmp_path):
    np.savez(
        tmp_path / "a.npz",
        x_train=EXAMPLES.images,
        y_train=EXAMPLES.codes,
        x_test=EXAMPLES.images[:2],
        y_test=[5, 0],
    )
    assert_reads_examples(tmp_path / "a.npz")
    assert len(list(read_labelled_set(tmp_path / "a.npz", "test"))) == 2


@pytest.mark.parametrize(
    "arrays",
    [
        {"X": FLAT_IMAGES / 255, "y": EXAMPLES.codes * 1.0},
        {"arr_0": EXAMPLES.images[:, None], "arr_1": np.eye(10)[EXAMPLES.codes]},
        {
            "images": EXAMPLES.images[..., None].repeat(3, 3),
            "labels": EXAMPLES.codes.astype(str)[:, None],
        },
        {"data": FLAT_IMAGES.T, "target": EXAMPLES.codes[None].astype("S1"), "ids": range(6)},
        {
            "train_x": FLAT_IMAGES,
            "train_y": EXAMPLES.codes,
            "test_x": FLAT_IMAGES[::-1],
            "test_y": [0] * 6,
        },
    ],
    ids=range(5),
)
def test_arrays_with_other_names_and_shapes_are_read(tmp_path, arrays):
    np.savez(tmp_path / "a.npz", **arrays)
    warnings = assert_reads_examples(tmp_path / "a.npz")
    assert all(name in warnings for name in list(arrays)[2:])


def test_pickled_and_oversized_arrays_are_refused(tmp_path):
    np.savez(tmp_path / "a.npz", x_train=np.array([{}], object), y_train=[1])
    with pytest.raises(InputError, match="x_train: object"):
        list(read_labelled_set(tmp_path / "a.npz", "train"))
    header = io.BytesIO()
    np.lib.format.write_array_header_1_0(
        header, {"descr": "u1", "fortran_order": False, "shape": (10**9, 28, 28)}
    )
    with zipfile.ZipFile(tmp_path / "a.npz", "w") as archive:
        for name in ("x_train.npy", "y_train.npy"):
            archive.writestr(name, header.getvalue())
    with pytest.raises(InputError, match="limit"):
        list(read_labelled_set(tmp_path / "a.npz", "train"))


def test_the_validation_split_replaces_a_missing_test_split(tmp_path):
    images = EXAMPLES.images
    np.savez(tmp_path / "a.npz", x_train=images[:1], y_train=[1], x_val=images[:2], y_val=[5, 0])
    assert [sample.label for sample in read_labelled_set(tmp_path / "a.npz", "test")] == ["5", "0"]
