"""`knn-gui desktop-entry`: add the app to the Linux applications menu."""

import re
import sys
from argparse import Namespace
from string import Template

import platformdirs

from knn_gui.errors import InputError, describe_error
from knn_gui.system.paths import RESOURCE_DIRECTORY


def run_command(arguments: Namespace) -> int:
    if sys.platform != "linux":
        raise InputError("Desktop entries are for Linux.")
    # Desktop Entry `Exec` quoting: escape the reserved characters, then double every backslash.
    python = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    template = Template((RESOURCE_DIRECTORY / "knn-gui.desktop").read_text(encoding="utf-8"))
    path = platformdirs.user_data_path() / "applications" / "knn-gui.desktop"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(
            template.substitute(python=python, icon=RESOURCE_DIRECTORY / "icon.svg"), "utf-8"
        )
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({describe_error(error)})") from error
    print(f"Added to the applications menu: {path}")
    return 0
