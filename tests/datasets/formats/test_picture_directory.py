import io
import json
import os
import struct
import zipfile
import zlib

import pytest
from PIL import Image

from knn_gui.core.samples import Sample
from knn_gui.datasets.dataset_io import read_inputs, read_labelled_set
from knn_gui.errors import InputError

from dataset_files import CSV_ROWS, EXAMPLES, assert_reads_examples, read_labels, write_idx_pair


def encode_png(image):
    Image.fromarray(image).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


PNG = encode_png(EXAMPLES.images[0])


def write_picture_zip(path, get_name, extra_members):
    with zipfile.ZipFile(path, "w") as archive:
        for row, image in enumerate(EXAMPLES.images):
            with archive.open(get_name(row), "w") as file:
                Image.fromarray(image).save(file, "PNG")
        for name, content in extra_members.items():
            archive.writestr(name, content)
    return path


def test_sub_directory_names_are_labels(tmp_path):
    for index, (label, image) in enumerate(zip(EXAMPLES.codes, EXAMPLES.images, strict=True)):
        (tmp_path / str(label)).mkdir(exist_ok=True)
        Image.fromarray(image).save(tmp_path / str(label) / f"{index}.png")
        (tmp_path / str(label) / ".DS_Store").write_text("hidden")
    assert_reads_examples(tmp_path)


def test_skipped_members_and_ambiguous_directories_are_reported(tmp_path):
    extra_members = ["set/README.txt", "set/stray.png", "set/test/3/a.png", "__MACOSX/set/._a.png"]
    path = write_picture_zip(
        tmp_path / "a.zip",
        lambda n: f"set/train/{EXAMPLES.labels[n]}/{n}.png",
        dict.fromkeys(extra_members, ""),
    )
    warnings = assert_reads_examples(path)
    assert all(name in warnings for name in extra_members)
    write_picture_zip(path, lambda n: f"writer {n % 2}/{EXAMPLES.labels[n]}/{n}.png", {})
    with pytest.raises(InputError, match="could each be labels"):
        assert_reads_examples(path)


def test_labels_json_selects_and_labels_pictures(tmp_path):
    labels_json = json.dumps({f"{row}.png": label for row, label in enumerate(EXAMPLES.labels)})
    extra_members = {"labels.json": labels_json, "unlisted.png": ""}
    assert "unlisted.png" in assert_reads_examples(
        write_picture_zip(tmp_path / "a.zip", "{}.png".format, extra_members)
    )


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there")
def test_a_symbolic_link_loop_is_refused(tmp_path):
    for name in ("again", "once more"):
        (tmp_path / name).symlink_to(tmp_path)
    with pytest.raises(InputError, match="symbolic links"):
        list(read_labelled_set(tmp_path, "train"))


def test_labels_json_matches_names_as_macos_and_windows_spell_them(write_container):
    members = {"sub/e\u0301.png": PNG, "labels.json": json.dumps({"sub\\é.png": 5})}
    assert read_labels(write_container(members)) == ["5"]


def test_the_unicode_path_field_names_a_member(tmp_path):
    entry, name = zipfile.ZipInfo("__/_/a.png"), "数字/七/a.png".encode()
    checksum = zlib.crc32(entry.filename.encode())
    entry.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, checksum) + name
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(entry, PNG)
    assert read_labels(tmp_path / "a.zip") == ["七"]


@pytest.mark.parametrize("member", ["7/a.png", "a.csv", "labels.json"])
@pytest.mark.parametrize("method", ["STORED", "DEFLATED", "BZIP2", "LZMA", "ZSTANDARD"])
def test_a_corrupt_member_is_named(tmp_path, method, member):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w", getattr(zipfile, f"ZIP_{method}")) as file:
        file.writestr(member, CSV_ROWS)
    content = bytearray(path.read_bytes())
    content[48:78] = b"\xff" * 30
    path.write_bytes(content)
    with pytest.raises(InputError, match=rf"{member[-5:]}: cannot be read"):
        read_labels(path)


def test_the_set_file_of_the_requested_split_is_read(write_container):
    members = {"train-test/mnist_train.csv": CSV_ROWS, "train-test/mnist_test.csv": "unread"}
    assert "mnist_test.csv" in assert_reads_examples(write_container(members))


