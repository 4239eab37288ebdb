"""Choose between the training, validation and test splits of a set, by their names."""

import re
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath

_SPLITS_BY_WORD = {
    **dict.fromkeys(["train", "training"], "train"),
    **dict.fromkeys(["test", "testing", "t10k"], "test"),
    **dict.fromkeys(["val", "valid", "validation"], "val"),
}
_FALLBACK_SPLITS = {"test": "val"}


def is_split_name(name: str) -> bool:
    return name.lower() in _SPLITS_BY_WORD


def get_named_split(name: object) -> str | None:
    """Return the split of a file or an array, by the last word in `name` that denotes one."""
    return _find_last_split(re.findall("t10k|[a-z]+", str(name).lower()))


def get_directory_split(path: PurePosixPath) -> str | None:
    """Return the split of a picture, by the last directory in `path` that is named as one."""
    return _find_last_split(list(map(str.lower, path.parent.parts)))


def select_split[T](
    items: Iterable[T], split: str, get_split: Callable[[T], str | None] = get_named_split
) -> list[T]:
    """Return the `items` in `split`, or else those in its fallback split, or else all."""
    splits = {item: get_split(item) for item in items}
    for candidate in (split, _FALLBACK_SPLITS.get(split, split)):
        if selected := [item for item in splits if splits[item] == candidate]:
            return selected
    return list(splits)


def _find_last_split(words: list[str]) -> str | None:
    return next(filter(None, map(_SPLITS_BY_WORD.get, reversed(words))), None)
