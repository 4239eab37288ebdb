"""The words of a table, and which of them are handwritten numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from statistics import fmean, median

import numpy as np

from knn_gui.core.boxes import Box, merge_boxes
from knn_gui.core.inputs import TracedInput, VectorInput, compute_boxes
from knn_gui.segmentation.candidates import Role
from knn_gui.segmentation.classifier import Prediction
from knn_gui.segmentation.line_detection import build_deskew_matrix, is_typeset
from knn_gui.segmentation.ruled_grid import Grid
from knn_gui.segmentation.table_alignment import Indices
from knn_gui.segmentation.tokens import Token


@dataclass(frozen=True)
class WordParameters:
    """Heights and sizes are relative to the height of the handwritten digits."""

    min_gap: float = 1.3
    """A wider gap starts a word, even where the line is evenly spread and has no space."""
    weak_evidence_weight: float = 0.25
    """In the estimate of that height: the weight of a rejected mark, or a 1, as any stroke is."""
    max_speck_size: float = 0.4
    max_small_height: float = 0.72
    """A shorter word is a number only if all its marks are accepted and no print surrounds it."""
    max_sure_print_height: float = 0.6
    """A taller word that is not typeset may be a badly written number."""
    min_letter_count: int = 3
    """Print has at least this many components, or as much width over height."""
    min_print_fraction: float = 1 / 3
    """In a row or a column with this fraction of print, every small word is print."""
    min_number_digit_fraction: float = 0.5
    """Of its marks. A word in which fewer are accepted digits is not a number."""
    max_print_digit_fraction: float = 0.7
    """A word in which more are is not print, unless it is small."""
    max_stray_stroke_height: float = 0.85
    """Of the tallest word in its cell. A lone 1 that is shorter is a tick or a stray stroke."""
    max_flagged_one_width: float = 0.6
    """Of the width of the writer's other digits."""
    typeset_tolerance: float = 0.04
    """The distance of a printed letter from the baseline, as a fraction of the tallest."""


PARAMETERS = WordParameters()


class WordKind(Enum):
    NUMBER = auto()
    PRINT = auto()
    DOUBTFUL_PRINT = auto()
    SPECK = auto()
    OTHER = auto()
    """Handwriting that is mostly rejected, or only signs."""


@dataclass(frozen=True, eq=False)
class Word[P: Prediction]:
    tokens: list[Token[P]]

    @cached_property
    def box(self) -> Box:
        return merge_boxes(token.box for token in self.tokens)

    @cached_property
    def height(self) -> float:
        return max(token.height for token in self.tokens)

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)

    @cached_property
    def component_indices(self) -> list[int]:
        return sorted({index for token in self.tokens for index in token.component_indices})

    @cached_property
    def digit_fraction(self) -> float:
        """The fraction of the marks, other than signs, that are accepted digits."""
        marks = [token for token in self.tokens if token.role is not Role.SIGN] or self.tokens
        return fmean(map(_is_accepted_digit, marks))


def split_words[P: Prediction](tokens: Sequence[Token[P]]) -> list[Word[P]]:
    groups: list[list[Token[P]]] = []
    for token in tokens:
        if not groups or token.separator or token.gap > PARAMETERS.min_gap:
            groups.append([])
        groups[-1].append(token)
    return list(map(Word, groups))


def estimate_digit_height[P: Prediction](tokens: Sequence[Token[P]]) -> float:
    """Return the median height of `tokens`, weighted by its square and the evidence of a digit."""
    heights = np.array([token.height for token in tokens]).clip(min=1e-6)
    is_strong = [_is_accepted_digit(token) and token.text != "1" for token in tokens]
    weights = heights**2 * np.where(is_strong, 1, PARAMETERS.weak_evidence_weight)
    return float(np.quantile(heights, 0.5, weights=weights, method="inverted_cdf"))


def estimate_aspect_ratio[P: Prediction](tokens: Sequence[Token[P]]) -> float:
    """Return the writer's median width over height, of digits other than 1; 0 if there is none."""
    boxes = [token.box for token in tokens if _is_accepted_digit(token) and token.text != "1"]
    return median([box.width / box.height for box in boxes if box.height] or [0])


