"""The value types that file readers yield and file writers accept."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knn_gui.core.examples import PROVENANCE, Example, Label
from knn_gui.core.inputs import Input, NormalizedImage
from knn_gui.core.mnist_frame import Images
from knn_gui.core.strokes import Drawing, validate_drawing
from knn_gui.errors import Message, join_messages


@dataclass(frozen=True, eq=False)
class Sample:
    """One input to classify, with its label if that is known."""

    source: str
    """The file name, and the line number, index or page number within the file."""
    input: Input
    label: str | None = None
    writer: str | None = None
    filename: str | None = None
    """Becomes `Example.source`."""

    @classmethod
    def from_example(cls, example: Example) -> Sample:
        return cls(
            f"{example.collection}:{example.index}",
            NormalizedImage(example.image),
            str(example.label),
        )


@dataclass(frozen=True)
class ReadFailure:
    """An input that could not be read."""

    source: str
    error: str
    """The complete message, which includes the source."""


@dataclass(frozen=True)
class ReadWarning:
    """Describes data that was skipped or converted during reading."""

    text: str


type ReadItem = Sample | ReadFailure | ReadWarning


@dataclass(frozen=True)
class EncodedImage:
    """A picture file of one page. Tracing is slow, so the caller decides where to decode it."""

    source: str
    content: bytes
    label: str | None = None
    scale: float = 1
    """For a page that was extracted from another file: the size of a pixel in that file's units."""
    writer: str | None = None
    filename: str | None = None


@dataclass(frozen=True, eq=False)
class ExampleRecord:
    """One of the user's examples, as it is stored and exported."""

    label: Label
    image: Images
    strokes: str | None = None
    """The strokes as JSON, or None for an example that came from a picture."""
    id: int | None = None
    """The identifier in the store, or None if the store has not assigned one."""
    writer: str | None = None
    source: str | None = None

    @classmethod
    def from_image(cls, label: Label, image: Images, strokes: Drawing = ()) -> ExampleRecord:
        points = [stroke.tolist() for stroke in strokes]
        return cls(label, image, json.dumps(points, separators=(",", ":")) if points else None)

    def has_valid_strokes(self) -> bool:
        """Return whether `strokes` is None, or parses as a valid, non-empty drawing."""
        return self.strokes is None or bool(parse_strokes(self.strokes))


def parse_strokes(text: str) -> Drawing:
    """Return the drawing in the JSON `text`, or an empty one if that is invalid."""
    try:
        return validate_drawing(json.loads(text))
    except ValueError, TypeError, RecursionError:
        return ()


def get_provenance_columns(records: Sequence[ExampleRecord]) -> dict[str, list[str]]:
    """Return the writer and source columns that any of `records` has, with "" for None."""
    columns = {name: [getattr(record, name) or "" for record in records] for name in PROVENANCE}
    return {name: column for name, column in columns.items() if any(column)}


def describe_conversions(name: str, conversions: Sequence[Message]) -> Iterator[ReadWarning]:
    """Yield one warning that lists `conversions`, unless there are none."""
    if conversions:
        yield ReadWarning(
            Message("{}: converted the images: {}.", name, join_messages("; ", conversions))
        )
