"""Classification with a subset of the references or a perturbed query, for experiments."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from knn_gui.analysis.evaluation import Experiment, select_holdout
from knn_gui.classification.digit_classifier import DigitClassifier
from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS
from knn_gui.core.examples import PAGE_SIZE
from knn_gui.core.mnist_frame import Images
from knn_gui.core.options import Perturbation
from knn_gui.core.reading import Mark, Reading
from knn_gui.datasets import built_in
from knn_gui.service.pipeline import RecognitionPipeline
from knn_gui.service.reference_loading import (
    build_classifier,
    load_reference_set,
    subsample_built_in,
)


class NestedSubsets:
    """The first n of `references`, for any n, in an order that takes each label in turn.

    A subset is split into shards of `PAGE_SIZE`, so no size compiles a new program. Subsets share
    their full shards, so a new size copies at most one page of examples.
    """

    def __init__(self, references: ReferenceSet) -> None:
        self._references = references
        is_excluded = references.metadata.is_excluded
        turns = np.empty(len(references.dataset), np.intp)
        for group in references.dataset.positions_by_label.values():
            turns[group[is_excluded[group].argsort(kind="stable")]] = np.arange(len(group))
        self._order = np.lexsort((turns, is_excluded & (turns > 0)))
        self._full_pages: dict[int, list[IndexShard]] = {}

    def select_references(self, count: int) -> ReferenceSet:
        """Return `count` references, or one of each label if that is more."""
        count = max(count, len(self._references.dataset.positions_by_label))
        shards = []
        for start in range(0, count, PAGE_SIZE):
            positions = self._order[start:count][:PAGE_SIZE]
            is_full = len(positions) == PAGE_SIZE
            page = self._full_pages.get(start) if is_full else None
            page = page or _select_shards(self._references, positions)
            if is_full:
                self._full_pages[start] = page
            shards += page
        return load_reference_set(*shards)


def build_experiment_pipeline(
    pipeline: RecognitionPipeline, experiment: Experiment
) -> RecognitionPipeline:
    """Return `pipeline` without the experiment's holdout, and limited to its reference count."""
    references = pipeline.classifier.references
    subset = _sample_references(references, experiment.reference_count, experiment.holdout)
    if subset is references:
        return pipeline
    return RecognitionPipeline(build_classifier(subset, pipeline.classifier.k))


def limit_per_class(
    classifier: DigitClassifier, perturbation: Perturbation | None
) -> DigitClassifier:
    """Return `classifier`, limited to the perturbation's `examples_per_class` if that is set."""
    if perturbation and perturbation.examples_per_class:
        return _build_limited_classifier(classifier, perturbation.examples_per_class)
    return classifier


def apply_perturbation(
    perturbation: Perturbation, classifier: DigitClassifier, reading: Reading
) -> Reading:
    """Return the same marks, with each digit reclassified from its transformed image alone."""

    def reclassify_mark(mark: Mark) -> Mark:
        digit = classifier.explain_image(_transform_image(mark.found.image, perturbation))
        digit = replace(digit, component_indices=mark.component_indices, box=mark.box)
        return replace(mark, found=digit)

    marks = (reclassify_mark(mark) if mark.kind == "digit" else mark for mark in reading.marks)
    return replace(reading, marks=tuple(marks))


def _transform_image(image: Images, perturbation: Perturbation) -> Images:
    """Return `image` rotated clockwise and shifted to the right."""
    from PIL import Image

    angle, shift = -perturbation.rotation_degrees, (perturbation.shift_pixels, 0)
    rotated = Image.fromarray(image).rotate(angle, Image.Resampling.BILINEAR, translate=shift)
    return np.asarray(rotated)


@lru_cache(maxsize=2)
def _build_limited_classifier(classifier: DigitClassifier, per_class: int) -> DigitClassifier:
    """Keep each class's first references, user examples first, so that the subsets are nested."""
    groups = classifier.references.dataset.positions_by_label.values()
    positions = np.concatenate([group[:per_class] for group in groups])
    return build_classifier(_select_references(classifier.references, positions), classifier.k)


@lru_cache(maxsize=2)
def _sample_references(references: ReferenceSet, count: int | None, holdout: bool) -> ReferenceSet:
    """`count` limits MNIST's examples or, with no built-in collection, sizes a random sample."""
    dataset = references.dataset
    positions = np.delete(np.arange(len(dataset)), select_holdout(dataset) if holdout else [])
    if not set(dataset.collections) & set(BUILT_IN_COLLECTIONS):
        positions = np.random.default_rng(0).permutation(positions)[:count]
        return _select_references(references, positions)
    subset = _select_references(references, positions)
    if count is None or count >= built_in.MNIST_SIZE:
        return subset
    return load_reference_set(*(subsample_built_in(shard, count) for shard in subset.shards))


def _select_references(references: ReferenceSet, positions: NDArray[np.intp]) -> ReferenceSet:
    """Return the references at `positions`, which are distinct, in their original order."""
    if len(positions) == len(references.dataset):
        return references
    return load_reference_set(*_select_shards(references, positions))


def _select_shards(references: ReferenceSet, positions: NDArray[np.intp]) -> list[IndexShard]:
    remaining_mask, shards = np.bincount(positions, minlength=len(references.dataset)) > 0, []
    for shard in references.shards:
        shard_mask, remaining_mask = np.split(remaining_mask, [len(shard.index)])
        masks = np.split(shard_mask, np.cumsum(list(map(len, shard.batches[:-1])), dtype=int))
        pairs = zip(shard.batches, masks, strict=True)
        if batches := [batch.select_rows(mask) for batch, mask in pairs if mask.any()]:
            shards.append(IndexShard(shard.matcher, batches, shard.features[shard_mask]))
    return shards
