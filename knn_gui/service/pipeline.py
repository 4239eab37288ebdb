"""Turns inputs into readings, by connecting the segmenter to the digit and sign classifiers."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import batched, chain
from typing import Literal

import numpy as np

from knn_gui.classification.digit_classifier import DigitClassifier
from knn_gui.classification.sign_classifier import get_sign_classifier
from knn_gui.core.boxes import Box
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.digit import Digit
from knn_gui.core.inputs import Input, NormalizedImage, StrokeInput, TracedInput
from knn_gui.core.mnist_frame import IMAGE_SIZE, Images
from knn_gui.core.reading import Mark, Reading
from knn_gui.core.strokes import Drawing
from knn_gui.index.batching import MAX_UNBATCHED_COUNT
from knn_gui.segmentation.candidates import Role
from knn_gui.segmentation.classifier import Classifier
from knn_gui.segmentation.segmenter import MAX_DIGITS, Segmentation, Segmenter
from knn_gui.segmentation.tables import PageLayout, lay_out_pages
from knn_gui.segmentation.tokens import Token, build_single_token
from knn_gui.service.grey_matching import match_grey_levels
from knn_gui.service.orientation import orient_pages
from knn_gui.service.oversegmentation import can_be_oversegmented, is_oversegmented
from knn_gui.system.parallel import map_parallel

_MAX_EXPLAINED_COUNT = 3
"""Up to this many images are classified one by one, which also caches their explanations."""
_IMAGE_BOX = Box(0, 0, IMAGE_SIZE, IMAGE_SIZE)
_MARK_KINDS: dict[Role, Literal["digit", "sign", "unknown"]] = {
    Role.DIGIT: "digit",
    Role.SIGN: "sign",
    Role.UNKNOWN: "unknown",
}


class RecognitionPipeline:
    def __init__(self, classifier: DigitClassifier) -> None:
        self.classifier = classifier
        dataset = classifier.references.dataset
        has_built_ins = any(name in BUILT_IN_COLLECTIONS for name in dataset.collections)
        self._can_segment = has_built_ins or all(isinstance(c, int) for c in dataset.classes)
        self._has_scheduled_warm_up = False
        self._interactive_segmenter = Segmenter(self._classify_interactively, self._classify_signs)
        # The segmenter returns the same token objects for a line that has not changed.
        self._get_brief_mark = lru_cache(2 * MAX_DIGITS)(_build_brief_mark)
        # Selecting another mark of a picture repeats the request with the same input object.
        self._get_layout = lru_cache(1)(self._lay_out_interactively)

    def warm_up(self, on_step: Callable[[], None] = lambda: None) -> None:
        """Compile all that one drawing may need. `on_step` is called before each slow step."""
        for image_count in (1, MAX_UNBATCHED_COUNT + 1):
            on_step()
            self.classifier.knn.warm_up(image_count)
            if self._can_segment:
                self._classify_signs(np.zeros((image_count, IMAGE_SIZE, IMAGE_SIZE), np.uint8), [])

    def read_inputs(self, inputs: Iterable[Input], batch_size: int = 512) -> Iterator[Reading]:
        """Yield a reading per input, in order. Batches are read in parallel."""
        tasks = self._create_tasks(batched(inputs, batch_size, strict=False))
        return chain.from_iterable(map_parallel(operator.call, tasks))

    def explain_input(self, ink: Input, focus_index: int | None = None) -> Reading:
        """Return the same reading as `read_inputs`, with up to two of its digits explained.

        Only the mark at `focus_index` and the newest stroke's mark get more neighbours and the
        vote, which keeps the result small.
        """
        layout = self._get_layout(ink)
        tokens = layout.segmentation.tokens
        newest_stroke_index = len(ink.strokes) - 1 if isinstance(ink, StrokeInput) else None
        focus_index = min(focus_index or 0, len(tokens) - 1)
        marks = (
            self._build_explained_mark(token)
            if index == focus_index or newest_stroke_index in token.component_indices
            else self._get_brief_mark(token)
            for index, token in enumerate(tokens)
        )
        return _build_reading(ink, layout, marks)

    def _lay_out_interactively(self, ink: Input) -> PageLayout[Digit]:
        segmenter, classify = self._interactive_segmenter, self._classify_interactively
        return self._lay_out_inputs([ink], segmenter, classify)[0]

    def _build_explained_mark(self, token: Token[Digit]) -> Mark:
        digit = token.prediction
        if token.role is Role.DIGIT and not digit.neighbour_weights:
            explained = self.classifier.explain_image(digit.image, token.strokes)
            # `match_grey_levels` may have derived the state from a second image.
            digit = replace(explained, outlier_score=digit.outlier_score, perhaps=digit.perhaps)
        return _build_mark(token, digit)

    def _create_tasks(
        self, batches: Iterable[Sequence[Input]]
    ) -> Iterator[Callable[[], list[Reading]]]:
        def warm_up_reranking() -> list[Reading]:
            self.classifier.references.matcher.warm_up()
            return []

        for inputs in batches:
            if not self._has_scheduled_warm_up and len(inputs) > MAX_UNBATCHED_COUNT:
                self._has_scheduled_warm_up = True
                # One thread compiles the reranking while another compiles the earlier stages.
                yield warm_up_reranking
            yield partial(self._read_batch, inputs)

    def _read_batch(self, inputs: Sequence[Input]) -> list[Reading]:
        classify = self.classifier.classify_images
        segmenter = Segmenter(classify, self._classify_signs)
        layouts = self._lay_out_inputs(inputs, segmenter, classify)
        return [
            _build_reading(
                ink, layout, (_build_mark(t, t.prediction) for t in layout.segmentation.tokens)
            )
            for ink, layout in zip(inputs, layouts, strict=True)
        ]

    def _lay_out_inputs(
        self, inputs: Sequence[Input], segmenter: Segmenter[Digit], classify: Classifier[Digit]
    ) -> list[PageLayout[Digit]]:
        """Return a layout per input. Only digits are arranged in tables, or read rotated."""
        segment = partial(self._segment_inputs, segmenter=segmenter, classify=classify)
        if not self._can_segment:
            return list(map(PageLayout, segment(inputs)))
        lay_out = partial(lay_out_pages, segment=segment)
        return orient_pages(inputs, lay_out, segmenter.classify_unsegmented)

    def _segment_inputs(
        self,
        inputs: Sequence[Input],
        segmenter: Segmenter[Digit],
        classify: Classifier[Digit],
    ) -> list[Segmentation[Digit]]:
        """Return a segmentation per input.

        A `NormalizedImage` is one token. So is any input if the references are not digits.
        """
        results: dict[Input, Segmentation[Digit]] = {}
        if normalized := [i for i in inputs if isinstance(i, NormalizedImage) and i.image.any()]:
            digits = classify(np.array([ink.image for ink in normalized]), [()] * len(normalized))
            for normalized_image, digit in zip(normalized, digits, strict=True):
                results[normalized_image] = Segmentation([build_single_token(digit, _IMAGE_BOX)])
        inks = [i for i in inputs if not isinstance(i, NormalizedImage) and i.component_points]
        if self._can_segment:
            results.update(zip(inks, segmenter.segment_inputs(inks), strict=True))
            inks = [ink for ink in inks if can_be_oversegmented(results[ink])]
        for ink, whole in segmenter.classify_unsegmented(inks).items():
            if ink not in results:
                results[ink] = Segmentation([whole])
            elif is_oversegmented(results[ink], whole.prediction):
                # An unknown mark barely changes the image, so a match does not explain it.
                is_unambiguous = all(token.text for token in results[ink].tokens)
                results[ink] = Segmentation([replace(whole, is_unambiguous=is_unambiguous)])
        if self._can_segment:
            results |= match_grey_levels(results, classify)
        return [results.get(ink) or Segmentation() for ink in inputs]

    def _classify_interactively(self, images: Images, strokes: list[Drawing]) -> list[Digit]:
        if len(images) > _MAX_EXPLAINED_COUNT:
            return self.classifier.classify_images(images, strokes)
        return list(map(self.classifier.explain_image, images, strokes))

    def _classify_signs(self, images: Images, _strokes: list[Drawing]) -> list[Digit]:
        return get_sign_classifier(self.classifier.references.matcher).classify_images(images)


def _build_reading(ink: Input, layout: PageLayout[Digit], marks: Iterable[Mark]) -> Reading:
    """Return the reading of `ink`, given a mark for each token of `layout`."""
    if layout.cells:
        marks = (replace(mark, cell=cell) for mark, cell in zip(marks, layout.cells, strict=True))
    ignored = layout.segmentation.ignored + (ink.ignored if isinstance(ink, TracedInput) else ())
    return Reading(tuple(marks), layout.segmentation.is_too_long, ignored, layout.rotation)


def _build_brief_mark(token: Token[Digit]) -> Mark:
    """Return a mark with no vote, and only its nearest neighbour."""
    digit = token.prediction
    return _build_mark(
        token,
        replace(digit, neighbours=digit.neighbours[:1], neighbour_weights=(), class_scores=()),
    )


def _build_mark(token: Token[Digit], digit: Digit) -> Mark:
    digit = replace(digit, box=tuple(token.box), component_indices=token.component_indices)
    if token.perhaps is not None and digit.outlier_score <= 1:
        digit = replace(digit, perhaps=token.perhaps)
    return Mark(_MARK_KINDS[token.role], digit, token.separator, token.is_unambiguous)
