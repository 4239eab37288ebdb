"""The files to add to, and exclude from, the result of PyInstaller's import analysis."""

import re
import stat
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import stubs
from PyInstaller import isolated
from PyInstaller.depend.bindepend import resolve_library_path

from knn_gui.system.visual_cpp import VISUAL_CPP_LIBRARIES

ROOT = Path(__file__).resolve().parents[2]

GPL_MODULES = ["_dbm", "_gdbm", "pillow_heif", "readline"]
UNUSED_MODULES = [
    *[
        "clang",
        "grpc",
        "h5py",
        "keras",
        "pip",
        "pyarrow",
        "pygments",
        "rich",
        "setuptools",
        "tkinter",
    ],
    *["PySide6.QtNetwork", "PySide6.QtOpenGL", "tensorflow.lite", *stubs.STUBBED_MODULES],
    *[f"scipy.{name}" for name in ("cluster", "datasets", "io", "optimize._highspy", "signal")],
    *[f"skimage.{name}" for name in ("feature", "filters.rank", "io", "restoration", "transform")],
    *[f"sklearn.{name}" for name in ("cluster", "datasets", "ensemble", "manifold", "tree")],
]

_GPL_LIBRARY_PATTERN = (
    "virtualkeyboard|lottie|quick3d|timeline|compositor|qt6(charts|graphs|datavis)"
    "|readline|gdbm|x26[45]"
)
_UNUSED_LIBRARY_PATTERN = (
    "qt6(qml|quick|network|pdf|eglfs)|qpdf|opengl32sw|egldevice|glintegrations|graphics-integration"
    "|plugins/generic|platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)|qgtk3"
)
_UNUSED_DATA_PATTERN = (
    r"sklearn/datasets|skimage/data|(sklearn|skimage)/.*\.(pyx|pxd|pxi|tp|cpp|h|lib|build)$"
)

_SYSTEM_LIBRARIES = {
    # PyInstaller assumes that every desktop has these. Qt links to them, even with no OpenGL use.
    "linux": ["libEGL.so.1", "libGL.so.1", "libGLX.so.0", "libGLdispatch.so.0", "libxcb.so.1"],
    "win32": VISUAL_CPP_LIBRARIES,
}


def list_app_modules() -> list[str]:
    """Return every module of the app, since it imports commands and matchers dynamically."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "knn_gui").rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


@isolated.decorate
def list_extension_imports() -> list[str]:
    """Return the modules that extension modules import, which static analysis cannot find."""
    import sys
    from importlib import import_module

    for package in ("openTSNE", "skimage.morphology"):
        import_module(package)
    return [name for name in sys.modules if name.startswith(("openTSNE", "skimage"))]


def list_resources() -> Iterator[tuple[str, str]]:
    """Yield (source path, destination directory) for each resource that the app reads."""
    for path in (ROOT / "resources").rglob("*"):
        relative_path = path.relative_to(ROOT)
        is_source = path.suffix in {".py", ".pyc", ".ts"} or relative_path.parts[1] == "bundle"
        if not is_source and stat.S_ISREG(path.stat().st_mode):
            yield str(path), str("knn_gui" / relative_path.parent)
    for path in (ROOT / "docs").iterdir():
        if path.suffix in {".md", ".png", ".toml"}:
            yield str(path), "knn_gui/resources/manual"


def list_system_libraries() -> list[tuple[str, str]]:
    paths = map(resolve_library_path, _SYSTEM_LIBRARIES.get(sys.platform, []))
    return [(path, ".") for path in paths if path]


def is_included(destination: str) -> bool:
    """Return whether the file at `destination`, a path within the bundle, is shipped."""
    path = Path(destination)
    if path.suffix == ".qm":
        app_catalogues = {entry.name for entry in (ROOT / "resources/translations").iterdir()}
        return path.name.removeprefix("qtbase_") in app_catalogues
    if re.search(r"\.(so|dll|dylib|pyd|framework)\b", destination):
        pattern = f"{_GPL_LIBRARY_PATTERN}|{_UNUSED_LIBRARY_PATTERN}"
        return not re.search(pattern, path.as_posix(), re.I)
    return not re.match(_UNUSED_DATA_PATTERN, path.as_posix())


def strip_symbols(bundle_directory: Path) -> None:
    """Remove TensorFlow's symbol tables, which only a debugger reads."""
    if sys.platform == "linux":
        libraries = bundle_directory.glob("_internal/tensorflow/lib*.so*")
        subprocess.run(["strip", *libraries], check=True)
