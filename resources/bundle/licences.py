"""List every package that has a file in the bundle, and copy its licence."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

SCRIPT_DIRECTORY = Path(__file__).resolve().parent
ROOT = SCRIPT_DIRECTORY.parents[1]
_LICENCE_PATH = re.compile(r"(licen[cs]e|copying|notice)[^/]*$|\.spdx$|\.dist-info/licenses/", re.I)
"""A file in a wheel's `licenses` directory may have any name, such as PDFium's freetype.txt."""
_MAX_LICENCE_NAME_LENGTH = 120


@dataclass
class BundledPackage:
    name: str
    description: str
    licence_paths: list[Path]


def write_licences(source_paths: Iterable[str], output_directory: Path) -> Path:
    """Copy the licence of each package that owns one of `source_paths`. Return the list's path."""
    bundled_paths = {Path(os.path.normpath(path)) for path in source_paths if path}
    packages = [
        *_list_core_packages(),
        *_list_python_packages(bundled_paths),
        *_list_system_libraries(bundled_paths),
    ]
    ignore_readme = shutil.ignore_patterns("README*")
    shutil.copytree(SCRIPT_DIRECTORY / "texts", output_directory, ignore=ignore_readme)
    for package in packages:
        # One file per package, since the original trees exceed Windows' path length limit.
        if texts := [
            b"==== %b\n\n%b" % (path.name.encode(), path.read_bytes())
            for path in package.licence_paths
        ]:
            (output_directory / f"{package.name}.txt").write_bytes(b"\n\n".join(texts))
    listing = "".join(f"{package.name} {package.description}\n" for package in packages)
    (listing_path := output_directory / "README.txt").write_text(listing, "utf-8")
    return listing_path


def _list_core_packages() -> Iterator[BundledPackage]:
    yield BundledPackage("Nearest Digit", "(MIT)", [ROOT / "LICENSE"])
    yield BundledPackage("MNIST", "(CC-BY-SA-3.0)", [ROOT / "resources/mnist/README.md"])
    directories = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    licence_paths = [path for directory in directories for path in directory.glob("LICENSE*")]
    yield BundledPackage("Python", f"{platform.python_version()} (PSF-2.0)", licence_paths)
    for directory in sorted((SCRIPT_DIRECTORY / "embedded").iterdir()):
        paths = sorted(directory.iterdir())
        yield BundledPackage(f"Libraries inside {directory.name}", "(see its file)", paths)


def _list_python_packages(bundled_paths: set[Path]) -> Iterator[BundledPackage]:
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        paths = [Path(os.path.normpath(file.locate())) for file in package.files or []]
        if not bundled_paths.isdisjoint(paths):
            licence_paths = [
                path
                for path in paths
                if _LICENCE_PATH.search(path.as_posix())
                and path.suffix not in {".py", ".pyc", ".h"}
            ]
            description = f"{package.version} ({_get_licence_name(package)})"
            yield BundledPackage(package.name, description, licence_paths)


def _get_licence_name(package: Distribution) -> str:
    names = [package.metadata.get("License-Expression"), package.metadata.get("License")]
    names += [
        classifier.rpartition(":: ")[2]
        for classifier in package.metadata.get_all("Classifier", [])
        if classifier.startswith("License ::")
    ]
    # Some packages put the full licence text in the License field.
    short_names = (name for name in names if name and len(name) < _MAX_LICENCE_NAME_LENGTH)
    return next(short_names, "see its file")


def _list_system_libraries(bundled_paths: set[Path]) -> Iterator[BundledPackage]:
    """Yield the Debian packages that own any of `bundled_paths`, with their copyright files."""
    libraries = [path for path in bundled_paths if re.match("(/usr)?/lib", path.as_posix())]
    if not libraries:
        return
    if not shutil.which("dpkg-query"):
        sys.exit("Finding the licences of system libraries needs dpkg-query (Debian or Ubuntu).")
    system_name = platform.freedesktop_os_release()["PRETTY_NAME"]
    patterns = {f"*/{path.parent.name}/{path.name}" for path in libraries}
    owners = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True).stdout
    for package_name in sorted(set(re.findall(r"^([\w.+-]+)[:,]", owners, re.M))):
        copyright_path = Path("/usr/share/doc", package_name, "copyright")
        copyright_text = copyright_path.read_text("utf-8")
        cited_paths = [
            path
            for path in sorted(Path("/usr/share/common-licenses").iterdir())
            if re.search(rf"{re.escape(str(path))}(?![.-]*\w)", copyright_text)
        ]
        # The LGPL, as of GLib, requires directions to the source of this very version.
        query = ["dpkg-query", "-W", "-f=${source:Package}=${source:Version}\n", package_name]
        source = subprocess.check_output(query, text=True).split()[0]
        description = f"(from {system_name}; its source: apt-get source {source})"
        yield BundledPackage(package_name, description, [copyright_path, *cited_paths])
