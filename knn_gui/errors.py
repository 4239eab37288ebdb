"""Exceptions for failures that a user can correct, and their translatable messages."""

from collections.abc import Iterable, Sequence
from typing import override


class Message(str):
    """English text that keeps its format template and values, so that the window can translate it.

    A value may be a `Message` or an exception. With no values, `template` is used verbatim.
    """

    template: str
    values: tuple[object, ...]

    def __new__(cls, template: str, *values: object) -> Message:
        if isinstance(template, Message):
            return template
        values = tuple(describe_error(v) if isinstance(v, BaseException) else v for v in values)
        message = super().__new__(cls, template.format(*values) if values else template)
        message.template, message.values = template, values
        return message

    @override
    def __str__(self) -> str:
        """Return `self`, not a plain `str`, so that `str(error)` keeps the template and values."""
        return self


class KnnGuiError(Exception):
    """Base class of errors that are shown to the user verbatim. Takes a `Message`'s arguments."""

    def __init__(self, template: str = "", *values: object) -> None:
        super().__init__(Message(template, *values))


class InputError(KnnGuiError, ValueError):
    """A file, drawing or option that cannot be used."""


class DataError(KnnGuiError):
    """A bundled resource file is missing or corrupt."""


class DeviceError(KnnGuiError):
    """The search cannot run on the requested device."""


class StoreError(KnnGuiError):
    """The user's example store cannot be read or written."""


def describe_error(error: BaseException) -> Message:
    """Return the text of `error`, without the errno and file name that `OSError` adds."""
    return Message(getattr(error, "strerror", None) or str(error) or type(error).__name__)


def join_messages(separator: str, parts: Iterable[object]) -> Message:
    """Like `str.join`, but each of `parts` remains a separately translatable value."""
    values = tuple(parts)
    return Message(separator.join(["{}"] * len(values)), *values)


def format_truncated_list(names: Sequence[object], max_count: int = 5) -> str:
    """Return the first `max_count` of `names`, comma-separated, and a count of the remainder."""
    listed = join_messages(", ", names[:max_count])
    return (
        Message("{} and {:,} more", listed, len(names) - max_count) if names[max_count:] else listed
    )
