"""An export that fails or is terminated leaves the directory as it was."""

import signal
import stat
import subprocess
import sys

import pytest

from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets import built_in
from knn_gui.datasets.dataset_io import write_labelled_set
from knn_gui.errors import InputError
from knn_gui.system.atomic_write import get_file_type

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Needs O_TMPFILE and rlimits")

RECORDS = [ExampleRecord(5, built_in.load_collection("mnist").images[0])]

TERMINATED_WRITE = """
import pathlib, signal, sys
from knn_gui.system import atomic_write
with getattr(atomic_write, sys.argv[1])(pathlib.Path(sys.argv[2])) as target:
    file = target.open("wb") if isinstance(target, pathlib.Path) else target
    file.write(b"partial"), file.flush()
    signal.raise_signal(int(sys.argv[3]))
"""
FAILED_EXPORTS = """
import pathlib, resource, sys
import numpy as np
from knn_gui.core.samples import ExampleRecord
from knn_gui.datasets.dataset_io import write_labelled_set
from knn_gui.errors import InputError
images = np.random.default_rng(0).integers(256, size=(300, 28, 28), dtype=np.uint8)
resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))
for name in sys.argv[1:]:
    try:
        write_labelled_set(pathlib.Path(name), [ExampleRecord(1, image) for image in images], False)
    except InputError as error:
        print(error)
"""


@pytest.mark.parametrize(
    ("function", "signal_name"),
    [
        *(("open_atomically", name) for name in ("SIGTERM", "SIGHUP", "SIGKILL")),
        *(("write_atomically", name) for name in ("SIGTERM", "SIGHUP")),
    ],
)
def test_a_terminated_write_leaves_no_partial_file(tmp_path, function, signal_name):
    (directory := tmp_path / "output").mkdir()
    (path := directory / "a.csv").write_text("old")
    signal_number = signal.Signals[signal_name].value
    process = subprocess.run(
        [sys.executable, "-c", TERMINATED_WRITE, function, path, str(signal_number)]
    )
    assert (process.returncode, list(directory.iterdir()), path.read_text()) == (
        -signal_number,
        [path],
        "old",
    )


def test_a_failed_export_prints_no_traceback(tmp_path):
    (directory := tmp_path / "output").mkdir()
    paths = [directory / name for name in ("a.csv.gz", "a.jsonl.gz", "a.csv", "a.json", "a.npz")]
    command = [sys.executable, "-c", FAILED_EXPORTS, *paths]
    process = subprocess.run(command, capture_output=True, text=True)
    assert (process.stderr, list(directory.iterdir())) == ("", [])
    assert process.stdout.count("cannot be written (File too large)") == len(paths)


def test_an_export_keeps_the_mode_of_the_file_that_it_replaces(tmp_path):
    (path := tmp_path / "a.csv").touch(0o600)
    write_labelled_set(path, RECORDS, overwrite=True)
    assert (stat.S_IMODE(path.stat().st_mode), path.read_text()[:5]) == (0o600, "label")


def test_an_inaccessible_path_does_not_look_absent(tmp_path):
    # A link to itself is inaccessible even to root, unlike a path with no permissions.
    (path := tmp_path / "a.csv").symlink_to(path)
    assert get_file_type(tmp_path / "absent") is None
    with pytest.raises(InputError, match="symbolic links"):
        write_labelled_set(path, RECORDS, overwrite=False)
    assert path.is_symlink()
