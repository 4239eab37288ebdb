import os
from contextlib import suppress
from functools import cache

import pytest
from xdist.scheduler import LoadScopeScheduling

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
# The test processes already use every core, and idle BLAS threads busy-wait.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
if os.name == "nt":
    # On Windows, Qt's offscreen platform has no default font directory.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))

SLOWEST_GROUPS = [
    "ui",
    "index",
    "cli",
    "imaging",
    "segmentation",
    "classification",
    "test_estimator.py",
    "test_real_window.py",
    "storage",
    "analysis",
    "test_recognizer.py",
]
"""These start first, in this order, so that parallel test processes end at about the same time."""


def get_group_name(node_id):
    """Return the name of the directory or file directly under tests/ that contains the test."""
    return node_id.removeprefix("tests/").partition("::")[0].partition("/")[0]


class GroupScheduling(LoadScopeScheduling):
    """Runs each group in one process, since its tests share a worker or compiled programs."""

    def _split_scope(self, nodeid):
        return get_group_name(nodeid)


def pytest_xdist_make_scheduler(config, log):
    config.option.loadscopereorder = False
    return GroupScheduling(config, log) if config.option.dist == "loadfile" else None


def pytest_collection_modifyitems(items):
    ranks = {name: rank for rank, name in enumerate(SLOWEST_GROUPS)}
    items.sort(key=lambda item: ranks.get(get_group_name(item.nodeid), len(ranks)))


def pytest_configure(config):
    config.addinivalue_line("markers", "gpu: needs a GPU, and runs only with -m gpu")
    # Other tests choose the CPU, which hides the GPU from the rest of the process.
    config.option.markexpr = config.option.markexpr or "not gpu"


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        cache_directory = tmp_path_factory.mktemp("cache", numbered=False)
        patch.setenv("KNN_GUI_CACHE", str(cache_directory))
        patch.setenv("KNN_GUI_HOME", str(tmp_path_factory.mktemp("home")))
        yield cache_directory


@pytest.fixture(scope="module", autouse=True)
def _link_built_in_cache_entries(shared_cache, worker_id):
    """Hard-link the features and programs that other test processes have cached so far.

    Each process has its own cache directory, because tests purge the private entries.
    """
    if worker_id == "master":
        return
    for other_cache in shared_cache.parent.parent.glob("*/cache"):
        for subdirectory in ("", "programs"):
            for entry in (other_cache / subdirectory).glob("built-in-*.npz"):
                (shared_cache / subdirectory).mkdir(exist_ok=True)
                with suppress(FileExistsError):
                    (shared_cache / subdirectory / entry.name).hardlink_to(entry)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Isolate each test's store and settings from other tests' and from the user's."""
    monkeypatch.setenv("KNN_GUI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def recognizer():
    from knn_gui import Recognizer

    return Recognizer(collections=("mnist", "styles"))


@pytest.fixture(scope="module")
def shared_index_cache():
    """Make all services of one test module index the built-in examples once."""
    from knn_gui.service import search_engine

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search_engine, "IndexCache", cache(search_engine.IndexCache))
        yield


@pytest.fixture
def cli(capsys):
    """A function that runs knn-gui in this process, and returns (exit status, stdout, stderr)."""
    from knn_gui.cli.main import main

    def run_cli(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as exit_request:
            status = exit_request.code
        return status, *capsys.readouterr()

    return run_cli
