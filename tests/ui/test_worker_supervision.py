"""Worker crashes, hangs and restarts. Each complete start of a worker takes seconds."""

import logging
import re
import sys
from contextlib import closing

import psutil
import pytest
from PySide6.QtWidgets import QMessageBox

from knn_gui.core.options import SearchOptions
from knn_gui.core.samples import ExampleRecord
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.service.api import ServiceApi
from knn_gui.storage.store import ExampleStore
from knn_gui.system import paths
from knn_gui.ui import app
from knn_gui.ui.exhibit import exhibit_window
from knn_gui.ui.models.session import Session
from knn_gui.ui.quit_guard import QuitGuard
from knn_gui.ui.rpc import supervisor as supervisor_module
from knn_gui.ui.rpc.supervisor import RequestHandle, WorkerSupervisor
from knn_gui.worker.client import WorkerProcess
from knn_gui.worker.server import get_switch_interval

from helpers import DIGIT_STROKES
from ui_driver import draw_strokes, wait_for_answer, wait_for_queries, wait_until
from worker_calls import hang_once_after_gpu_fallback, wait_for_file


def crash_worker(supervisor):
    """Kill the worker, wait until `supervisor` has reacted, and return the killed process."""
    (process := supervisor.process).kill()
    wait_until(lambda: supervisor.process is not process or supervisor.startup_error)
    return process


def test_a_hung_worker_is_replaced_and_no_queued_request_is_lost(
    window, supervisor, monkeypatch, tmp_path
):
    wait_for_queries(window)
    first_pid, failures, replies = supervisor.process.pid, [], []
    writes = RequestHandle(supervisor, lambda _: None, failures.append)
    writes.submit_write(wait_for_file, tmp_path / "never-created")
    writes.submit_write(
        ServiceApi.add_example, ExampleRecord(7, rasterize_strokes(DIGIT_STROKES[7]))
    )
    query = RequestHandle(supervisor, replies.append)
    query.replace_query(hang_once_after_gpu_fallback, tmp_path / "has-hung")
    with monkeypatch.context() as patch:
        # Patched after the query was sent, so this applies from the fallback onwards.
        patch.setattr(supervisor_module, "QUERY_TIMEOUT_MS", 50)
        wait_until(lambda: supervisor.device is None)
    assert "loading" in window.status_line.search_label.text()

    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[6])
    second_session = Session(supervisor, SearchOptions())
    second_session.drawing_model.push_content(tuple(DIGIT_STROKES[5]))
    assert (wait_for_answer(window), wait_until(lambda: second_session.reading.text)) == ("6", "5")
    wait_until(lambda: not (writes.is_busy or query.is_busy))
    assert (replies, psutil.pid_exists(first_pid)) == (["answered"], False)
    assert ["may not have been saved" in message for message in failures] == [True]
    assert [record.label for record in ExampleStore().read_records()] == [7]


def test_the_exhibit_shows_a_notice_and_retries_after_repeated_crashes(
    open_exhibit, supervisor, monkeypatch
):
    monkeypatch.setattr(exhibit_window, "RETRY_INTERVAL_MS", 500)
    # A worker that is slow to start must not be overtaken by the reset for the next visitor.
    window = open_exhibit(idle_after=600)
    while not supervisor.startup_error:
        crash_worker(supervisor)
    assert window.drawing_screen.mosaic.caption_label.text() == "I need a short rest"
    draw_strokes(window.drawing_screen.canvas, DIGIT_STROKES[7])
    assert wait_for_answer(window) == "7"