def test_an_idx_pair_in_a_container_is_read_once(write_container, tmp_path):
    write_idx_pair(tmp_path)
    members = {path.name: path.read_bytes() for path in tmp_path.glob("*.gz")}
    assert assert_reads_examples(write_container(members)) == ""


def test_the_top_directory_of_a_zip_is_not_a_label(tmp_path):
    path = write_picture_zip(tmp_path / "a.zip", "scans/{}.png".format, {})
    assert [sample.label for sample in read_inputs(path)] == [None] * 6
    with pytest.raises(InputError, match="has no labels"):
        read_labels(path)


@pytest.mark.parametrize(
    "names", ["2.png 3.png 5.png old/7.png", "a/1/x.png b/1/x.png", "a/x.png a/b/c/x.png"]
)
def test_every_nested_picture_is_classified(write_container, names):
    path = write_container(dict.fromkeys(names.split(), PNG))
    assert [type(item) for item in read_inputs(path)] == [Sample] * len(names.split())
    with pytest.raises(InputError, match="labels"):
        read_labels(path)


@pytest.mark.parametrize(
    "names",
    [
        "train/a.png test/b.png",
        "Downloads/scans/a.png Downloads/scans/b.png",
        "set/logo.png set/scans/a.png set/scans/b.png",
        "train/images/a.png val/images/b.png",
    ],
)
def test_a_split_or_a_sole_directory_is_not_a_label(write_container, names):
    path = write_container(dict.fromkeys(names.split(), PNG))
    assert {item.label for item in read_inputs(path) if isinstance(item, Sample)} == {None}
    with pytest.raises(InputError, match="has no labels"):
        read_labels(path)


@pytest.mark.parametrize(
    "table",
    [
        "file,label\na.png,7\nb.png,3\n",
        "7;images\\a.png\n3;images\\b.png\n",
        "id\tDigit\tpath\n1\t7.0\tdata/images/a.png\n2\t3.0\tdata/images/b.png\n",
    ],
)
def test_a_csv_of_file_names_labels_the_pictures(write_container, table):
    members = {"data/images/a.png": PNG, "data/images/b.png": PNG, "data/labels.csv": table}
    assert read_labels(write_container(members)) == ["7", "3"]


@pytest.mark.parametrize(
    ("table", "pattern"),
    [("file,width\na.png,28", "has no label column"), ("b.png,7", "b.png matches 0 pictures")],
)
def test_an_unusable_csv_of_file_names_is_refused_with_the_cause(write_container, table, pattern):
    with pytest.raises(InputError, match=f"list.csv: {pattern}"):
        read_labels(write_container({"images/a.png": PNG, "list.csv": table}))


@pytest.mark.parametrize("other_split", ["test", "val", "Validation"])
@pytest.mark.parametrize("layout", ["directories", "json", "csv"])
def test_each_split_has_its_own_labels(write_container, layout, other_split):
    members = {}
    for split, label in [("train", 7), (other_split, 3)]:
        members |= {
            "directories": {f"{split}/{label}/a.png": PNG},
            "json": {f"{split}/a.png": PNG, f"{split}/labels.json": json.dumps({"a.png": label})},
            "csv": {f"{split}/a.png": PNG, f"{split}.csv": f"a.png,{label}"},
        }[layout]
    path = write_container(members)
    assert read_labels(path) == ["7"]
    assert [sample.label for sample in read_labelled_set(path, "test")] == ["3"]


def test_every_labels_json_is_read(write_container):
    members = {f"{name}/labels.json": json.dumps({"a.png": name * 2}) for name in "xy"}
    path = write_container(members | {"x/a.png": PNG, "y/a.png": PNG})
    assert read_labels(path) == ["xx", "yy"]


@pytest.mark.parametrize(
    ("name", "content"), [("preview.png", PNG), ("Makefile", "all:")], ids="pm"
)
def test_a_set_file_is_read_beside_other_files(write_container, name, content):
    assert name in assert_reads_examples(write_container({"train.csv": CSV_ROWS, name: content}))


def test_metadata_beside_pictures_is_not_read_as_a_set(write_container):
    path = write_container({"scan": PNG, "a.csv": "date,writer\n", "a.json": '{"dpi": 300}'})
    warning, sample = read_inputs(path)
    assert "passed over a.csv, a.json" in warning.text
    assert isinstance(sample, Sample)
