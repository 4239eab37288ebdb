"""Classifies a picture's digit again from its grey levels, and lets the renderings vote.

The skeleton normalizes a thin or uneven pen. The grey levels keep what tracing loses in small or
thick writing: narrow loops, faint strokes and the outline of a broad stroke. They are rendered
twice: as they are, and narrowed and thickened, as MNIST's writers would have made them.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import batched
from statistics import fmean

import numpy as np

from knn_gui.core.boxes import Box, merge_boxes
from knn_gui.core.digit import Digit
from knn_gui.core.examples import Label
from knn_gui.core.inputs import Input, TracedInput, compute_boxes
from knn_gui.core.mnist_frame import Images
from knn_gui.core.reading import IgnoredInk
from knn_gui.features.patch_rendering import render_patches
from knn_gui.segmentation.candidates import Role
from knn_gui.segmentation.classifier import Classifier
from knn_gui.segmentation.segmenter import Segmentation
from knn_gui.segmentation.tokens import Token, build_single_token


@dataclass(frozen=True)
class GreyMatchingParameters:
    narrowed_width_fraction: float = 0.75
    narrowed_stroke_fraction: float = 0.1
    """The least stroke width of the narrowed rendering, over the digit's longer side."""
    max_small_pixels: int = 34
    """Ink whose longer side is at most this is small, and its skeleton is unreliable."""
    small_weights: tuple[float, float, float] = (1, 0.95, 0.5)
    """The votes of the plain rendering, the narrowed one and the skeleton, for small ink."""
    large_weights: tuple[float, float, float] = (0.12, 1, 0.15)
    """The same for larger ink, where the narrowed one wins unless another fits far better."""
    large_score_exponent: float = -6
    """Those are multiplied by this power of the outlier score, since the grey levels may include
    remains of ruling. In small ink it would favour a skeleton that has collapsed into a 1."""
    min_outlier_score: float = 0.1
    """The lower bound of the score in that power, which is 0 for an identical example."""
    runner_up_fraction: float = 0.35
    """The fraction of a torn prediction's vote that goes to its runner-up."""
    torn_fraction: float = 0.07
    """The runner-up label's fraction of the two labels' votes above which the result is torn."""
    min_thick_fraction: float = 0.11
    """Stroke width over size, from which an unsure digit of a longer number is matched too."""
    max_whole_aspect_ratio: float = 1.6
    """Ink can be one digit in pieces if its width over its height is at most this."""
    max_whole_outlier_score: float = 1.15
    """Its score as one digit must also be at most this."""
    max_whole_score_ratio: float = 1.3
    """To replace several digits, that score must be below this multiple of their mean."""


PARAMETERS = GreyMatchingParameters()


def match_grey_levels(
    segmentations: Mapping[Input, Segmentation[Digit]], classify: Classifier[Digit]
) -> dict[Input, Segmentation[Digit]]:
    """Return a new segmentation for each key that is a picture of one digit, or has thick ones.

    For thin strokes in longer numbers, the grey levels add as many errors as they remove.
    """
    pictures = {ink: value for ink, value in segmentations.items() if isinstance(ink, TracedInput)}
    digit_tokens = [(ink, t) for ink, value in pictures.items() for t in _select_digits(ink, value)]
    fragmented = [ink for ink, value in pictures.items() if _can_be_fragmented(ink, value.tokens)]
    images = [_render_views(ink, t.component_indices, t.box) for ink, t in digit_tokens]
    images += [_render_views(ink, range(len(ink.patches)), _get_box(ink)) for ink in fragmented]
    if not images:
        return {}
    views = batched(classify(np.concatenate(images), [()] * (2 * len(images))), 2, strict=True)

    results: dict[Input, Segmentation[Digit]] = {}
    for ink, token in digit_tokens:
        if _is_checked_only(token, pictures[ink]):
            digit = _check_prediction(next(views), token.prediction)
        else:
            digit = _merge_predictions(next(views), token.prediction, token.box)
        text, score = str(digit.label), digit.outlier_score
        merged = replace(token, prediction=digit, text=text, outlier_score=score)
        previous = results.get(ink, pictures[ink])
        results[ink] = previous._replace(
            tokens=[merged if other is token else other for other in previous.tokens]
        )
    for ink in fragmented:
        whole = _elect_prediction(dict(zip(next(views), PARAMETERS.small_weights, strict=False)))
        if _is_fragmented(results.get(ink, pictures[ink]).tokens, whole, box := _get_box(ink)):
            results[ink] = Segmentation([build_single_token(whole, box, len(ink.components))])
    return results


def _select_digits(ink: TracedInput, segmentation: Segmentation[Digit]) -> list[Token[Digit]]:
    """Return the only digit token, or else the thick unsure ones and those to be checked.

    A token is omitted if its patches include other ink, such as a neighbour or a circle.
    """
    digits = [token for token in segmentation.tokens if token.role is Role.DIGIT]
    owners: list[Token[Digit] | IgnoredInk] = [*digits, *segmentation.ignored]
    counts = Counter(index for owner in owners for index in owner.component_indices)
    max_size = ink.stroke_width / PARAMETERS.min_thick_fraction
    return [
        token
        for token in digits
        if len(digits) == 1
        or _is_checked_only(token, segmentation)
        or (token.box.size < max_size and not token.prediction.sure)
        if all(counts[index] == 1 for index in token.component_indices)
    ]


