"""Build the bundle for this system. `run.py bundle` runs this in its own virtual environment."""

import argparse
import os
import platform
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

SCRIPT_DIRECTORY = Path(__file__).resolve().parent
ROOT = SCRIPT_DIRECTORY.parents[1]
OUTPUT_DIRECTORY = ROOT / "dist"
BUILD_REQUIREMENTS = ["deflate>=0.9.0", "pyinstaller>=6.22.3"]


def list_bundled_requirements(with_gpu: bool) -> list[str]:
    dependencies = runpy.run_path(str(ROOT / "resources/install/dependencies.py"))
    requirements = dependencies["list_requirements"](["gpu"] * with_gpu)
    # pillow-heif's libheif links to x265, whose GPL would apply to the whole bundle.
    return [name for name in requirements if not name.startswith("pillow-heif")]


def run_python(*arguments: str | Path) -> None:
    python_path = os.pathsep.join(map(str, [ROOT, SCRIPT_DIRECTORY]))
    if subprocess.call([sys.executable, *arguments], env=os.environ | {"PYTHONPATH": python_path}):
        sys.exit("The build failed, as reported above.")


def run_smoke_test(executable: Path, image_path: Path) -> None:
    """Exit if the bundle fails `doctor` or `classify`, as it does when a needed file is missing."""
    overrides = dict.fromkeys(["KNN_GUI_HOME", "KNN_GUI_CACHE"], str(image_path.parent))
    for arguments in (["doctor"], ["classify", image_path]):
        if subprocess.call([executable, *arguments], env=os.environ | overrides):
            sys.exit(f"`{executable} {arguments[0]}` failed, as reported above.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py bundle", description="Build a zip in dist/.")
    parser.add_argument("--gpu", action="store_true", help="with CUDA, which adds several GB")
    with_gpu = parser.parse_args().gpu
    if with_gpu and (sys.platform, platform.machine()) != ("linux", "x86_64"):
        parser.error("TensorFlow uses a GPU only on x86-64 Linux")
    run_python("-m", "pip", "install", *list_bundled_requirements(with_gpu), *BUILD_REQUIREMENTS)

    build_directory = OUTPUT_DIRECTORY / "work"
    options = ["--workpath", build_directory, "--distpath", build_directory, "--log-level", "WARN"]
    spec_path = SCRIPT_DIRECTORY / "bundle.spec"
    run_python("-m", "PyInstaller", "--noconfirm", "--clean", *options, spec_path)
    bundle_directory = build_directory / "nearest-digit"
    executable = "Nearest Digit.app/Contents/MacOS/" * (sys.platform == "darwin") + "knn-gui"
    run_smoke_test(bundle_directory / executable, build_directory / "bundle/icon.png")

    name = f"nearest-digit-{platform.system()}-{platform.machine()}{'-gpu' * with_gpu}".lower()
    archive_path = OUTPUT_DIRECTORY / f"{name}.zip"
    run_python(SCRIPT_DIRECTORY / "archive.py", bundle_directory, archive_path)
    shutil.rmtree(build_directory)
    print(f"{archive_path}: {archive_path.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
