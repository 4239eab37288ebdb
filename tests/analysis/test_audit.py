from dataclasses import replace

import numpy as np
import pytest

from knn_gui.analysis.audit import MAX_FINDINGS_PER_KIND, audit_references
from knn_gui.classification.reference_set import IndexShard, ReferenceSet
from knn_gui.core.examples import ExampleBatch
from knn_gui.datasets import built_in
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.features.shape import Shape
from knn_gui.index.device import select_device

from helpers import LETTER_M

TRAINING_SET = built_in.load_collection("mnist")
SAMPLE = TRAINING_SET.select_rows(slice(1, 4001, 2))


def run_audit(*batches, kind=None, **options):
    matcher = Shape(select_device())
    references = ReferenceSet([IndexShard.from_examples(matcher, batch) for batch in batches])
    return [f for f in audit_references(references, **options) if kind in (None, f.kind)]


def make_batch(labels, images):
    return ExampleBatch.from_labels("extra", np.arange(len(labels)), labels, np.array(images))


def test_label_errors_come_first_with_their_true_label():
    examples, rng, reports = TRAINING_SET.select_rows(slice(8000)), np.random.default_rng(1), []
    corrupted, codes = rng.choice(len(examples), 100, replace=False), examples.codes.copy()
    codes[corrupted] = (codes[corrupted] + rng.integers(1, 10, 100)) % 10
    findings = run_audit(replace(examples, codes=codes), kind="label", on_progress=reports.append)
    detected = [f for f in findings[:100] if f.position in corrupted]
    assert len(detected) >= 95
    assert sum(f.suggested_label == examples.codes[f.position] for f in detected) >= 93
    assert all(codes[f.other_position] == f.suggested_label for f in findings)
    assert [report.completed for report in reports] == list(range(0, 8000, 1024))


def test_a_clean_set_has_few_findings():
    findings = run_audit(SAMPLE)
    assert len(findings) < len(SAMPLE) / 40
    assert "duplicate" not in {f.kind for f in findings}


def test_shifted_and_faded_duplicates_are_listed_nearest_first():
    duplicates = [(SAMPLE.images[7] * 0.8).astype(np.uint8), np.roll(SAMPLE.images[12], 1, axis=1)]
    findings = run_audit(SAMPLE, make_batch(SAMPLE.codes[[7, 12]], duplicates), kind="duplicate")
    assert [(f.position, f.other_position) for f in findings] == [(12, 2001), (7, 2000)]
    assert findings[0].distance < findings[1].distance


@pytest.mark.parametrize("count", [2, 40, MAX_FINDINGS_PER_KIND + 50])
def test_each_duplicate_is_listed_once_up_to_the_limit(count):
    findings = run_audit(SAMPLE.select_rows(np.zeros(count, np.intp)))
    expected = [("duplicate", 0, copy) for copy in range(1, count)][:MAX_FINDINGS_PER_KIND]
    assert [(f.kind, f.position, f.other_position) for f in findings] == expected


def test_a_letter_among_digits_is_the_worst_outlier():
    worst, *_ = run_audit(SAMPLE, make_batch([3], [rasterize_strokes(LETTER_M)]), kind="outlier")
    assert worst.position == len(SAMPLE)


def test_singleton_label_is_flagged_only_on_a_clear_digit():
    extra = make_batch(["onr", "m"], [TRAINING_SET.images[6], rasterize_strokes(LETTER_M)])
    findings = run_audit(SAMPLE, extra, kind="label")
    suggestions = [(f.position, f.suggested_label) for f in findings if f.position >= len(SAMPLE)]
    assert suggestions == [(2000, 1)]


def test_one_example_has_no_findings():
    assert run_audit(SAMPLE.select_rows(slice(1))) == []
