"""Write embedded/: the notices of libraries that Qt's and Python's builds contain without one.

They are the copyright files of Debian's packages of the same code. Run this where apt offers each
of `DEBIAN_PACKAGES`, and choose the packages nearest in version to what the bundle has.
"""

import re
import subprocess
import tempfile
from pathlib import Path

OUTPUT_DIRECTORY = Path(__file__).resolve().parent / "embedded"
DEBIAN_PACKAGES = {
    "Qt/Base": "libqt6core6t64",  # HarfBuzz, PCRE2, FreeType, libjpeg, libpng, zlib and others.
    "Qt/ICU": "libicu72",
    "Qt/XSVG": "libqt6svg6",
    "Qt/libtiff": "libtiff6",
    "Qt/libwebp": "libwebp7",
    "Python/Modules": "python3.14-doc",  # mimalloc and others.
    "Python/OpenSSL": "libssl3t64",
    "Python/libffi": "libffi8",
    "Python/bzip2": "libbz2-1.0",
    "Python/XZ Utils": "liblzma5",
    "Python/Zstandard": "libzstd1",
    "Python/Expat": "libexpat1",
}
_UNSHIPPED_PARAGRAPH = re.compile(r"Files:\s*(debian|examples|tests?|doc|util)/")


def download_notice(package: str) -> str:
    """Return the copyright file of `package`, without the paragraphs on files that do not ship."""
    with tempfile.TemporaryDirectory() as directory:
        subprocess.run(["apt-get", "download", package], cwd=directory, check=True)
        subprocess.run(["dpkg", "-x", *Path(directory).glob("*.deb"), directory], check=True)
        text = Path(directory, "usr/share/doc", package, "copyright").read_text("utf-8")
    return "\n\n".join(part for part in text.split("\n\n") if not _UNSHIPPED_PARAGRAPH.match(part))


if __name__ == "__main__":
    for name, package in DEBIAN_PACKAGES.items():
        (path := OUTPUT_DIRECTORY / f"{name}.txt").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(download_notice(package), "utf-8")
