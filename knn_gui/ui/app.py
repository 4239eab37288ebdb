"""The application lifecycle: start Qt, open a window, log errors and shut down."""

import gc
import logging
import os
import signal
import sys
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QSettings, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from knn_gui.core.options import SearchOptions
from knn_gui.system import paths
from knn_gui.ui import theme
from knn_gui.ui.exhibit.config import EventConfig
from knn_gui.ui.exhibit.exhibit_window import ExhibitWindow
from knn_gui.ui.main_window import MainWindow
from knn_gui.ui.models.session import Session
from knn_gui.ui.quit_guard import QuitGuard
from knn_gui.ui.rpc.supervisor import WorkerSupervisor
from knn_gui.ui.translation import LANGUAGES, get_system_language, set_language
from knn_gui.worker.client import WorkerProcess
from knn_gui.worker.protocol import RpcFailure

_MAX_LOG_BYTES = 200_000


def run_application(
    process: WorkerProcess, options: SearchOptions, event: EventConfig | None = None
) -> int:
    """Run the main window, or the exhibit if `event` is set, and return the exit status."""
    app = _create_application(process)
    app.styleHints().colorSchemeChanged.connect(lambda _: _apply_theme())
    open_error_log()
    window = open_window(process, options, event)
    install_error_logging(window)
    if isinstance(window, ExhibitWindow):
        window.exited.connect(lambda: print(window.format_visit_summary(), flush=True))
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda *_: QTimer.singleShot(0, app.exit))
    # Python runs signal handlers only between bytecodes, so call into it from Qt's event loop.
    signal_timer = QTimer(interval=200)
    signal_timer.timeout.connect(lambda: None)
    signal_timer.start()
    gc.freeze()  # Later garbage collections skip the objects created during start-up.
    try:
        return app.exec()
    finally:
        shut_down(window)


def open_window(
    process: WorkerProcess, options: SearchOptions, event: EventConfig | None = None
) -> MainWindow | ExhibitWindow:
    """Apply the saved settings and show the main window, or the exhibit if `event` is set."""
    settings = _open_settings()
    QApplication.setStyle("Fusion")
    QApplication.setWindowIcon(QIcon(str(paths.RESOURCE_DIRECTORY / "icon.svg")))
    _apply_theme()
    session = Session(WorkerSupervisor(process), options)
    session.supervisor.get_startup_options = lambda: session.options
    window: MainWindow | ExhibitWindow
    if event:
        language = event.language or get_system_language(event.languages)
        window = ExhibitWindow(session, event, language)
        window.open_on_screen(QApplication.primaryScreen())
    else:
        language = str(settings.value("language"))
        set_language(language if language in LANGUAGES else get_system_language())
        window = MainWindow(session, settings)
        QuitGuard(window, session, window.draw_page.writer)
        window.show()
    return window


def shut_down(window: MainWindow | ExhibitWindow) -> None:
    """Save the settings and the visit log, finish pending writes and terminate the worker."""
    if isinstance(window, MainWindow):
        window.save_state()
        window.settings.sync()
    if exhibit := window.exhibit if isinstance(window, MainWindow) else window:
        exhibit.drawing_monitor.finish_drawing()
        exhibit.visit_log.save()
    # After SIGTERM or SIGINT, writes may still be pending, and no toast is visible.
    window.session.warning_posted.connect(_print_error)
    window.session.supervisor.close()
    if isinstance(window, MainWindow) and window.draw_page.writer.unsaved_examples:
        _print_error(window.draw_page.writer.describe_unsaved())


def _print_error(message: str) -> None:
    print(f"knn-gui: {message}", file=sys.stderr)


def _open_settings() -> QSettings:
    return QSettings(str(paths.get_settings_path()), QSettings.Format.IniFormat)


def _apply_theme() -> None:
    theme.apply_theme(str(_open_settings().value("theme", "")))


def _create_application(process: WorkerProcess) -> QApplication:
    """Return the QApplication, or print the cause and exit with status 1 if Qt cannot start.

    Qt aborts when it cannot open a display, and its own message often names the wrong cause.
    """
    warnings: list[str] = []

    def on_message(message_type: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if message_type != QtMsgType.QtFatalMsg:
            warnings.append(message)
            return
        if any("could not connect to display" in warning for warning in warnings):
            cause = f"there is no display (DISPLAY is {os.environ.get('DISPLAY') or 'not set'})"
        else:
            cause = " ".join([*warnings, "On Linux, `python3 run.py` names any missing libraries"])
        print(f"knn-gui: cannot open a window: {cause}.", file=sys.stderr)
        print("The commands classify, evaluate and doctor need none.", file=sys.stderr, flush=True)
        process.close()
        os._exit(1)

    qInstallMessageHandler(on_message)
    app = QApplication(["knn-gui"])
    qInstallMessageHandler(None)
    app.setDesktopFileName("knn-gui")
    return app


def open_error_log() -> None:
    """Log to a rotating file, or to standard error if that cannot be opened."""
    path = paths.get_log_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler: logging.Handler = RotatingFileHandler(
            path, maxBytes=_MAX_LOG_BYTES, backupCount=1, encoding="utf-8"
        )
    except OSError:
        handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logging.getLogger("knn_gui").addHandler(handler)


def install_error_logging(window: MainWindow | ExhibitWindow) -> None:
    """Log uncaught exceptions, and let `window` recover from them."""
    logger = logging.getLogger("knn_gui")

    def on_exception(
        error_type: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        logger.error("%s", RpcFailure.from_exception(error).stack_trace or error)
        window.recover_from_error(error)

    sys.excepthook = on_exception
