import zipfile

import pytest


@pytest.fixture(params=["zip", "directory"])
def write_container(request, tmp_path):
    """Return a function that writes `{name: content}` to a zip or a directory."""

    def write(members):
        path = tmp_path / "container"
        if request.param == "zip":
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
                for name, content in members.items():
                    archive.writestr(name, content)
            return path
        for name, content in members.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