def _is_checked_only(token: Token[Digit], segmentation: Segmentation[Digit]) -> bool:
    """Return whether `token` is one of several digits, and is sure by a generated example."""
    digit = token.prediction
    others = (other for other in segmentation.tokens if other is not token)
    return digit.sure and digit.best.generated and any(other.role is Role.DIGIT for other in others)


def _check_prediction(grey_views: Sequence[Digit], skeleton: Digit) -> Digit:
    """Return `skeleton`, torn if one of the accepted `grey_views` has another candidate label."""
    accepted = (view for view in grey_views if view.outlier_score <= 1)
    labels = (label for view in accepted for label in (view.label, view.perhaps))
    rivals = (label for label in labels if label not in (skeleton.label, None))
    return replace(skeleton, perhaps=next(rivals, None))


def _get_box(ink: TracedInput) -> Box:
    return merge_boxes(compute_boxes(ink.components)).add_margin(ink.stroke_width / 2)


def _render_views(ink: TracedInput, component_indices: Sequence[int], box: Box) -> Images:
    """Return the (2, 28, 28) plain and narrowed renderings of the components in `box`."""
    patches = [ink.patches[index] for index in component_indices]
    dilation_fraction = PARAMETERS.narrowed_stroke_fraction - ink.stroke_width / box.size
    narrowed = render_patches(patches, PARAMETERS.narrowed_width_fraction, dilation_fraction)
    return np.array([render_patches(patches), narrowed])


def _can_be_fragmented(ink: TracedInput, tokens: Sequence[Token[Digit]]) -> bool:
    """Return whether `ink` is compact, and is one token beside ignored ink, or small and split."""
    if not tokens or (len(tokens) == 1 and len(tokens[0].component_indices) == len(ink.components)):
        return False
    box = _get_box(ink)
    is_compact = box.width <= PARAMETERS.max_whole_aspect_ratio * box.height
    is_one_digit = len(tokens) == 1 and tokens[0].role is Role.DIGIT
    return is_compact and (is_one_digit or _is_small(box))


def _is_small(box: Box) -> bool:
    return box.size <= PARAMETERS.max_small_pixels


def _is_fragmented(tokens: Sequence[Token[Digit]], whole: Digit, box: Box) -> bool:
    """Return whether `whole`, the prediction for all the ink in `box`, should replace `tokens`."""
    if whole.outlier_score > PARAMETERS.max_whole_outlier_score:
        return False
    digits = [token for token in tokens if token.role is Role.DIGIT]
    if len(digits) == 1:
        # The rest of the ink is a sign, a speck or an underline, unless it makes another digit.
        digit = digits[0].prediction
        max_score = max(digit.outlier_score, 1) if _is_small(box) else digit.outlier_score
        return whole.label != digit.label and whole.outlier_score < max_score
    indices = [index for token in tokens for index in token.component_indices]
    is_cut = len(set(indices)) < len(indices)
    if not is_cut and all(token.is_unambiguous and token.prediction.sure for token in tokens):
        return False
    mean_score = fmean(token.outlier_score for token in digits or tokens)
    return whole.outlier_score < PARAMETERS.max_whole_score_ratio * mean_score


def _merge_predictions(grey_views: Sequence[Digit], skeleton: Digit, box: Box) -> Digit:
    """Return the prediction that `grey_views` and `skeleton` elect for the digit in `box`.

    If the skeleton is rejected, so is the result, unless the mean of the scores is accepted.
    Otherwise a non-digit would get three chances to be accepted.
    """
    is_small = _is_small(box)
    views = (*grey_views, skeleton)
    scores = np.array([view.outlier_score for view in views])
    fits = scores.clip(min=PARAMETERS.min_outlier_score) ** PARAMETERS.large_score_exponent
    weights = PARAMETERS.small_weights if is_small else (fits * PARAMETERS.large_weights).tolist()
    best = _elect_prediction(dict(zip(views, weights, strict=True)))
    if min(skeleton.outlier_score, mean_score := fmean(scores)) <= 1:
        return best
    if (skeleton.resembles or skeleton.mirrored) and best.outlier_score > 1 and not is_small:
        return skeleton
    return replace(best, outlier_score=max(best.outlier_score, mean_score), perhaps=None)


def _elect_prediction(weights: Mapping[Digit, float]) -> Digit:
    """Return the best-fitting key with the label of most weight, torn if another label is close."""
    votes: dict[Label, float] = defaultdict(float)
    for digit, weight in weights.items():
        runner_up_weight = 0.0
        if digit.perhaps is not None:
            runner_up_weight = weight * PARAMETERS.runner_up_fraction
            votes[digit.perhaps] += runner_up_weight
        votes[digit.label] += weight - runner_up_weight
    best = min(weights, key=lambda digit: (-votes[digit.label], digit.outlier_score))
    best_votes = votes.pop(best.label)
    runner_up = max(votes, key=votes.__getitem__, default=None)
    if runner_up is None or best.outlier_score > 1:
        return best
    is_torn = votes[runner_up] > PARAMETERS.torn_fraction * (votes[runner_up] + best_votes)
    return replace(best, perhaps=runner_up if is_torn else None)
