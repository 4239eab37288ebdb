"""Write a directory to a zip archive that every system's file manager can extract."""

import stat
import sys
import zipfile
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from deflate import deflate_compress

_COMPRESSOR = SimpleNamespace(compress=partial(deflate_compress, compresslevel=10), flush=bytes)
"""libdeflate writes zlib's format at a better ratio. It needs each file in a single buffer."""


def create_archive(source_directory: Path, archive_path: Path) -> None:
    """Unlike `shutil.make_archive`, this preserves symbolic links."""
    with (
        patch.object(zipfile, "_get_compressor", return_value=_COMPRESSOR),
        zipfile.ZipFile(archive_path, "w") as archive,
    ):
        for path in sorted(source_directory.rglob("*")):
            member_name = path.relative_to(source_directory.parent)
            member = zipfile.ZipInfo.from_file(path, member_name, strict_timestamps=False)
            if path.is_symlink():
                member.filename = member_name.as_posix()
                member.external_attr = (stat.S_IFLNK | 0o777) << 16
                archive.writestr(member, str(path.readlink()), zipfile.ZIP_DEFLATED)
            elif not member.is_dir():
                archive.writestr(member, path.read_bytes(), zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    create_archive(*map(Path, sys.argv[1:]))