def doubt_narrow_seven[P: Prediction](token: Token[P], aspect_ratio: float) -> Token[P]:
    """Return `token`, torn with a flagged 1 if it is a 7 far below the writer's `aspect_ratio`."""
    max_width = PARAMETERS.max_flagged_one_width * aspect_ratio * token.box.height
    is_narrow = token.text == "7" and token.box.width < max_width
    return replace(token, perhaps="1") if is_narrow else token


def classify_words[P: Prediction](
    words: Sequence[Word[P]], ink: VectorInput, cells: Indices, grid: Grid, digit_height: float
) -> list[WordKind]:
    """Return the kind of each word, from its own marks and those in its row, column and cell."""
    params = PARAMETERS
    kinds = np.array([_classify_word(word, ink, digit_height, grid.skew or 0) for word in words])
    heights = np.array([word.height for word in words])
    is_small = heights < params.max_small_height * digit_height
    if grid.columns:
        bands = grid.locate_points(
            np.reshape([word.box for word in words], (-1, 2, 2)).mean(axis=1)
        )
        for index in np.flatnonzero(kinds == WordKind.NUMBER).tolist():
            limit = params.max_small_height if len(words[index].tokens) == 1 else 0
            limit = params.max_stray_stroke_height if words[index].text == "1" else limit
            if heights[index] < limit * heights[(bands == bands[index]).all(axis=1)].max():
                kinds[index] = WordKind.OTHER
    # The 1 of "Round 1" is a good digit.
    is_print = (kinds == WordKind.PRINT) | (kinds == WordKind.DOUBTFUL_PRINT)
    for labels in cells.T:
        print_fractions = np.bincount(labels, is_print)[labels] / np.bincount(labels)[labels]
        kinds[is_small & (print_fractions >= params.min_print_fraction)] = WordKind.PRINT
    if WordKind.NUMBER not in kinds:
        kinds[~is_small] = WordKind.NUMBER
    return list(kinds)


def find_lone_rejects[P: Prediction](
    words: Sequence[Word[P]], kinds: Sequence[WordKind], cells: Indices, digit_height: float
) -> Indices:
    """Return the cells of short rejected words that are alone in a row, in a column of numbers.

    Such a word is more likely a badly written number than a heading.
    """
    is_number, is_other = (np.array(kinds) == k for k in (WordKind.NUMBER, WordKind.OTHER))
    is_digit_sized = [
        word.height >= PARAMETERS.max_small_height * digit_height
        and len(word.tokens) <= PARAMETERS.min_letter_count
        for word in words
    ]
    rows, columns = cells.T
    is_candidate = is_other & is_digit_sized & np.isin(columns, columns[is_number])
    return np.asarray(cells[is_candidate & (np.bincount(rows, is_candidate)[rows] == 1)])


def _classify_word[P: Prediction](
    word: Word[P], ink: VectorInput, digit_height: float, skew: float
) -> WordKind:
    params, height = PARAMETERS, word.height / digit_height
    is_small = height < params.max_small_height
    is_clear = height > params.max_speck_size and word.digit_fraction == 1
    is_number = is_clear if is_small else word.digit_fraction >= params.min_number_digit_fraction
    if isinstance(ink, TracedInput) and not is_clear:
        if word.box.size < params.max_speck_size * digit_height:
            return WordKind.SPECK
        components = [ink.components[index] for index in word.component_indices]
        boxes = compute_boxes(components, build_deskew_matrix(skew))
        if word.digit_fraction <= params.max_print_digit_fraction and is_typeset(
            boxes, params.min_letter_count + 1, params.typeset_tolerance
        ):
            return WordKind.PRINT
        letter_count = max(len(boxes), len(word.tokens), word.box.width / word.box.height)
        if is_small and letter_count >= params.min_letter_count:
            is_sure = height < params.max_sure_print_height
            return WordKind.PRINT if is_sure else WordKind.DOUBTFUL_PRINT
    return WordKind.NUMBER if is_number else WordKind.OTHER


def _is_accepted_digit[P: Prediction](token: Token[P]) -> bool:
    return token.role is Role.DIGIT and token.outlier_score <= 1
