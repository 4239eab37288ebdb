#!/usr/bin/env python3
"""Install Nearest Digit in .venv, once, and run it.

python3 run.py [ARGUMENTS]                the app; arguments go to knn-gui
python3 run.py test [ARGUMENTS]           the tests; arguments go to pytest
python3 run.py bundle [--gpu]             a zip in dist/ that needs no Python
python3 run.py export-programs DIRECTORY  the GPU programs, with inputs and expected outputs

Before any of these, --no-cuda skips the CUDA libraries from then on, and --cuda reverts that.
"""

# This file must run under Python 3.7 or later, in order to find the required version.
from __future__ import annotations

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
import tempfile
from ctypes import CDLL
from pathlib import Path

ROOT = Path(__file__).resolve().parent
IS_WINDOWS = os.name == "nt"

PYTHON_VERSION = (ROOT / ".python-version").read_text("ascii").strip()
COMPATIBILITY_CHECK = f"""
import sys, sysconfig
assert "%d.%d" % sys.version_info[:2] == "{PYTHON_VERSION}" and sys.implementation.name == "cpython"
assert sys.maxsize > 2**32 and not sysconfig.get_config_var("Py_GIL_DISABLED")
"""
"""A script that fails unless TensorFlow has wheels for the interpreter that runs it."""

UV_REQUIREMENT = "uv>=0.14.1"

MAX_WINDOWS_PATH_LENGTH = 77
"""Of a virtual environment. TensorFlow's deepest file takes the rest of the 260 characters."""

NO_CUDA_MARKER = "no-cuda"
CUDA_NOTICE = (
    "An NVIDIA driver is installed, so this includes CUDA: about 3.5 GB to download, and 5.3 GB"
    " on disk. To skip it, press Ctrl+C and run: python3 run.py --no-cuda"
)
INSTALLATION_FAILURE_MESSAGE = """\
The installation failed, as pip reports above. If the network or a full disk was the cause, run
this again. There are wheels only for x86-64 Windows, for macOS 14 or later on Apple silicon, and
for x86-64 or Arm Linux with glibc 2.34 or later (2.39 on Arm)."""
MISSING_PYTHON_MESSAGE = f"""\
TensorFlow needs Python {PYTHON_VERSION} (64-bit, not free-threaded, with the venv module).
None was found, and downloading one with uv failed, as reported above.
Install it in one of these ways, and run this command again. Other versions can stay installed.

  Windows         winget install Python.Python.{PYTHON_VERSION}
  macOS           brew install python@{PYTHON_VERSION}
  Fedora          sudo dnf install python{PYTHON_VERSION}
  Debian, Ubuntu  sudo apt-get install python{PYTHON_VERSION}-venv (if your release has it)
  Any system      https://www.python.org/downloads/, or: uv python install {PYTHON_VERSION}"""

# The shared libraries that Qt's wheel loads from the system, and their Debian packages.
QT_LIBRARY_PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    **{
        f"libxcb-{name}.so.0": f"libxcb-{name}0"
        for name in ("cursor", "image", "randr", "render-util", "shape", "xfixes")
    },
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-sync.so.1": "libxcb-sync1",
}
# The executables that each task runs, and their Debian packages.
EXECUTABLE_PACKAGES = {
    "test": {"Xvfb": "xvfb", "xdotool": "xdotool"},
    "bundle": {"strip": "binutils"},
}


def run_command(*command: str | Path, quiet: bool = False) -> bool:
    """Return whether `command` succeeded. Its output goes to stderr, unless `quiet`."""
    stdin, output = (subprocess.DEVNULL, subprocess.DEVNULL) if quiet else (None, sys.stderr)
    arguments = list(map(str, command))
    try:
        return not subprocess.call(arguments, stdin=stdin, stdout=output, stderr=output, cwd=ROOT)
    except OSError as error:
        if not quiet:
            print(error, file=sys.stderr)
        return False


