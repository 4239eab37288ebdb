"""The Visual C++ runtime, which TensorFlow needs on Windows and Python does not install."""

import os
import sys
from pathlib import Path

from knn_gui.errors import DeviceError

VISUAL_CPP_LIBRARIES = ("msvcp140.dll", "msvcp140_1.dll", "vcruntime140_threads.dll")


def require_visual_cpp() -> None:
    """Raise DeviceError unless the runtime is on PATH, which is where TensorFlow looks for it."""
    if bundle_directory := getattr(sys, "_MEIPASS", None):
        os.environ["PATH"] = os.pathsep.join([bundle_directory, *os.get_exec_path()])
    for name in VISUAL_CPP_LIBRARIES:
        if not any(Path(directory, name).is_file() for directory in os.get_exec_path()):
            raise DeviceError(
                "TensorFlow needs Microsoft's Visual C++ Redistributable, and {} is missing."
                " Install it with: winget install Microsoft.VCRedist.2015+.x64",
                name,
            )
