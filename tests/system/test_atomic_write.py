import os

import pytest

from knn_gui.system.atomic_write import write_atomically


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_file_stays_private_when_it_is_replaced(tmp_path):
    (path := tmp_path / "event.toml").touch(0o600)
    with write_atomically(path) as temporary_path:
        temporary_path.write_text('pin = "0123"')
    assert (path.read_text(), path.stat().st_mode & 0o777) == ('pin = "0123"', 0o600)
