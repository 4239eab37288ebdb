import pytest

from knn_gui.errors import InputError

from dataset_files import CSV_ROWS, assert_reads_examples, read_labels


@pytest.mark.parametrize(
    ("name", "content", "format_name"),
    [
        ("a.mat", b"MATLAB 5.0 MAT-file\0", "MAT"),
        ("a.h5", b"\x89HDF\r\n\x1a\n\0", "HDF5"),
        ("a.svg", b'<?xml version="1.0"?>\n<svg></svg>', "SVG"),
        ("a.jp2", b"\0\0\0\x0cjP  \r\n", "JPEG 2000"),
        ("a.jxl", b"\xff\x0a\0", "JPEG XL"),
        ("a.psd", b"8BPS\0\1", "PSD"),
        ("a.ico", b"\0\0\1\0\1\0", "ICO"),
        ("a.tga", b"\0\0\2" + bytes(9) + b"\1\0\1\0\x18", "TGA"),
    ],
)
@pytest.mark.parametrize("is_renamed", [False, True])
def test_an_unsupported_format_is_named(
    tmp_path, write_container, name, content, format_name, is_renamed
):
    (path := tmp_path / ("a.png" if is_renamed else name)).write_bytes(content)
    for source in (path, write_container({path.name: content})):
        with pytest.raises(InputError, match=f"{path.name}: .*{format_name} format is not supp"):
            read_labels(source)


def test_an_unsupported_file_beside_a_set_is_a_warning(write_container):
    path = write_container({"a.csv": CSV_ROWS, "logo.svg": "<svg/>"})
    assert "SVG format is not supported" in assert_reads_examples(path)
