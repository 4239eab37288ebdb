"""`knn-gui` without a command, and `knn-gui event`: start the worker and open the window."""

from argparse import Namespace
from dataclasses import replace

from knn_gui.errors import KnnGuiError
from knn_gui.worker.client import WorkerProcess


def run_command(arguments: Namespace) -> int:
    # Spawn the worker first, so that it imports TensorFlow while this process imports Qt.
    process = WorkerProcess(arguments.device, arguments.options)
    try:
        from knn_gui.ui import app
        from knn_gui.ui.exhibit.config import read_config
    except ImportError as error:
        raise KnnGuiError(
            f"Qt cannot be loaded: {error}. On Linux, `python3 run.py` names the missing libraries."
        ) from error
    exhibit_config = None
    if arguments.command == "event":
        exhibit_config = replace(read_config(arguments.config), is_presenter=arguments.presenter)
    return app.run_application(process, arguments.options, exhibit_config)
