"""Read a bundled text resource."""

from collections.abc import Callable

from knn_gui.datasets.built_in import create_resource_error
from knn_gui.errors import describe_error
from knn_gui.system import paths


def read_text_resource[Parsed](name: str, parse: Callable[[str], Parsed]) -> Parsed:
    """Return `parse(text)` for resource `name`. Raise DataError if reading or parsing fails."""
    path = paths.RESOURCE_DIRECTORY / name
    try:
        return parse(path.read_text(encoding="utf-8"))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise create_resource_error(f"{path}: cannot be read ({describe_error(error)})") from error
