"""Behaviour that all file formats share."""

import json
import zipfile

import numpy as np
import pytest

from knn_gui.datasets.dataset_io import read_inputs, read_labelled_set

from dataset_files import CSV_HEADER, EXAMPLES, format_table, write_idx_pair


@pytest.mark.parametrize("name", ["a.csv", "a.npz", "a.jsonl", "a-images-idx3-ubyte.gz"])
def test_every_format_is_normalized(tmp_path, name):
    images = 255 - np.pad(EXAMPLES.images, [(0, 0), (1, 3), (4, 0)])
    (tmp_path / "a.csv").write_text(format_table([images.reshape(6, -1), EXAMPLES.codes]))
    np.savez(tmp_path / "a.npz", images, np.eye(100)[EXAMPLES.codes])
    entries = [
        {"label": n, "pixels": i.tolist()} for n, i in zip(EXAMPLES.labels, images, strict=True)
    ]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, entries)))
    write_idx_pair(tmp_path, images)
    warnings = []
    samples = list(read_labelled_set(tmp_path / name, "train", warnings.append))
    assert [int(sample.label) for sample in samples] == EXAMPLES.labels
    differences = np.array([sample.input.image for sample in samples], int) - EXAMPLES.images
    assert np.median(np.abs(differences).mean(axis=(1, 2))) < 1
    (warning,) = warnings
    assert "inverted; 32×32 was resized" in warning


@pytest.mark.parametrize(
    ("name", "start", "entry", "end"),
    [("a.csv", CSV_HEADER, "x\n", ""), ("a.jsonl", "", "{}\n", ""), ("a.json", "[", "{},", "{}]")],
    ids=["csv", "jsonl", "json"],
)
def test_too_many_entries_are_refused_before_any_is_converted(tmp_path, name, start, entry, end):
    (tmp_path / name).write_text(start + entry * 500_001 + end)
    assert "limit of 500,000" in next(read_inputs(tmp_path / name)).error


@pytest.mark.parametrize("excess_count", [0, 1])
def test_the_limit_applies_to_all_members_before_any_is_converted(tmp_path, excess_count):
    np.savez_compressed(tmp_path / "z.npz", np.zeros((499_988 + excess_count, 8, 8), np.uint8))
    write_idx_pair(tmp_path)
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.csv", "title\n" + CSV_HEADER + format_table([np.eye(3, 785)]))
        archive.writestr("a.arff", "@relation a\n@data\n% comment\n1\n")
        archive.writestr("a.json", "[{}, {}]")
        for path in [*tmp_path.glob("*.gz"), tmp_path / "z.npz"]:
            archive.write(path, path.name)
    first_item = next(read_inputs(tmp_path / "a.zip"))
    assert ("limit of 500,000" in getattr(first_item, "error", "")) == bool(excess_count)
