"""run.py: finding or downloading Python, and maintaining the virtual environment."""

import importlib.util
import os
import re
import runpy
import shlex
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PYTHON = sys.executable
requires_posix = pytest.mark.skipif(os.name != "posix", reason="uses shell scripts as executables")


@pytest.fixture
def launcher(tmp_path):
    """The run.py module, with `tmp_path` as its clone."""
    spec = importlib.util.spec_from_file_location("run", ROOT / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ROOT = tmp_path
    return module


def write_script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


def write_python(path, patch="pass", fallback_command="exit 1"):
    """Write an interpreter that runs `-I -c SCRIPT` after `patch`, or else `fallback_command`."""
    program = shlex.quote(f"import sys, sysconfig; {patch}; exec(sys.argv[1])")
    python = shlex.quote(PYTHON)
    return write_script(
        path, f'[ "$1" = -I ] && exec {python} -I -c {program} "$3"\n{fallback_command}'
    )


def test_every_setting_names_the_version_in_the_python_version_file(launcher):
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    major, minor = map(int, launcher.PYTHON_VERSION.split("."))
    assert settings["project"]["requires-python"] == f">={major}.{minor},<{major}.{minor + 1}"
    assert settings["tool"]["ruff"]["target-version"] == f"py{major}{minor}"
    assert settings["tool"]["mypy"]["python_version"] == f"{major}.{minor}"


@requires_posix
@pytest.mark.parametrize(
    "patch",
    [
        "sys.version_info = (3, 13, 0)",
        "sys.version_info = (3, 15, 0)",
        "sys.maxsize = 2**31 - 1",
        "sysconfig.get_config_vars()['Py_GIL_DISABLED'] = 1",
        "sys.modules['ensurepip'] = None",
    ],
)
def test_an_incompatible_python_is_skipped_for_a_later_one(launcher, tmp_path, monkeypatch, patch):
    filename = f"python{launcher.PYTHON_VERSION}"
    incompatible = write_python(tmp_path / "first" / filename, patch)
    expected = write_python(tmp_path / "second" / filename)
    monkeypatch.setattr(sys, "executable", incompatible)
    monkeypatch.setenv("PATH", f"{tmp_path}/first:{tmp_path}/second")
    assert launcher.find_python() == [expected]


@requires_posix
def test_a_failed_download_names_the_python_to_install(launcher, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", write_script(tmp_path / "python", "exit 1"))
    monkeypatch.setenv("PATH", str(tmp_path))
    (existing_file := tmp_path / ".venv/pyvenv.cfg").parent.mkdir()
    existing_file.write_text("version = 3.11")
    with pytest.raises(SystemExit, match=r"(?s)needs Python 3\.14 \(64-bit.*install python3\.14"):
        launcher.ensure_venv(tmp_path / ".venv")
    assert existing_file.read_text() == "version = 3.11"


@requires_posix
def test_a_downloaded_python_is_found_again(launcher, tmp_path, monkeypatch):
    expected = write_python(tmp_path / ".python/cpython/bin/python3")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert launcher.find_python() == [expected]


@requires_posix
@pytest.mark.parametrize("defect", ["older version", "no packages"])
def test_an_unusable_venv_is_rebuilt_and_keeps_no_cuda(launcher, tmp_path, monkeypatch, defect):
    venv_directory = tmp_path / ".venv"
    # ensurepip takes seconds, so an empty module stands in for pip.
    create_venv = f'exec {shlex.quote(PYTHON)} "$@" --without-pip'
    base_python = write_python(tmp_path / "python", fallback_command=create_venv)
    monkeypatch.setattr(sys, "executable", base_python)
    subprocess.run([base_python, "-m", "venv", venv_directory], check=True)
    pip_path = Path(sysconfig.get_path("purelib", "venv", {"base": venv_directory}), "pip.py")
    pip_path.touch()
    launcher.resolve_cuda_option(venv_directory, "--no-cuda")
    (marker := venv_directory / "installed").touch()
    python = launcher.ensure_venv(venv_directory)
    assert marker.exists()

    if defect == "older version":
        python.unlink()
        write_python(python, "sys.version_info = (3, 11, 0); sys.modules['pip'] = sys")
    else:
        pip_path.unlink()
    assert launcher.ensure_venv(venv_directory) == python
    assert launcher.is_compatible_python(python, required_module="sys")
    assert launcher.list_filenames(venv_directory) & {"installed", "no-cuda"} == {"no-cuda"}


def test_the_cuda_option_is_persistent(launcher, tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    options = ["", "--no-cuda", "", "--cuda", ""]
    results = [launcher.resolve_cuda_option(tmp_path, option) for option in options]
    assert results == [True, False, False, True, True]
    monkeypatch.setattr("platform.machine", lambda: "aarch64")
    assert not launcher.resolve_cuda_option(tmp_path, "--cuda")


@pytest.mark.parametrize(
    ("machine", "extras", "installed_names", "expected"),
    [
        ("x86_64", ["test"], [], {"tensorflow-cpu", "pytest"}),
        ("x86_64", ["gpu"], ["tensorflow-cpu"], {"tensorflow", "tensorflow[and-cuda]"}),
        ("x86_64", [], ["tensorflow"], {"tensorflow"}),
        ("aarch64", [], [], {"tensorflow"}),
    ],
)
def test_the_cpu_build_is_installed_without_a_gpu(
    monkeypatch, machine, extras, installed_names, expected
):
    dependencies = runpy.run_path(ROOT / "resources/install/dependencies.py")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr("platform.machine", lambda: machine)
    requirements = dependencies["list_requirements"](extras, installed_names)
    names = {re.split("[>;]", requirement)[0] for requirement in requirements}
    assert {name for name in names if "tensorflow" in name or name == "pytest"} == expected


def test_a_long_clone_path_on_windows_moves_the_venv(launcher, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", "local")
    launcher.IS_WINDOWS, launcher.ROOT = True, Path("x" * 71)
    assert launcher.get_install_directory(".venv").parts[0] == "x" * 71
    launcher.ROOT = Path("x" * 72)
    assert launcher.get_install_directory(".venv").parts[0] == "local"
