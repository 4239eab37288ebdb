import gzip

import pytest

from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets.dataset_io import write_labelled_set
from knn_gui.datasets.formats.csv_escaping import escape_cell

from dataset_files import (
    CSV_HEADER,
    CSV_ROWS,
    EXAMPLES,
    FLAT_IMAGES,
    assert_reads_examples,
    assert_refused,
    format_table,
    read_labels,
)

REWRITTEN_LABELS = [
    *("007", "3.140", "1e5", "1E-5", "1,000", "12%", "$5", "(5)", "1/2", "12:30", "3 PM", "7.0"),
    *("2024-01-02", "1-Mar", "MARCH1", "Sept 2", "123456789012", "TRUE", "false", "#N/A", "=1"),
]


@pytest.mark.parametrize(
    "text",
    [
        CSV_ROWS,
        CSV_HEADER + CSV_ROWS,
        "\ufeff" + CSV_ROWS,
        (CSV_HEADER + "\n" + CSV_ROWS + "\n\n").replace("\n", "\r\n"),
        (CSV_HEADER + CSV_ROWS).replace(",", ";"),
        CSV_ROWS.replace(",", "\t"),
        CSV_ROWS.replace(",", ",0;"),
        CSV_ROWS.replace(",", ", "),
        "My digits" + "," * 784 + "\n" + CSV_ROWS.replace("\n0,", "\n0.00E+00,"),
        "".join(row.replace(",", ",,", 1) + "\n" for row in CSV_ROWS.split()),
        "My digits\n" + CSV_HEADER + CSV_ROWS + ",,,\n",
        "".join('"' + row.replace(",", '","') + '"\n' for row in (CSV_HEADER + CSV_ROWS).split()),
        "".join("{2},{0}\n".format(*row.partition(",")) for row in (CSV_HEADER + CSV_ROWS).split()),
        "".join("{2},{0}\n".format(*row.partition(",")) for row in CSV_ROWS.split()),
        format_table([FLAT_IMAGES[:, :400], EXAMPLES.codes, FLAT_IMAGES[:, 400:]]),
        format_table([EXAMPLES.codes, FLAT_IMAGES / 255], number_format="%.18e", delimiter=" "),
        format_table(
            [range(6), FLAT_IMAGES, EXAMPLES.codes], header="," + ",".join(map(str, range(785)))
        ),
        format_table([range(1, 7), EXAMPLES.codes, FLAT_IMAGES]),
        "id,writer,"
        + CSV_HEADER
        + "".join(f"{n},Zoë,{row}\n" for n, row in enumerate(CSV_ROWS.split())),
        (CSV_HEADER + CSV_ROWS).replace("label", "Ziffer").replace("\n", ",,\n"),
        "".join(",".join(row.split(",")[::-1]) + "\n" for row in (CSV_HEADER + CSV_ROWS).split()),
    ],
    ids=range(21),
)
def test_csv_dialects_and_column_layouts_are_read(tmp_path, text):
    (tmp_path / "a.csv").write_bytes(text.encode())
    assert_reads_examples(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("name", "content", "pattern"),
    [
        ("a.csv", CSV_ROWS + "1,2,3\n", r"a.csv:7: .*column count is 3"),
        ("a.csv", CSV_ROWS.replace("\n0,0", "\n0,x"), r"a.csv:2: .*'x'"),
        ("a.csv", CSV_ROWS.replace("\n0,0", "\n0,2560"), r"a.csv:2: .*not 2560"),
        ("a.csv", CSV_HEADER + '"a\nb"' + CSV_ROWS[1:], "a.csv:2: a cell contains a line break"),
        ("a.csv", '"a\r\nb"' + CSV_ROWS[1:], "a.csv:1: a cell contains a line break"),
        ("a.csv", "7,0,0\n" + CSV_ROWS, r"a.csv:1: .*column count is 3"),
        ("a.csv", "".join(f"1,{row},0,5\n" for row in CSV_ROWS.split()), "could each be the label"),
        ("a.csv", CSV_ROWS + "1" + ",0.5" * 784, "a.csv:7: its pixels range from 0 to 1"),
        (
            "a.csv",
            (CSV_HEADER + "é" + CSV_ROWS).encode("cp1252"),
            "a.csv:2: the label is not UTF-8",
        ),
        ("a.csv", CSV_ROWS.encode("utf-16"), "save the file as UTF-8"),
        ("a.csv", "", "holds no drawings or images"),
        ("a.csv.gz", gzip.compress(b"0" * 20_000_000), "limit"),
    ],
    ids=range(12),
)
def test_an_error_names_its_location_and_cause(tmp_path, name, content, pattern):
    assert_refused(tmp_path / name, content, pattern)


@pytest.mark.parametrize("name", ["a.csv", "a.tsv.gz"])
def test_labels_that_a_spreadsheet_would_rewrite_are_escaped(tmp_path, name):
    unchanged = ["7", "42", "star", "'tis", "e", "May", "A4", "class 1", "星"]
    labels = [*unchanged, *REWRITTEN_LABELS, *(f"'{label}" for label in REWRITTEN_LABELS)]
    write_labelled_set(
        tmp_path / name, [ExampleRecord(label, EXAMPLES.images[0]) for label in labels], False
    )
    assert read_labels(tmp_path / name) == labels
    expected = [*unchanged, *(f"'{label}" for label in labels[len(unchanged) :])]
    assert list(map(escape_cell, labels)) == expected


def test_a_released_export_keeps_its_labels(tmp_path):
    cells = {"007": "007", "'007": "'007", "'TRUE": "'TRUE", "'=box": "=box", "'7.0": "7.0"}
    rows = "".join(",".join([cell, *map(str, FLAT_IMAGES[0])]) + "\n" for cell in cells)
    (tmp_path / "a.csv").write_text(CSV_HEADER + rows)
    assert read_labels(tmp_path / "a.csv") == list(cells.values())
