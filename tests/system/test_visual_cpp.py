import os
import sys

import pytest

from knn_gui.errors import DeviceError
from knn_gui.system.visual_cpp import VISUAL_CPP_LIBRARIES, require_visual_cpp


def test_a_missing_library_is_named_with_the_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "msvcp140.dll").touch()
    with pytest.raises(DeviceError, match=r"msvcp140_1\.dll is missing.*winget install"):
        require_visual_cpp()


def test_a_bundle_puts_its_own_copy_on_the_path(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "elsewhere")
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    for name in VISUAL_CPP_LIBRARIES:
        (tmp_path / name).touch()
    require_visual_cpp()
    assert os.get_exec_path() == [str(tmp_path), "elsewhere"]
