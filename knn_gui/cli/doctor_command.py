"""`knn-gui doctor`: print versions, the device, data integrity and file locations."""

import platform
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from importlib import import_module

from knn_gui import __version__
from knn_gui.datasets import built_in
from knn_gui.errors import KnnGuiError
from knn_gui.service.collection_service import CollectionService
from knn_gui.system import paths

_LIBRARIES = {
    "NumPy": "numpy",
    "SciPy": "scipy",
    "Pillow": "PIL",
    "scikit-image": "skimage.morphology",
    "openTSNE": "openTSNE",
    "PySide6": "PySide6",
}


def run_command(arguments: Namespace) -> int:
    checks: dict[str, Callable[[], object]] = {
        "Nearest Digit": lambda: __version__,
        "Python": lambda: f"{platform.python_version()} on {platform.platform()}",
        **{name: partial(_get_version, module) for name, module in _LIBRARIES.items()},
        "TensorFlow": lambda: import_module("knn_gui.index.runtime").tf.__version__,
        "Device": lambda: _describe_device(arguments.device),
        **{name: partial(_check_built_in_collection, name) for name in built_in.FILE_STEMS},
        "map": lambda: f"{len(built_in.load_embedding_points()):,} points, intact",
        "yours": _check_user_examples,
        "Built-in data": lambda: paths.RESOURCE_DIRECTORY,
        "Your examples": paths.get_store_path,
        "Settings": paths.get_settings_path,
        "Cache": paths.get_cache_directory,
        "Error log": paths.get_log_path,
    }
    exit_status = 0
    for name, check in checks.items():
        try:
            result = check()
        except (KnnGuiError, ImportError) as error:
            result, exit_status = f"PROBLEM: {error}", 1
        print(f"{name:<15}{result}", flush=True)
    return exit_status


def _get_version(module: str) -> str:
    """Return the package version. Import `module` itself, because a package may load lazily."""
    import_module(module)
    return str(import_module(module.partition(".")[0]).__version__)


def _describe_device(preference: str) -> str:
    from knn_gui.index import runtime
    from knn_gui.index.device import select_device

    device, xla = select_device(preference), "with" if runtime.is_xla_enabled else "without"
    if device.verify_gpu(retry_failure=True):
        return "GPU, with XLA, because it passed its self-test"
    return f"CPU, {xla} XLA, because {device.cpu_reason}"


def _check_built_in_collection(name: str) -> str:
    return f"{len(built_in.load_collection(name)):,} examples, intact"


def _check_user_examples() -> str:
    service, sizes = CollectionService(), []
    for name in service.get_store_summary().collections:
        pages, store_warning = service.load_collection(name)
        if store_warning:
            raise KnnGuiError(f"in {name}: {store_warning}")
        count = sum(map(len, pages.values()))
        sizes.append(f"{count:,} {'example' if count == 1 else 'examples'} in {name}")
    return f"{', '.join(sizes)}, intact" if sizes else "0 examples"
