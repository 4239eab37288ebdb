"""The names and descriptions of the matchers, which load without TensorFlow."""


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Return `text`. Qt's lupdate extracts calls to this name, so this module needs no Qt."""
    return text


MATCHERS = {
    "shape": QT_TRANSLATE_NOOP(
        "Matchers", "Shape compares the directions of strokes, so slant and size hardly matter."
    ),
    "pixels": QT_TRANSLATE_NOOP(
        "Matchers", "Pixels compares ink dot by dot, so a small shift counts as a large difference."
    ),
}
"""Translatable descriptions by name. Matcher `shape` is the class `features.shape.Shape`."""

QT_TRANSLATE_NOOP("Matchers", "Shape")
QT_TRANSLATE_NOOP("Matchers", "Pixels")
DEFAULT_MATCHER = "shape"
