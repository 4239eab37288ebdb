import json

from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.storage.store import ExampleStore


def test_a_user_collection_is_held_out_and_its_own_export_is_reported_as_identical(cli, tmp_path):
    mnist = built_in.load_collection("mnist")
    records = [
        ExampleRecord(label, image)
        for digit, label in enumerate(["ring", "bar"])
        for image in mnist.images[mnist.codes == digit][:10]
    ]
    ExampleStore().import_records(records, "symbols")
    cli("examples", "export", path := tmp_path / "symbols.npz", "--from", "symbols")
    for arguments, expected in [([], [True, 4, 4, 0]), ([path], [False, 20, 20, 20])]:
        result = json.loads(cli("evaluate", *arguments, "--collections", "symbols", "--json")[1])
        assert [result[key] for key in ("holdout", "total", "correct", "identical")] == expected
    assert (
        "Identical to a reference: 20 of 20" in cli("evaluate", path, "--collections", "symbols")[1]
    )
