"""Start the real command and draw a digit as soon as the window is exposed.

It prints, in seconds, the timestamps of exposure and of the answer, and the longest UI stall.
"""

import time
from itertools import pairwise

from knn_gui.cli import main, window_command
from knn_gui.worker import client


def start_worker_and_install_probe(*arguments):
    """Return a worker. Qt is imported only after it has started, as in the real command."""
    worker = client.WorkerProcess(*arguments)
    from knn_gui.ui import app

    app.install_error_logging = install_probe
    return worker


def install_probe(window):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from helpers import DIGIT_STROKES
    from ui_driver import draw_strokes

    tick_times = []

    def on_tick():
        if not tick_times and not window.windowHandle().isExposed():
            return
        tick_times.append(time.time())
        if len(tick_times) == 1:
            draw_strokes(window.draw_page.canvas, DIGIT_STROKES[7])
        if window.draw_page.results_panel.answer_label.text() == "7":
            window.repaint()
            tick_times.append(time.time())
            print(tick_times[0], tick_times[-1], max(b - a for a, b in pairwise(tick_times)))
            QApplication.exit()

    timer = QTimer(window, interval=10)
    timer.timeout.connect(on_tick)
    timer.start()


if __name__ == "__main__":
    window_command.WorkerProcess = start_worker_and_install_probe
    main.main([])
