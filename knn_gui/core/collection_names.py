"""The names of the built-in collections, and validation of names, labels and collection sizes."""

import unicodedata

from knn_gui.errors import InputError, Message

MNIST, STYLES, MINE = "mnist", "styles", "mine"
MNIST_TEST = "mnist-test"
"""MNIST's test set, which is used for evaluation and never as references."""
BUILT_IN_COLLECTIONS = (MNIST, STYLES)
DIGIT_COLLECTIONS = (*BUILT_IN_COLLECTIONS, MINE)
"""The collections that are searched by default."""
INTERNAL_PREFIX = ":"
"""Starts the name of a generated collection that the app uses internally."""

MAX_EXAMPLES = 500_000
MAX_NAME_LENGTH = 40
MAX_PROVENANCE_LENGTH = 255
_LABEL_DESCRIPTION = Message("a label")


def validate_example_count(source: object, count: int) -> None:
    if count > MAX_EXAMPLES:
        raise InputError("{}: holds more than the limit of {:,} examples", source, MAX_EXAMPLES)


def normalize_text(text: str) -> str:
    """Return `text` stripped and in Unicode NFC. macOS decomposes the accents in file names."""
    return unicodedata.normalize("NFC", text).strip()


def validate_name(
    text: str, description: str = _LABEL_DESCRIPTION, max_length: int = MAX_NAME_LENGTH
) -> str:
    """Return `text` normalized, or raise InputError if it is empty, too long or unprintable.

    `description` is the subject of the error message.
    """
    name = normalize_text(text)
    unprintable = {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, name))
    if unprintable or not 1 <= len(name) <= max_length:
        raise InputError(
            "{} must be 1 to {} characters on one line, not {!r:.60}",
            description,
            max_length,
            text,
        )
    return name


def validate_writer(text: str) -> str:
    """Return `text` with single plain spaces, so that a no-break space makes no second writer."""
    return " ".join(validate_name(text, Message("a writer's name"), MAX_PROVENANCE_LENGTH).split())


def validate_source(text: str) -> str:
    return validate_name(text, Message("a source's name"), MAX_PROVENANCE_LENGTH)


def validate_collection_name(text: str) -> str:
    """Return `text` normalized, or raise InputError if a user collection cannot have that name."""
    name = validate_name(text, Message("a collection's name"))
    if name.casefold() in {*BUILT_IN_COLLECTIONS, MNIST_TEST}:
        raise InputError("{} is built in and cannot be changed; choose another name", name)
    if "," in name or name.startswith(INTERNAL_PREFIX):
        raise InputError(
            "a collection's name cannot contain a comma or start with a colon: {}", name
        )
    return name
