import io
import json

import pytest

from knn_gui.core.samples import ReadFailure, ReadWarning
from knn_gui.datasets.dataset_io import read_inputs, read_labelled_set
from knn_gui.datasets.formats.json_array import read_elements
from knn_gui.errors import InputError
from knn_gui.features.rasterization import rasterize_input

from dataset_files import (
    EXAMPLES,
    FLAT_IMAGES,
    assert_reads_examples,
    assert_refused,
    generate_mutations,
)
from helpers import DIGIT_STROKES, format_stroke_record, write_stroke_file


def test_bom_crlf_blank_lines_and_label_types_are_accepted(tmp_path):
    lines = [
        format_stroke_record(DIGIT_STROKES[7], label=label, writer="Zoë")
        for label in (7, "07", 7.0)
    ]
    (tmp_path / "a.txt").write_bytes(("\ufeff" + "\r\n\r\n".join(lines)).encode())
    samples = list(read_labelled_set(tmp_path / "a.txt", "test"))
    assert [(s.source[-1], s.label) for s in samples] == [("1", "7"), ("3", "07"), ("5", "7")]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array_of_pixel_lists_is_read(tmp_path, indent):
    rows = [
        {"label": n, "pixels": row}
        for n, row in zip(EXAMPLES.labels, FLAT_IMAGES.tolist(), strict=True)
    ]
    (tmp_path / "a.json").write_text(json.dumps(rows, indent=indent))
    assert_reads_examples(tmp_path / "a.json")


@pytest.mark.parametrize(
    ("name", "content", "pattern"),
    [
        ("a.jsonl", '{"strokes": [[[0, 0]]]}', "a.jsonl:1: has no labels"),
        ("a.jsonl", '\n{"label": [], "strokes": []}', "a.jsonl:2: a label must be"),
        ("a.jsonl", '{"strokes": [[[0, NaN]]]}', "not a usable number"),
        ("a.jsonl", '{"strokes": [[[0, 1, 2]]]}', r"\[x, y\] pairs"),
        ("a.jsonl", '{"strokes": [[["0", "1"]]]}', r"\[x, y\] pairs"),
        ("a.json", "[{},]", "trailing comma"),
        ("a.jsonl", "[" * 100_000, "nested too deeply"),
    ],
    ids=range(7),
)
def test_an_error_names_its_location_and_cause(tmp_path, name, content, pattern):
    assert_refused(tmp_path / name, content, pattern)


def test_fuzzed_strokes_are_read_or_refused(tmp_path):
    path, outcomes = write_stroke_file(tmp_path / "a.jsonl", [1, 4]), set()
    for mutant in generate_mutations(path.read_bytes(), prefix_length=400):
        path.write_bytes(mutant)
        for item in read_inputs(str(path)):
            assert not isinstance(item, ReadWarning)
            is_refused = isinstance(item, ReadFailure)
            outcomes.add(is_refused)
            if is_refused:
                assert "a.jsonl" in item.error
            else:
                assert rasterize_input(item.input).shape == (28, 28)
    assert outcomes == {True, False}


@pytest.mark.parametrize("indent", [None, 1])
def test_a_long_json_array_parses_and_fails_as_the_json_module_does(indent):
    elements = [[n / 7, "x" * (n % 3000), {"n": n}][n % 3] for n in range(5000)]
    text = json.dumps(elements, indent=indent)
    assert list(read_elements(io.StringIO(text))) == elements
    corrupt = ";".join(text.rsplit(":", 1))
    with pytest.raises(json.JSONDecodeError) as expected:
        json.loads(corrupt)
    position = f"line {expected.value.lineno}, " * bool(indent) + f"column {expected.value.colno}"
    with pytest.raises(InputError, match=rf"{position}\)"):
        list(read_elements(io.StringIO(corrupt)))
