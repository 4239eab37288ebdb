"""Fixtures that open real windows, all served by one real worker process."""

from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication, QWidget

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.options import SearchOptions
from knn_gui.system import paths
from knn_gui.ui import theme
from knn_gui.ui.exhibit.config import EventConfig
from knn_gui.ui.exhibit.exhibit_window import ExhibitWindow
from knn_gui.ui.exhibit.games import prompt
from knn_gui.ui.main_window import MainWindow
from knn_gui.ui.models.session import Session
from knn_gui.ui.rpc.supervisor import WorkerSupervisor
from knn_gui.ui.translation import set_language
from knn_gui.worker.client import WorkerProcess
from knn_gui.worker.protocol import RequestKind, RpcMessage, RpcRequest

from ui_driver import wait_for_queries, wait_for_worker, wait_until
from worker_calls import wait_for_file


@pytest.fixture(scope="package")
def worker_home(tmp_path_factory):
    return tmp_path_factory.mktemp("window")


@pytest.fixture(autouse=True)
def home(worker_home, monkeypatch):
    """Empty the home directory before each test. It is shared because the worker is."""
    monkeypatch.setenv("KNN_GUI_HOME", str(worker_home))
    for file in worker_home.iterdir():
        file.unlink()
    return worker_home


@pytest.fixture(scope="package")
def supervisor(qapp, worker_home):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KNN_GUI_HOME", str(worker_home))
        supervisor = WorkerSupervisor(WorkerProcess("cpu", SearchOptions()))
    yield supervisor
    supervisor.close()


@pytest.fixture
def show(qapp, qtbot):
    """Return a function that shows a window. Teardown checks that no widget is leaked."""
    windows = []
    theme.apply_theme("dark")
    set_language("en")

    def show_window(window):
        windows.append(window)
        window.show()
        window.activateWindow()
        wait_until(window.isActiveWindow)
        return window

    yield show_window
    for window in windows:
        window.session.drawing_model.reset()
        wait_for_queries(window)
        qapp.processEvents()
        window.hide()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # Qt keeps one plain QWidget for internal use.
    assert [widget for widget in QApplication.allWidgets() if type(widget) is not QWidget] == []


@pytest.fixture
def open_exhibit(show, supervisor, monkeypatch):
    windows = []
    monkeypatch.setattr(prompt, "IDLE_DELAY_MS", 30)

    def open_exhibit(collections=BUILT_IN_COLLECTIONS, **settings):
        wait_for_worker(supervisor)
        session = Session(supervisor, SearchOptions(collections=collections))
        windows.append(window := ExhibitWindow(session, EventConfig(**settings), "en"))
        window.open_on_screen(QApplication.primaryScreen())
        return show(window)

    yield open_exhibit
    for window in windows:
        window.exit_exhibit()


@pytest.fixture
def open_main(show):
    def open_main(supervisor):
        settings = QSettings(str(paths.get_settings_path()), QSettings.Format.IniFormat)
        window = MainWindow(Session(supervisor, SearchOptions()), settings)
        window.resize(1280, 830)
        return show(window)

    return open_main


@pytest.fixture
def query_gate(supervisor, tmp_path):
    """Within `with query_gate():`, queries are sent to the worker but not answered."""

    @contextmanager
    def block_queries():
        # Request 0 is not tracked, so the supervisor still sends the next query behind it.
        request = RpcRequest(RequestKind.QUERY, wait_for_file, (path := tmp_path / "query-gate",))
        supervisor.process.send(RpcMessage(0, request))
        try:
            yield
        finally:
            path.touch()

    return block_queries


@pytest.fixture
def window(open_main, supervisor):
    wait_for_worker(supervisor)
    return open_main(supervisor)
