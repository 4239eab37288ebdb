import hashlib
import shutil

import numpy as np
import pytest

from knn_gui.datasets import built_in
from knn_gui.errors import DataError
from knn_gui.system import paths


def test_mnist_has_the_published_checksum():
    header = bytes.fromhex("00000803 0000ea60 0000001c 0000001c")
    digest = hashlib.sha256(header + built_in.load_collection("mnist").images.tobytes()).hexdigest()
    assert digest == "ba891046e6505d7aadcbbe25680a0738ad16aec93bde7f9b65e87a2fc25776db"


def test_nearest_points_in_the_embedding_share_a_label():
    points = built_in.load_embedding_points()[:3000]
    labels = built_in.load_collection("mnist").codes[:3000]
    nearest = np.abs(points[:300, None] - points[300:]).sum(axis=2).argmin(axis=1)
    assert (labels[300:][nearest] == labels[:300]).mean() > 0.95


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda content: content[:9999],
        lambda content: content[:9999] + b"!" + content[10_000:],
        lambda content: b"",
    ],
)
def test_the_error_for_a_corrupt_resource_names_it_and_the_remedy(tmp_path, monkeypatch, corrupt):
    shutil.copytree(paths.RESOURCE_DIRECTORY / "mnist", tmp_path / "mnist")
    monkeypatch.setattr(paths, "RESOURCE_DIRECTORY", tmp_path)
    path = tmp_path / "mnist/t10k-images-idx3-ubyte.gz"
    path.write_bytes(corrupt(path.read_bytes()))
    with pytest.raises(DataError, match=r"t10k-images.*Reinstall"):
        built_in.load_collection.__wrapped__("mnist-test")
