import numpy as np
import pytest

from knn_gui.core.examples import ConcatDataset, ExampleBatch


def make_batch(collection, count, **metadata):
    images = np.zeros((count, 28, 28), np.uint8)
    return ExampleBatch.from_labels(collection, range(count), range(count), images, **metadata)


@pytest.mark.parametrize(
    "rows", [slice(1, None, 2), slice(0), np.array([0, 3, 4]), np.arange(6) % 3 == 0]
)
def test_selection_keeps_metadata_aligned_with_its_examples(rows):
    batch = make_batch("a", 6, writer=np.array(list("abcdef")), page=np.arange(6) * 10)
    selected = batch.select_rows(rows)
    indices = np.arange(6)[rows].tolist()
    assert selected.indices.tolist() == indices
    assert selected.metadata["writer"].tolist() == ["abcdef"[index] for index in indices]
    assert selected.metadata["page"].tolist() == [10 * index for index in indices]


def test_concatenation_fills_a_missing_column_with_the_default():
    dataset = ConcatDataset(
        [
            make_batch("a", 2, writer=np.array(["Al", "Bo"])),
            make_batch("b", 1),
            make_batch("c", 2, writer=np.array(["Cy", "Zoë-Marie"])).select_rows(slice(1, 2)),
        ]
    )
    assert dataset.get_metadata("writer").tolist() == ["Al", "Bo", None, "Zoë-Marie"]
    assert dataset.get_metadata("writer", "")[dataset.find_position("b", 0)] == ""
    assert dataset.get_metadata("source").tolist() == [None] * 4
    assert ConcatDataset([]).get_metadata("writer").shape == (0,)


def test_a_metadata_column_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match=r"metadata\['writer'\] has 1 rows, not 2"):
        make_batch("a", 2, writer=np.array(["Al"]))