def can_load_library(name: str) -> bool:
    try:
        return bool(CDLL(name))
    except OSError:
        return False


def install_system_packages(task: str) -> None:
    """Install the Debian packages that `task` lacks if run as root, or else print the command."""
    executables = EXECUTABLE_PACKAGES.get(task, {})
    missing_packages = [
        *(package for name, package in QT_LIBRARY_PACKAGES.items() if not can_load_library(name)),
        *(package for name, package in executables.items() if not shutil.which(name)),
    ]
    install = ["apt-get", "install", "-y", *missing_packages]
    if missing_packages and os.geteuid() == 0 and shutil.which("apt-get"):
        for command in (["apt-get", "update"], install):
            subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False)
    elif missing_packages:
        print(f"Some system packages are missing. Run: sudo {' '.join(install)}", file=sys.stderr)


def get_install_directory(relative_path: str) -> Path:
    """Return `relative_path` in the clone, or a substitute if Windows' path limit requires one."""
    default_path = ROOT / relative_path
    if IS_WINDOWS and len(str(default_path)) > MAX_WINDOWS_PATH_LENGTH:
        digest = hashlib.sha256(bytes(default_path)).hexdigest()[:8]
        return Path(os.environ["LOCALAPPDATA"], "knn-gui", f"venv-{digest}")
    return default_path


def get_venv_python(venv_directory: Path) -> Path:
    return venv_directory / ("Scripts/python.exe" if IS_WINDOWS else "bin/python")


def is_compatible_python(*command: str | Path, required_module: str) -> bool:
    script = f"{COMPATIBILITY_CHECK}import {required_module}"
    return run_command(*command, "-I", "-c", script, quiet=True)


def find_python() -> list[str] | None:
    """Return the command of a compatible interpreter: this one, one on PATH, or uv's download."""
    candidates = [[sys.executable], *([["py", f"-{PYTHON_VERSION}"]] if IS_WINDOWS else [])]
    # Search every PATH entry, because a version manager's shim may shadow a working interpreter.
    for name in (f"python{PYTHON_VERSION}", "python3", "python"):
        paths = (shutil.which(name, path=directory) for directory in os.get_exec_path())
        candidates += [[path] for path in paths if path]
    pattern = "*/python.exe" if IS_WINDOWS else "*/bin/python3"
    candidates += [[str(path)] for path in get_install_directory(".python").glob(pattern)]
    for command in candidates:
        # Debian packages ensurepip, which venv needs, separately from the interpreter.
        if is_compatible_python(*command, required_module="ensurepip"):
            return command
    return None


