"""Tells the printed captions of a picture from its handwriting, after the line is decoded."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, median_low

from knn_gui.core.boxes import Boxes
from knn_gui.core.inputs import TracedInput, compute_boxes
from knn_gui.core.reading import IgnoredInk
from knn_gui.segmentation.classifier import Prediction
from knn_gui.segmentation.ignored_ink import build_ignored_ink
from knn_gui.segmentation.line_detection import is_typeset
from knn_gui.segmentation.tokens import Token, assign_separators, make_unknown


@dataclass(frozen=True)
class CaptionParameters:
    """Heights are relative to the input's tallest token."""

    min_word_gap: float = 0.3
    """In text heights. A wider gap starts a new word."""
    min_digit_fraction: float = 0.7
    """A word in which more than this fraction are accepted marks is never a caption."""
    max_caption_digit_fraction: float = 0.5
    """From this fraction, a typeset word may be a number, and becomes unknown marks."""
    max_lower_case_fraction: float = 0.8
    """The height of a lower-case letter, relative to the tallest token of its word."""
    max_label_height: float = 0.55
    """A shorter word before taller writing may be the label of a field."""
    min_label_aspect_ratio: float = 2.5
    """On a line with no taller token, a label is wider than this multiple of its height."""
    min_label_letter_count: int = 2
    """Replaces the next for a label with lower-case letters."""
    min_typeset_letter_count: int = 4
    """This and the next are the arguments of `is_typeset` for a word."""
    typeset_tolerance: float = 0.04
    max_speck_height: float = 0.35
    """A shorter "1" that is alone on its line is noise, because any short line matches a 1."""
    max_ruling_height_fraction: float = 0.15
    """Of its width. A flatter word, on a line of that height, is a remnant of ruling."""


PARAMETERS = CaptionParameters()


def remove_captions[P: Prediction](
    line: Sequence[Token[P]], ink: TracedInput, max_height: float
) -> tuple[list[Token[P]], list[IgnoredInk]]:
    """Return the tokens of `line` that remain, and its typeset words and ruling as ignored ink.

    A small leading word that is neither typeset nor a number becomes unknown marks. A speck is in
    neither list.
    """
    params = PARAMETERS
    line_height = max((token.height for token in line), default=0.0) / max_height
    if len(line) == 1 and line_height < params.max_speck_height and line[0].text == "1":
        return [], []
    tokens: list[Token[P]] = []
    ignored = []
    is_leading = True
    for word in _split_into_words(line):
        height = max(token.height for token in word) / max_height
        indices = {index for token in word for index in token.component_indices}
        if height >= 1 or fmean(map(_is_accepted, word)) > params.min_digit_fraction:
            tokens, is_leading = tokens + word, False
            continue
        boxes = compute_boxes([ink.components[index] for index in indices])
        width = float(boxes[:, 2].max() - boxes[:, 0].min())
        is_long = width > params.min_label_aspect_ratio * height * max_height
        is_label = is_leading and height < params.max_label_height
        is_label &= is_long or line_height > params.max_label_height
        is_printed = _is_printed(boxes, ink.stroke_width, is_label)
        is_flat = height * max_height < params.max_ruling_height_fraction * width
        if is_flat and line_height < params.max_speck_height:
            ignored.append(build_ignored_ink(ink, indices, "ruling"))
        elif is_printed and not _can_be_number(word):
            ignored.append(build_ignored_ink(ink, indices, "print"))
        elif is_printed or (is_label and len(word) > 1 and not _can_be_number(word)):
            tokens += map(make_unknown, word)
        else:
            tokens, is_leading = tokens + word, is_label
    return assign_separators(tokens), ignored


def _split_into_words[P: Prediction](line: Sequence[Token[P]]) -> Iterator[list[Token[P]]]:
    """Yield the words of `line`. Tokens that were cut from one component are in the same word."""
    min_gap = PARAMETERS.min_word_gap * max((token.text_height for token in line), default=0.0)
    word: list[Token[P]] = []
    for token in line:
        is_distant = token.gap * token.text_height > min_gap
        if (
            word
            and is_distant
            and set(token.component_indices).isdisjoint(word[-1].component_indices)
        ):
            yield word
            word = []
        word.append(token)
    if word:
        yield word


def _is_printed(boxes: Boxes, stroke_width: float, is_label: bool) -> bool:
    """Return whether a word's components are typeset. A label in mixed case needs fewer letters."""
    params, heights = PARAMETERS, boxes[:, 3] - boxes[:, 1]
    has_lower_case = median_low(heights) < params.max_lower_case_fraction * heights.max()
    min_count, tolerance = params.min_typeset_letter_count, params.typeset_tolerance
    if is_label and has_lower_case:
        min_count = params.min_label_letter_count
    if is_label:  # The ends of a skeleton vary by half the stroke width, which is much of a label.
        tolerance += stroke_width / 2 / (heights.max() or 1)
    return is_typeset(boxes, min_count, tolerance)


def _can_be_number[P: Prediction](word: list[Token[P]]) -> bool:
    """Return whether enough of `word` is accepted, and not only lower-case letters."""
    heights = [token.height for token in word if _is_accepted(token)]
    min_height = PARAMETERS.max_lower_case_fraction * max(token.height for token in word)
    has_enough = len(heights) >= PARAMETERS.max_caption_digit_fraction * len(word)
    return has_enough and max(heights) > min_height


def _is_accepted[P: Prediction](token: Token[P]) -> bool:
    return bool(token.text) and token.outlier_score <= 1 and token.is_unambiguous
