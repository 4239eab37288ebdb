"""Install the project's dependencies, and those of the extras in the arguments, with pip.

Unlike `pip install .`, this takes TensorFlow's CPU build, half the size, unless `gpu` is an extra.
"""

import platform
import subprocess
import sys
import tomllib
from collections.abc import Collection
from importlib.metadata import distributions
from pathlib import Path

_PROJECT_PATH = Path(__file__).resolve().parents[2] / "pyproject.toml"
_CPU_BUILD = "tensorflow-cpu"


def list_requirements(extras: Collection[str], installed_names: Collection[str] = ()) -> list[str]:
    """Return the requirements. A full TensorFlow among `installed_names` is kept."""
    project = tomllib.loads(_PROJECT_PATH.read_text("utf-8"))["project"]
    requirements: list[str] = project["dependencies"]
    for extra in extras:
        requirements += project["optional-dependencies"][extra]
    # On other platforms, the tensorflow package is already CPU-only.
    has_cpu_build = (sys.platform, platform.machine()) == ("linux", "x86_64")
    if has_cpu_build and "gpu" not in extras and "tensorflow" not in installed_names:
        return [requirement.replace("tensorflow", _CPU_BUILD) for requirement in requirements]
    return requirements


def main(extras: list[str]) -> int:
    pip = [sys.executable, "-m", "pip"]
    installed_names = {distribution.name.replace("_", "-") for distribution in distributions()}
    if "gpu" in extras and _CPU_BUILD in installed_names:
        # Both builds install into one directory.
        subprocess.run([*pip, "uninstall", "--yes", _CPU_BUILD, "tensorflow"], check=True)
    return subprocess.call([*pip, "install", *list_requirements(extras, installed_names)])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
