"""Collect only the TensorFlow modules that the app loads. The default hook collects all of them."""

from importlib.util import find_spec
from pathlib import Path

from PyInstaller import isolated


@isolated.decorate
def list_loaded_modules() -> list[str]:
    """Run every search kernel in a subprocess, and return the TensorFlow modules then loaded."""
    import sys

    import stubs

    stubs.install_stubs()
    from functools import partial

    from knn_gui import Recognizer
    from knn_gui.index.gpu.backend import GpuBackend
    from knn_gui.index.self_test import check_backend

    Recognizer(collections=["mnist", "styles"], device="cpu").read([[(0, 0), (0, 9)]])
    check_backend(partial(GpuBackend, device_name="CPU:0"), 4096, 64)
    return [
        module.__name__
        for name, module in sys.modules.copy().items()
        if name.startswith("tensorflow.") and "__file__" in vars(module)
    ]


def list_package_files(package: str, *patterns: str) -> list[tuple[str, str]]:
    """Return (source path, destination directory) for the files that match `patterns`."""
    spec = find_spec(package)
    directories = map(Path, spec.submodule_search_locations if spec else [])
    return [
        (str(path), str(path.parent.relative_to(directory.parent)))
        for directory in directories
        for pattern in patterns
        for path in directory.rglob(pattern)
    ]


hiddenimports = list_loaded_modules()
# These files are opened by path, so import analysis does not find them.
datas = list_package_files("nvidia", "*.so*", "bin/*", "libdevice*")

# AutoGraph reads its own source.
module_collection_mode = {"tensorflow.python.autograph": "py+pyz"}
# TensorFlow locates CUDA relative to these libraries, so they must not be loaded through a symlink.
bindepend_symlink_suppression = ["**/libtensorflow_*.so*"]
