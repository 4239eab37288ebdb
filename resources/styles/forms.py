"""Parses the forms in skeletons.toml, and generates random handwriting-like drawings of them."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np
from scipy.interpolate import CubicSpline

from knn_gui.core.examples import Label
from knn_gui.core.strokes import Drawing, Stroke, compute_arc_lengths, resample_stroke

SKELETONS_PATH = Path(__file__).with_name("skeletons.toml")
MOUSE_PROBABILITY = 0.2
"""The probability that a drawing imitates a mouse."""


@dataclass(frozen=True)
class Skeleton:
    """One stroke's control points, and the indices of its end points and corners."""

    points: Stroke
    corners: list[int]

    @classmethod
    def parse(cls, text: str) -> Self:
        words = text.split()
        points = np.array([word.rstrip("!").split(",") for word in words], float)
        corners = {index for index, word in enumerate(words) if word.endswith("!")}
        return cls(points, sorted(corners | {0, len(words) - 1}))

    def generate_stroke(self, rng: np.random.Generator) -> Stroke:
        """Return a natural cubic spline through the jittered points, broken at the corners."""
        points = self.points + rng.normal(0, 0.25, self.points.shape) + rng.normal(0, 0.2, 2)
        curves = []
        for start, end in pairwise(self.corners):
            section = points[start : end + 1]
            # Centripetal knots keep the spline from overshooting in tight turns.
            knots = np.concatenate([[0], np.sqrt(np.diff(compute_arc_lengths(section))).cumsum()])
            spline = CubicSpline(knots, section, bc_type="natural")
            curves.append(spline(np.linspace(0, knots[-1], 8 * len(section))))
        return resample_stroke(np.concatenate(curves), spacing=0.2)


@dataclass(frozen=True)
class Ellipse:
    """An ellipse, which is drawn from a random angle and does not close exactly."""

    centre: Stroke
    radii: Stroke

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(*(np.array(word.split(","), float) for word in text.strip("()").split()))

    def generate_stroke(self, rng: np.random.Generator) -> Stroke:
        angles = rng.uniform(0, 2 * np.pi) - np.linspace(0, rng.normal(6.4, 0.25), 40)
        radii = self.radii * rng.lognormal(0, 0.06, 2) * np.linspace([1], rng.normal(1, 0.05), 40)
        outline = radii * np.column_stack([np.cos(angles), np.sin(angles)])
        return self.centre + rng.normal(0, 0.15, 2) + outline


@dataclass(frozen=True)
class Form:
    label: Label
    name: str
    skeletons: list[Skeleton | Ellipse]
    details: list[Skeleton | Ellipse]
    """Optional strokes, each drawn with probability 0.5."""

    @classmethod
    def parse(cls, label: Label, name: str, strokes: list[str]) -> Self:
        skeletons = [_parse_stroke(text) for text in strokes if not text.startswith("?")]
        details = [_parse_stroke(text[1:].strip()) for text in strokes if text.startswith("?")]
        return cls(label, name, skeletons, details)

    def generate_drawing(self, rng: np.random.Generator) -> Drawing:
        """Return the form with random jitter, a sinusoidal warp and an affine transform."""
        drawn = self.skeletons + [detail for detail in self.details if rng.random() < 0.5]
        strokes = [skeleton.generate_stroke(rng) for skeleton in drawn]
        if rng.random() < MOUSE_PROBABILITY:
            strokes = [_imitate_mouse(stroke, rng) for stroke in strokes]
        frequencies, phases = rng.normal(0, 0.3, (2, 4)), rng.uniform(0, 2 * np.pi, 4)
        amplitudes = rng.normal(0, 0.45, (4, 2))
        width, slant, skew = rng.lognormal(0, 0.22), rng.normal(-0.1, 0.18), rng.normal(-0.04, 0.14)
        transform = np.array([[width, skew], [slant, 1]])
        warped = (s + np.sin(s @ frequencies + phases) @ amplitudes for s in strokes)
        return tuple(stroke @ transform for stroke in warped)


def _parse_stroke(stroke: str) -> Skeleton | Ellipse:
    return Ellipse.parse(stroke) if stroke.startswith("(") else Skeleton.parse(stroke)


def _imitate_mouse(stroke: Stroke, rng: np.random.Generator) -> Stroke:
    """Return `stroke` as a polyline through a few jittered points."""
    sparse = resample_stroke(stroke, spacing=rng.uniform(0.8, 2.5))
    return resample_stroke(sparse + rng.normal(0, 0.2, sparse.shape), spacing=0.2)


def read_forms(*group_names: str) -> Iterator[Form]:
    """Yield the forms of the groups in `group_names`, or by default of all groups."""
    groups = tomllib.loads(SKELETONS_PATH.read_text(encoding="utf-8"))
    for group_name in group_names or groups:
        for label, forms in groups[group_name].items():
            for name, strokes in forms.items():
                yield Form.parse(int(label), name, strokes)
