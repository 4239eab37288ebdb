"""Identify unsupported file formats, so that an error can name the format and a remedy."""

import re

from knn_gui.errors import Message

HEADER_BYTES = 1024
"""The length of the start of a file that `get_refusal` needs to match a signature."""
PDF_HEADER = re.compile(rb"^(\xef\xbb\xbf)?\s*%PDF-\d", re.MULTILINE)
"""Other lines may precede a PDF's signature within `HEADER_BYTES`."""

_ARRAY_REMEDY = Message("save the set as .npz or CSV")
_PICTURE_REMEDY = Message("save it as PNG")
_ARCHIVE_REMEDY = Message("unpack it first")

_FORMATS = {
    "Arrow": (".arrow .feather", rb"ARROW1\0", _ARRAY_REMEDY),
    "MATLAB MAT": (".mat", rb"MATLAB \d\.\d MAT-file", _ARRAY_REMEDY),
    "HDF5": (".h5 .hdf5 .hdf", rb"\x89HDF\r\n", _ARRAY_REMEDY),
    "Python pickle": (".pkl .pickle", rb"\x80[\2-\5]", _ARRAY_REMEDY),
    "PyTorch": (".pt .pth", rb"PK\x03\x04.{26}[^/]*/data\.pkl", _ARRAY_REMEDY),
    "SQLite": (".sqlite", rb"SQLite format 3\0", _ARRAY_REMEDY),
    "Excel": (".xlsx .xls", rb"PK\x03\x04.{26}xl/(work|theme|_rels)", _ARRAY_REMEDY),
    "OpenDocument": (".ods", rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis", _ARRAY_REMEDY),
    "SVG": (".svg .svgz", rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<svg\b", _PICTURE_REMEDY),
    "JPEG 2000": (".jp2 .j2k .jpf .jpx", rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51", _PICTURE_REMEDY),
    "JPEG XL": (".jxl", rb"\0\0\0\x0cJXL |\xff\x0a", _PICTURE_REMEDY),
    "PSD": (".psd .psb", rb"8BPS\0[\1\2]", _PICTURE_REMEDY),
    "ICO": (".ico", rb"\0\0\x01\0[^\0]\0", _PICTURE_REMEDY),
    "TGA": (".tga", rb".\0[\2\3\x0a\x0b]\0{9}.{4}[\x08\x10\x18\x20]", _PICTURE_REMEDY),
    "tar": (".tar .tgz", rb".{257}ustar[\0 ]", _ARCHIVE_REMEDY),
    "7z": (".7z", rb"7z\xbc\xaf", _ARCHIVE_REMEDY),
    "RAR": (".rar", rb"Rar!\x1a", _ARCHIVE_REMEDY),
    "bzip2": (".bz2", rb"BZh\d1AY", _ARCHIVE_REMEDY),
    "xz": (".xz", rb"\xfd7zXZ", _ARCHIVE_REMEDY),
    "Zstandard": (".zst", rb"\x28\xb5\x2f\xfd", _ARCHIVE_REMEDY),
}
"""By format name: the suffixes, a regular expression for the first bytes, and the remedy."""


def get_refusal(name: str, suffix: str = "", header: bytes = b"") -> Message | None:
    """Return the error for the file `name`, or None if neither `suffix` nor `header` matches."""
    for format_name, (suffixes, signature, remedy) in _FORMATS.items():
        if suffix in suffixes.split() or re.match(signature, header, re.S):
            return Message("{}: the {} format is not supported; {}", name, format_name, remedy)
    return None