def test_a_worker_that_cannot_start_gives_the_cause_and_reports_queued_writes(
    open_main, monkeypatch, capsys
):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    process = WorkerProcess("gpu", SearchOptions())
    with closing(WorkerSupervisor(process)) as supervisor:
        failures = []
        RequestHandle(supervisor, print, failures.append).submit_write(
            ServiceApi.remove_examples, "mine", [1]
        )
        window = open_main(supervisor)
        wait_until(window.toast.isVisible)
        assert ["Cannot use a GPU" in message for message in failures] == [True]
        assert supervisor.process is process

        draw_strokes(window.draw_page.canvas, DIGIT_STROKES[7])
        window.draw_page.label_editor.label_submitted.emit("seven")
        assert re.search("not saved.*Cannot use a GPU", window.toast.message_label.text())
        assert (window.toast.action_button.text(), window.draw_page.unsaved_banner.isVisible()) == (
            "Try again",
            True,
        )
        app.shut_down(window)
        assert "Drawings not saved: seven" in capsys.readouterr().err


@pytest.fixture
def dedicated_supervisor(qapp):
    with closing(WorkerSupervisor(WorkerProcess("cpu", SearchOptions()))) as supervisor:
        yield supervisor


def test_restarts_stop_after_three_startup_crashes(open_main, dedicated_supervisor):
    window = open_main(dedicated_supervisor)
    for _ in range(3):
        process = crash_worker(dedicated_supervisor)
    assert "stopped unexpectedly" in window.toast.message_label.text()
    window.toast.action_button.click()
    assert (dedicated_supervisor.startup_error, dedicated_supervisor.process is process) == (
        None,
        False,
    )


def test_a_worker_that_cannot_be_spawned_fails_queued_writes(dedicated_supervisor, monkeypatch):
    def fail_to_spawn(*arguments):
        raise OSError("Cannot allocate memory")

    failures = []
    RequestHandle(dedicated_supervisor, print, failures.append).submit_write(
        ServiceApi.remove_examples, "mine", [1]
    )
    monkeypatch.setattr(supervisor_module, "WorkerProcess", fail_to_spawn)
    dedicated_supervisor.process.kill()
    wait_until(lambda: dedicated_supervisor.startup_error)
    assert failures == ["Your changes were not saved. Cannot allocate memory"]


def test_closing_twice_offers_to_quit_without_the_pending_write(open_main, dedicated_supervisor):
    psutil.Process(dedicated_supervisor.process.pid).suspend()
    window = open_main(dedicated_supervisor)
    QuitGuard(window, window.session, window.draw_page.writer)
    draw_strokes(window.draw_page.canvas, DIGIT_STROKES[7])
    window.draw_page.label_editor.label_submitted.emit("seven")
    assert [window.close(), window.close()] == [False, False]
    buttons = {button.text(): button for button in window.findChild(QMessageBox).buttons()}
    buttons["Quit anyway"].click()
    assert (window.isVisible(), dedicated_supervisor.pending_write_count) == (False, 0)


def test_the_switch_interval_is_at_least_a_millisecond_on_windows():
    assert get_switch_interval("win32") >= 0.001 > get_switch_interval("linux")


def test_exceptions_are_logged_with_their_stack_trace_but_not_their_message(window, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.getLogger("knn_gui"), "handlers", [])
    app.open_error_log()
    app.install_error_logging(window)
    replies = []
    RequestHandle(window.session.supervisor, replies.append).replace_query(
        ServiceApi.explain_input, "a secret", SearchOptions()
    )
    wait_until(lambda: replies)
    try:
        int("a " + "secret")
    except ValueError:
        sys.excepthook(*sys.exc_info())
    log = paths.get_log_path().read_text()
    logging.getLogger("knn_gui").handlers[0].close()
    assert re.search(r"In the worker: AttributeError at\n.*in explain.*ValueError at", log, re.S)
    assert "a secret" not in log
    assert "Something went wrong" in window.toast.message_label.text()


def test_an_example_added_just_before_quitting_is_saved(qapp):
    # An empty collection needs no index, so this worker starts sooner.
    supervisor = WorkerSupervisor(WorkerProcess("cpu", SearchOptions(collections=("mine",))))
    assert supervisor.device is None
    RequestHandle(supervisor, print).submit_write(
        ServiceApi.add_example, ExampleRecord(7, rasterize_strokes(DIGIT_STROKES[7]))
    )
    supervisor.close()
    assert [record.label for record in ExampleStore().read_records()] == [7]
