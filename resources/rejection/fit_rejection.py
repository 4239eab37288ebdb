"""Fit the rejection model: python resources/rejection/fit_rejection.py FILE...

The stroke files must hold single digits, and drawings that are not digits. The weights for pictures
are fitted to the same drawings, rasterized and without their strokes.
"""

import argparse
import json
from dataclasses import asdict
from itertools import batched
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from knn_gui.classification.knn_classifier import KnnClassifier
from knn_gui.classification.rejection import WEIGHTS_FILE, NamedFeatures, RejectionWeights
from knn_gui.core.inputs import StrokeInput, get_paths_without_dots
from knn_gui.core.strokes import Drawing
from knn_gui.features.rasterization import rasterize_strokes
from knn_gui.features.shape import Shape
from knn_gui.index.device import select_device
from knn_gui.service import reference_loading
from knn_gui.system import paths

from labelled import read_labelled_drawings

REJECTED_FRACTION = 0.013
"""The fraction of digits that may be rejected."""
TORN_FRACTIONS = {"drawings": 0.013, "pictures": 0.02}
"""The fraction of digits that may be torn. Pictures are harder, since they have no trajectory."""
MEDIAN_OUTLIER_SCORE = 0.7
"""The median digit's score, which sets the scale that the segmentation costs rely on."""
L2_PENALTY = 0.02
BATCH_SIZE = 512


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--output", type=Path, default=paths.RESOURCE_DIRECTORY / WEIGHTS_FILE)
    arguments = parser.parse_args()
    samples = [s for path in arguments.files for s in read_labelled_drawings(path)]
    samples = [sample for sample in samples if not sample.is_holdout]
    is_digit = np.array([sample.label is not None for sample in samples], bool)
    if is_digit.all() or not is_digit.any():
        parser.error("the files must hold both digits, with a label, and non-digits, without one")

    shard = reference_loading.load_built_in_shard(Shape(select_device()))
    classifier = reference_loading.build_classifier(reference_loading.load_reference_set(shard)).knn
    drawings = [get_paths_without_dots(StrokeInput(sample.strokes)) for sample in samples]
    weights = {}
    for kind, torn_fraction in TORN_FRACTIONS.items():
        features, runner_up_fractions = compute_features(classifier, drawings, kind == "drawings")
        weights[kind] = asdict(fit_weights(features, runner_up_fractions, is_digit, torn_fraction))
    arguments.output.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    print(f"Fitted to {is_digit.sum():,} digits and {(~is_digit).sum():,} other drawings.")


def compute_features(
    classifier: KnnClassifier, drawings: list[Drawing], with_strokes: bool
) -> tuple[NamedFeatures, NDArray[np.float64]]:
    """Return the rejection features that are not constant, and the runner-up fractions."""
    batch_features, runner_up_fractions = [], []
    for batch in batched(drawings, BATCH_SIZE, strict=False):
        images = np.array(list(map(rasterize_strokes, batch)))
        predictions = classifier.classify_images(images, batch if with_strokes else ())
        batch_features.append(predictions.rejection.features)
        runner_up_fractions.append(predictions.runner_up_fractions)
    features = {name: np.hstack([f[name] for f in batch_features]) for name in batch_features[0]}
    varying_features = {name: values for name, values in features.items() if np.ptp(values)}
    return varying_features, np.hstack(runner_up_fractions)


def fit_weights(
    features: NamedFeatures,
    runner_up_fractions: NDArray[np.float64],
    is_digit: NDArray[np.bool_],
    torn_fraction: float,
) -> RejectionWeights:
    """Fit a logistic regression to the features' logarithms, and calibrate it on the digits."""
    logs = np.log(list(features.values())).T
    exponents = fit_logistic_regression(logs - logs.mean(axis=0), ~is_digit)
    median, limit = np.quantile(logs[is_digit] @ exponents, [0.5, 1 - REJECTED_FRACTION])
    exponents = (exponents * np.log(MEDIAN_OUTLIER_SCORE) / (median - limit)).round(3)
    rejection_threshold = np.exp(np.quantile(logs[is_digit] @ exponents, 1 - REJECTED_FRACTION))
    torn_threshold = np.quantile(runner_up_fractions[is_digit], 1 - torn_fraction)
    return RejectionWeights(
        exponents=dict(zip(features, exponents.tolist(), strict=True)),
        rejection_threshold=float(f"{rejection_threshold:.4g}"),
        torn_threshold=round(float(torn_threshold), 3),
    )


def fit_logistic_regression(x: NDArray[np.float64], y: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Return the L2-regularized coefficient of each column of `x`, without the intercept."""
    x = np.column_stack([x, np.ones(len(x))])

    def compute_loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logits = x @ weights
        loss = (np.logaddexp(0, logits) - y * logits).sum() + L2_PENALTY * weights @ weights
        return loss, (expit(logits) - y) @ x + 2 * L2_PENALTY * weights

    return np.asarray(minimize(compute_loss, np.zeros(x.shape[1]), jac=True).x[:-1])


if __name__ == "__main__":
    main()