def download_python() -> list[str] | None:
    """Download an interpreter into .python with a temporary uv. Return its command, or None."""
    python_directory = get_install_directory(".python")
    print(f"Downloading Python {PYTHON_VERSION} into {python_directory} with uv.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as temporary_directory:
        python = get_venv_python(Path(temporary_directory))
        if run_command(sys.executable, "-m", "venv", temporary_directory) and run_command(
            python, "-m", "pip", "install", "--quiet", UV_REQUIREMENT
        ):
            # These options keep uv out of ~/.local/bin, the Windows registry and ~/.cache.
            options = ["--no-bin", "--no-registry", "--no-cache", "--install-dir"]
            uv = python.with_name("uv")
            run_command(uv, "python", "install", *options, python_directory, PYTHON_VERSION)
    return find_python()


def ensure_venv(venv_directory: Path) -> Path:
    """Return the interpreter of `venv_directory`, which is rebuilt if incompatible or broken."""
    python = get_venv_python(venv_directory)
    # An upgrade of the base interpreter removes this one, or orphans its site-packages.
    if is_compatible_python(python, required_module="pip"):
        return python
    base_python = find_python() or download_python()
    if base_python is None:
        sys.exit(MISSING_PYTHON_MESSAGE)
    print(f"Creating {venv_directory} with Python {PYTHON_VERSION}.", file=sys.stderr)
    venv_directory.mkdir(parents=True, exist_ok=True)
    is_cuda_disabled = NO_CUDA_MARKER in list_filenames(venv_directory)
    is_created = run_command(*base_python, "-m", "venv", "--clear", venv_directory)
    if is_cuda_disabled:
        (venv_directory / NO_CUDA_MARKER).touch()
    if not is_created:
        sys.exit(f"Creating {venv_directory} failed, as reported above.")
    return python


def list_filenames(directory: Path) -> set[str]:
    """Raises OSError for an unreadable `directory`, where `Path.exists` would return False."""
    return {path.name for path in directory.iterdir()}


def resolve_cuda_option(venv_directory: Path, cuda_option: str) -> bool:
    """Store `cuda_option` (--cuda, --no-cuda or empty), and return whether to install CUDA."""
    if cuda_option == "--no-cuda":
        (venv_directory / NO_CUDA_MARKER).touch()
    if NO_CUDA_MARKER in list_filenames(venv_directory):
        if cuda_option != "--cuda":
            return False
        (venv_directory / NO_CUDA_MARKER).unlink()
    has_cuda_build = (sys.platform, platform.machine()) == ("linux", "x86_64")
    return has_cuda_build and bool(shutil.which("nvidia-smi"))


def install_project(with_tests: bool, cuda_option: str) -> Path:
    """Return .venv's interpreter. pip runs only for a new pyproject.toml, clone path or extra."""
    venv_directory = get_install_directory(".venv")
    python = ensure_venv(venv_directory)
    extras = ["gpu"] * resolve_cuda_option(venv_directory, cuda_option) + ["test"] * with_tests
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()[:16]
    markers = {f"installed-{digest}-{component}" for component in ["app", *extras]}
    missing_markers = markers - list_filenames(venv_directory)
    if not missing_markers:
        return python
    print("Setting up. This needs the network, once, and a few minutes.", file=sys.stderr)
    if f"installed-{digest}-gpu" in missing_markers:
        print(CUDA_NOTICE, file=sys.stderr)
    if not (
        run_command(python, ROOT / "resources/install/dependencies.py", *extras)
        and run_command(python, "-m", "pip", "install", "--quiet", "--no-deps", "--editable", ".")
    ):
        sys.exit(INSTALLATION_FAILURE_MESSAGE)
    for marker in missing_markers:
        (venv_directory / marker).touch()
    return python


def prepare_command(arguments: list[str]) -> list[str]:
    """Install what the task in `arguments` needs, and return the command that runs it."""
    cuda_option = arguments.pop(0) if arguments[:1] in (["--cuda"], ["--no-cuda"]) else ""
    task, task_arguments = "".join(arguments[:1]), arguments[1:]
    if sys.platform == "linux":
        install_system_packages(task)
    if task == "bundle":
        venv_path = "dist/.venv-gpu" if "--gpu" in task_arguments else "dist/.venv"
        python = ensure_venv(get_install_directory(venv_path))
        return [str(python), str(ROOT / "resources/bundle/build.py"), *task_arguments]
    if task == "export-programs" and len(task_arguments) != 1:
        sys.exit("Usage: python3 run.py export-programs DIRECTORY")
    python = install_project(task == "test", cuda_option)
    if task == "test":
        os.chdir(ROOT)
    module_arguments = {
        # Only two processes, since each holds two copies of TensorFlow.
        "test": ["pytest", *(task_arguments or ["--numprocesses=2", "--dist=loadfile"])],
        "export-programs": ["knn_gui.index.gpu.export", *task_arguments],
    }
    return [str(python), "-m", *module_arguments.get(task, ["knn_gui", *arguments])]


def main(arguments: list[str]) -> int:
    try:
        command = prepare_command(arguments)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        sys.exit(f"The installation failed: {error}")
    if not IS_WINDOWS:
        # Replace this process, so that signals reach the app directly.
        os.execv(command[0], command)
    # The console sends Ctrl+C to the child process too, which handles it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
