"""Detects over-segmentation: one digit or doodle whose detached parts were read as many marks."""

from collections.abc import Sequence
from dataclasses import dataclass

from knn_gui.core.boxes import merge_boxes
from knn_gui.core.digit import Digit
from knn_gui.segmentation.line_detection import have_similar_heights
from knn_gui.segmentation.segmenter import Segmentation
from knn_gui.segmentation.tokens import Token


@dataclass(frozen=True)
class OversegmentationParameters:
    max_token_count: int = 12
    max_aspect_ratio: float = 2.5
    """The width over the height of all the ink."""
    max_face_token_count: int = 4
    """Two eyes, a nose and a mouth."""
    max_doodle_distance: int = 4400
    """The L1 distance under Shape below which a doodle overrides sure 1s."""
    max_struck_distance: int = 4150
    """The same, for a doodle to override ink that is all struck out."""
    min_height_fraction: float = 0.42
    """The tallest token's fraction of the total height, for the tokens to be one digit."""


PARAMETERS = OversegmentationParameters()


def can_be_oversegmented(segmentation: Segmentation[Digit]) -> bool:
    """Return whether the ink is compact, and is read as a column or with an unsure token.

    A doodle's outline may also have been taken for an enclosure, or all of it for a strike-out.
    """
    tokens = segmentation.tokens
    if not tokens:
        return bool(segmentation.ignored)
    if _has_enclosure(segmentation):
        is_matched = all(token.text and token.prediction.sure for token in tokens)
        return len(tokens) <= PARAMETERS.max_token_count and not is_matched
    if not 1 < len(tokens) <= PARAMETERS.max_token_count:
        return False
    box = merge_boxes(token.box for token in tokens)
    is_column = all(token.separator == "\n" for token in tokens[1:])
    is_compact = box.width < PARAMETERS.max_aspect_ratio * box.height
    return is_compact and (is_column or not all(map(_is_sure, tokens)))


def is_oversegmented(segmentation: Segmentation[Digit], whole: Digit) -> bool:
    """Return whether `whole`, the prediction for all the ink, should replace the tokens.

    A doodle does if the tokens are rejected or only straight strokes, which are read as 1s.
    """
    tokens = segmentation.tokens
    if not tokens:
        return bool(whole.resembles and whole.resembles.distance < PARAMETERS.max_struck_distance)
    sure_tokens = list(filter(_is_sure, tokens))
    if _is_digit_column(tokens, whole):
        return False
    has_unsure_token = len(sure_tokens) < len(tokens)
    if whole.resembles:
        has_rejected_token = any(token.outlier_score > 1 or not token.text for token in tokens)
        if not sure_tokens and (has_rejected_token or all(token.text == "1" for token in tokens)):
            return True
        # The eye of a face is often a sure 1.
        return (
            whole.resembles.distance < PARAMETERS.max_doodle_distance
            and len(tokens) <= PARAMETERS.max_face_token_count
            and has_unsure_token
            and all(token.text == "1" for token in sure_tokens)
        )
    if _has_enclosure(segmentation):
        return whole.outlier_score < min(1, max(token.outlier_score for token in tokens))
    # Scaled down to 28×28, a column of any digits matches a 1.
    boxes = [token.box for token in tokens]
    min_height = PARAMETERS.min_height_fraction * merge_boxes(boxes).height
    has_tall_token = max(box.height for box in boxes) > min_height
    return has_tall_token and (whole.sure or (whole.outlier_score <= 1 and has_unsure_token))


def _is_digit_column(tokens: Sequence[Token[Digit]], whole: Digit) -> bool:
    """Return whether `tokens` are stacked digits of one size, each sure or better than `whole`.

    Detached loops and strokes are good 0s and 1s, so a column of only those does not count.
    """
    max_score = min(whole.outlier_score, 1)
    return (
        len(tokens) > 1
        and all(token.separator == "\n" for token in tokens[1:])
        and all(_is_sure(token) or token.outlier_score < max_score for token in tokens)
        and have_similar_heights([token.height for token in tokens])
        and not {token.text for token in tokens} <= {"0", "1"}
    )


def _has_enclosure(segmentation: Segmentation[Digit]) -> bool:
    return any(entry.reason == "enclosure" for entry in segmentation.ignored)


def _is_sure(token: Token[Digit]) -> bool:
    return token.is_unambiguous and token.prediction.sure
