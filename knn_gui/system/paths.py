"""File locations: the platform's default directories, unless the environment overrides them."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

from knn_gui.system.atomic_write import get_file_type

_PACKAGE_DIRECTORY = Path(__file__).resolve().parents[1]

# A wheel has the resources inside the package; a checkout has them beside it.
RESOURCE_DIRECTORY = _PACKAGE_DIRECTORY / "resources"
if get_file_type(RESOURCE_DIRECTORY) is None:
    RESOURCE_DIRECTORY = _PACKAGE_DIRECTORY.parent / "resources"


def get_cache_directory() -> Path:
    return _get_directory(platformdirs.user_cache_path, "KNN_GUI_CACHE")


def get_settings_path() -> Path:
    return _get_directory(platformdirs.user_config_path) / "window.ini"


def get_store_path() -> Path:
    return _get_directory(platformdirs.user_data_path) / "examples.sqlite"


def get_log_path() -> Path:
    return _get_directory(platformdirs.user_log_path) / "errors.log"


def _get_directory(get_default: Callable[..., Path], variable: str = "KNN_GUI_HOME") -> Path:
    """Return the directory in the environment `variable`, or else the platform's default."""
    return Path(os.environ.get(variable) or get_default("knn-gui", appauthor=False))
