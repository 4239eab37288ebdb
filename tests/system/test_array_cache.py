import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from knn_gui.system.array_cache import load_or_compute, remove_oldest_entries


def test_stale_corrupt_and_unwritable_entries_are_recomputed(tmp_path, monkeypatch):
    monkeypatch.setenv("KNN_GUI_CACHE", str(tmp_path / "cache"))
    computed_levels = []

    def assert_loads(level):
        array = load_or_compute(
            "../a",
            [bytes([level])],
            lambda: computed_levels.append(level) or np.full(9000, level, np.uint8),
        )
        assert array.tolist() == [level] * 9000

    for level in (1, 1, 2, 2):
        assert_loads(level)
    assert computed_levels == [1, 2]
    (path,) = (tmp_path / "cache").iterdir()
    content = path.read_bytes()
    for corrupt_content in (b"", content[:5000], content[:5000] + b"!" + content[5001:]):
        path.write_bytes(corrupt_content)
        assert_loads(2)
    assert computed_levels == [1, 2, 2, 2, 2]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(assert_loads, [3, 4] * 20))
    assert list(path.parent.iterdir()) == [path]
    monkeypatch.setenv("KNN_GUI_CACHE", str(path / "not a directory"))
    assert_loads(5)


def test_the_oldest_entries_of_a_subdirectory_are_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("KNN_GUI_CACHE", str(tmp_path))
    load_or_compute("outside", [], lambda: np.zeros(1))
    directory = tmp_path / "group"
    for age in (3, 1, 2):
        load_or_compute(str(age), [], partial(np.full, 1, age), False, "group")
        os.utime(max(directory.iterdir(), key=os.path.getmtime), (0, 10 - age))
    remove_oldest_entries("group", 2)
    assert sorted(path.stat().st_mtime for path in directory.iterdir()) == [8, 9]
    assert len(list(directory.parent.glob("*.npz"))) == 1
