"""Pages as the inputs of `classify` and as the examples of a set."""

import gzip
import json

import pytest
from PIL import Image

from knn_gui.core.samples import ReadFailure, ReadWarning, Sample
from knn_gui.datasets.dataset_io import read_inputs, read_labelled_set
from knn_gui.errors import InputError

from dataset_files import CSV_ROWS, EXAMPLES, assert_reads_examples, read_labels
from paged_files import PAGE_TEXTS, encode_pages, encode_pdf, format_path_operators

IMAGES = [Image.fromarray(image).convert("P") for image in EXAMPLES.images]


def test_classify_prints_each_page_with_its_number(cli, recognizer, tmp_path):
    (tmp_path / "a.tiff").write_bytes(encode_pages("TIFF"))
    (tmp_path / "b.pdf.gz").write_bytes(gzip.compress(encode_pages("PDF", resolution=150)))
    (tmp_path / "c").write_bytes(vector_pdf := encode_pdf(format_path_operators("57")))
    status, output, _ = cli("classify", "--json", *sorted(tmp_path.glob("[abc]*")))
    lines = list(map(json.loads, output.splitlines()))
    assert status == 0
    assert [(line["source"], line["text"]) for line in lines] == [
        (f"{tmp_path / name}:{number}", text)
        for name, texts in {"a.tiff": PAGE_TEXTS, "b.pdf.gz": PAGE_TEXTS, "c": ["57"]}.items()
        for number, text in enumerate(texts, start=1)
    ]
    expected_box = recognizer.read_picture(vector_pdf).marks[0].box
    assert lines[-1]["marks"][0]["box"] == pytest.approx(expected_box)


@pytest.mark.filterwarnings("ignore:::PIL.TiffImagePlugin")
def test_a_corrupt_page_is_a_failure_of_its_own(tmp_path):
    content = encode_pages("TIFF", IMAGES[:3])
    (path := tmp_path / "a.tif").write_bytes(content[: len(content) * 2 // 3])
    items = list(read_inputs(path))
    assert list(map(type, items)) == [Sample, Sample, ReadFailure]
    assert items[2].error.startswith(f"{path}:3: the picture is cut short")


def test_further_frames_are_a_warning(write_container):
    sample, warning = read_inputs(write_container({"a.gif": encode_pages("GIF", IMAGES)}))
    assert sample.source.endswith("a.gif")
    assert warning == ReadWarning(f"{sample.source}: has several frames; only the first was read.")


def test_a_directory_labels_every_page(write_container):
    members = {
        "3/a.tiff": encode_pages("TIFF", IMAGES[:2]),
        "3/b.tiff": encode_pages("TIFF", IMAGES[:1]),
        "7/c.pdf": encode_pages("PDF", IMAGES[:2]),
        "docs/paper.pdf": encode_pdf(),
    }
    samples = read_labelled_set(write_container(members), "train", (warnings := []).append)
    assert [sample.label + sample.source.rpartition("container")[2][3:] for sample in samples] == [
        *("3a.tiff:1", "3a.tiff:2", "3b.tiff", "7c.pdf:1", "7c.pdf:2")
    ]
    assert "passed over docs/paper.pdf" in warnings[0]


@pytest.mark.parametrize("image_format", ["TIFF", "PDF"])
def test_labels_json_may_list_a_label_for_each_page(write_container, image_format):
    name, labels = f"a.{image_format}", list(EXAMPLES.labels)
    members = {name: encode_pages(image_format, IMAGES), "labels.json": json.dumps({name: labels})}
    assert_reads_examples(write_container(members))
    with pytest.raises(InputError, match=f"{name}: the image count is 6, but .* is 5"):
        read_labels(write_container(members | {"labels.json": json.dumps({name: labels[1:]})}))


def test_a_pdf_beside_a_set_file_is_passed_over(write_container):
    path = write_container({"a.csv": CSV_ROWS, "paper.pdf": encode_pdf()})
    assert "passed over paper.pdf" in assert_reads_examples(path)
