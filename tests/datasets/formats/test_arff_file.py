import pytest

from dataset_files import EXAMPLES, FLAT_IMAGES, assert_reads_examples


@pytest.mark.parametrize("is_sparse", [False, True])
def test_dense_and_sparse_rows_are_read(tmp_path, is_sparse):
    lines = ["% A comment", "@RELATION digits"]
    lines += [f"@ATTRIBUTE 'pixel{n}' real" for n in range(1, 785)]
    lines += ["@attribute class {'0','1','2','4','5','9'}", "@data", "% Another"]
    for label, row in zip(EXAMPLES.labels, FLAT_IMAGES, strict=True):
        cells = [*map(str, row), f"'{label}'"]
        entries = ", ".join(f"{n} {cell}" for n, cell in enumerate(cells) if cell.strip("'") != "0")
        lines.append(f"{{{entries}}}" if is_sparse else ",".join(cells))
    (tmp_path / "a").write_text("\n".join(lines))
    assert_reads_examples(tmp_path / "a")
