"""The Python API for reading digits."""

import warnings
from collections.abc import Iterable, Iterator
from os import PathLike
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from knn_gui.core.collection_names import DIGIT_COLLECTIONS
from knn_gui.core.digit import Match
from knn_gui.core.inputs import Input, NormalizedImage, StrokeInput
from knn_gui.core.matcher_names import DEFAULT_MATCHER
from knn_gui.core.mnist_frame import IMAGE_SIZE, Images
from knn_gui.core.options import SearchOptions
from knn_gui.core.reading import Reading
from knn_gui.core.results import WriterMatch
from knn_gui.core.strokes import validate_drawing, validate_iterable
from knn_gui.errors import InputError
from knn_gui.service.recognition_service import RecognitionService

if TYPE_CHECKING:
    from knn_gui.imaging.picture_pages import PictureSource


class Recognizer:
    """Reads handwriting by its nearest neighbours, as the window and the command line do.

    Parameters
    ----------
    matcher : {"shape", "pixels"}, default "shape"
        Compare gradient orientation histograms, or raw pixels. Both use L1 distance.
    k : int, optional
        How many neighbours have one vote each, from 1 to 1,000. A tied vote goes to the nearer
        label. Of two examples at one distance, the user's own comes first, then the lower index.
        By default, Shape weights its neighbours by distance, and Pixels takes the nearest.
    collections : iterable of str, default ("mnist", "styles", "mine")
        What to search: those, or any collection of the user's own. Changes to them take
        effect at the next call.
    device : {"auto", "cpu", "gpu"}, default "auto"
        "auto" uses a GPU if there is one that passes a self-test against the CPU.

    Raises
    ------
    InputError
        From any method, for input that cannot be used. It is a ValueError.

    Examples
    --------
    >>> reading = Recognizer().read([[(10, 10), (60, 12), (30, 90)]])
    >>> reading.text, reading.sure, reading.digits[0].best.image.shape
    ('7', True, (28, 28))
    """

    def __init__(
        self,
        matcher: str = DEFAULT_MATCHER,
        k: int | None = None,
        collections: Iterable[str] = DIGIT_COLLECTIONS,
        device: str = "auto",
    ) -> None:
        names = collections.split(",") if isinstance(collections, str) else collections
        self._options = SearchOptions(matcher, k, tuple(validate_iterable(names, "collections")))
        self._service, self._is_warmed_up = RecognitionService(device), False
        # Loads TensorFlow and builds the indexes, so that invalid options raise here.
        _, store_warning = self._service.read_inputs([], self._options)
        if store_warning:
            warnings.warn(store_warning, stacklevel=2)

    def read(self, strokes: Iterable[ArrayLike]) -> Reading:
        """Read one drawing: strokes of shape (points, 2), in any units, with y pointing down."""
        return self._read_input(StrokeInput(validate_drawing(strokes)))

    def read_many(self, drawings: Iterable[Iterable[ArrayLike]]) -> list[Reading]:
        """Read many drawings, in order, with the answers that `read` gives but much faster."""
        return self._read_inputs(_create_inputs(drawings))

    def read_picture(self, picture: PictureSource) -> Reading:
        """Read a picture of any size, in any colours.

        It may be a path, a file's bytes, a file opened in binary mode, a Pillow image, or an
        array of shape (height, width) or (height, width, 3 or 4). Boxes are in its pixels, or a
        PDF's points. Of a file with several pages or frames, the first is read, with a warning.
        """
        return self._read_pages(picture, is_first_only=True)[0]

    def read_pages(self, picture: PictureSource) -> list[Reading]:
        """Like `read_picture`, but read each page of a TIFF or PDF. Any other picture has one."""
        return self._read_pages(picture, is_first_only=False)

    def read_images(self, images: Images) -> list[Reading]:
        """Read a uint8 array of shape (n, 28, 28) or (n, 784), in MNIST's frame: one digit each."""
        try:
            images = np.asarray(images)
        except ValueError as error:
            raise InputError(f"images must all have one shape: {error}") from None
        shape = IMAGE_SIZE, IMAGE_SIZE
        if images.dtype != np.uint8 or images.shape[1:] not in (shape, (IMAGE_SIZE**2,)):
            raise InputError(
                "images must be uint8 of shape (n, 28, 28) or (n, 784),"
                f" not {images.dtype} of {images.shape}"
            )
        return self._read_inputs(map(NormalizedImage, images.reshape(-1, *shape)))

    def find_path(self, start: Match, end: Match) -> list[Match]:
        """Return a chain of similar examples that leads from `start` to `end`, both included.

        Each one's `distance` is from the previous one. The chain runs through the handwritten
        examples searched, by their Shape features. The first call builds their neighbour graph,
        which for MNIST takes about 15 s of CPU time, and is then cached on disk.
        """
        for name, match in {"start": start, "end": end}.items():
            if not isinstance(match, Match):
                raise InputError(f"{name} must be a Match, not {type(match).__name__}")
        return self._service.find_path(start, end, self._options)

    def rank_writers(self, drawings: Iterable[Iterable[ArrayLike]]) -> list[WriterMatch]:
        """Return the writers of the examples searched, the nearest to `drawings` first.

        Each has a `writer` and a `distance`. The drawings are by one person, and about ten digits
        are enough. The list is empty if no example with one of their labels has a writer.
        """
        return self._service.rank_writers(list(_create_inputs(drawings)), self._options)

    def _read_pages(self, source: PictureSource, is_first_only: bool) -> list[Reading]:
        # The imaging libraries are slow to import, and strokes do not need them.
        from knn_gui.imaging.image_decoding import decode_page
        from knn_gui.imaging.ink_extraction import trace_picture
        from knn_gui.imaging.picture_pages import open_picture

        name = str(source) if isinstance(source, str | PathLike) else "picture"
        with open_picture(source, name) as picture:
            pages = picture.pages[:1] if is_first_only else picture.pages
            readings = [self._read_input(trace_picture(*decode_page(page))) for page in pages]
            warning: str | None = picture.describe_unread_frames()
        if len(pages) < (page_count := len(picture.pages)):
            warning = f"{name}: only page 1 of {page_count:,} was read; read_pages reads them all."
        if warning:
            warnings.warn(warning, stacklevel=3)
        return readings

    def _read_input(self, ink: Input) -> Reading:
        if not self._is_warmed_up:
            self._service.warm_up_pipeline(self._options)
            self._is_warmed_up = True
        return self._read_inputs([ink])[0]

    def _read_inputs(self, inputs: Iterable[Input]) -> list[Reading]:
        readings, _ = self._service.read_inputs(inputs, self._options)
        return list(readings)


def _create_inputs(drawings: Iterable[Iterable[ArrayLike]]) -> Iterator[StrokeInput]:
    return map(StrokeInput, map(validate_drawing, validate_iterable(drawings, "drawings")))
