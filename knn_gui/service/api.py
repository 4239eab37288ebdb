"""The methods that the window calls in the worker. This module does not load TensorFlow."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from knn_gui.analysis.evaluation import Experiment, ExperimentResult
from knn_gui.analysis.import_validation import ImportResult
from knn_gui.core.digit import Match
from knn_gui.core.examples import Example, ExampleKey, Label
from knn_gui.core.inputs import Input
from knn_gui.core.mnist_frame import Images
from knn_gui.core.options import Perturbation, SearchOptions
from knn_gui.core.progress import ProgressCallback
from knn_gui.core.results import (
    AuditReport,
    DistanceExplanation,
    Embedding,
    ExportResult,
    PictureFile,
    PicturePreview,
    Ranking,
    RecognitionResult,
    StoreChange,
    StoreSummary,
    WriterDistances,
    WriterMatch,
)
from knn_gui.core.samples import ExampleRecord, Sample


class ServiceApi(Protocol):
    """Implemented by `RecognitionService`. Every `image` is uint8 of shape (28, 28).

    The methods with an `on_progress` parameter run as jobs, and the worker supplies that argument.
    """

    def warm_up(self, options: SearchOptions) -> str:
        """Load and compile what the first drawn digit needs. Return "CPU" or "GPU"."""

    def warm_up_background(
        self, options: SearchOptions, on_progress: ProgressCallback = ...
    ) -> None:
        """Load and compile what the first user example, number and picture need."""

    def explain_input(
        self,
        source: Input | PictureFile,
        options: SearchOptions,
        perturbation: Perturbation | None = ...,
        focus_index: int = ...,
    ) -> RecognitionResult:
        """Return a reading, with the neighbours and the vote of the mark at `focus_index`."""

    def explain_among_samples(
        self, ink: Input, samples: Sequence[Sample], options: SearchOptions
    ) -> RecognitionResult:
        """Return `ink` as one mark, classified among the labelled `samples` alone, with rejection.

        Nothing is stored or cached. A match's `index` is its position in `samples`. Of `options`,
        only the matcher and k apply.
        """

    def find_nearest_per_class(
        self, image: Images, options: SearchOptions, perturbation: Perturbation | None = ...
    ) -> list[Match]:
        """Return the nearest reference of each label."""

    def find_nearest_in_class(self, image: Images, label: int, options: SearchOptions) -> Match:
        """Return the nearest MNIST example with `label`."""

    def rank_references(
        self,
        image: Images | None,
        scope: SearchOptions | Experiment,
        excluded_key: ExampleKey | None = ...,
    ) -> Ranking:
        """Return all references of `scope` by distance from `image`, or else in stored order."""

    def explain_distance(
        self, query: Images, reference: Images, options: SearchOptions
    ) -> DistanceExplanation:
        """Return both images' features by cell, and what each cell adds to their distance."""

    def open_picture(self, file: PictureFile) -> PicturePreview:
        """Decode and trace `file`, cache its input for later calls, and return its preview."""

    def compute_baseline_distances(
        self, label: int, options: SearchOptions, on_progress: ProgressCallback = ...
    ) -> NDArray[np.int32]:
        """Return the `find_nearest_in_class` distances of a sample of MNIST's test set."""

    def compute_embedding(
        self, options: SearchOptions, on_progress: ProgressCallback = ...
    ) -> Embedding:
        """Return 2-D t-SNE coordinates for the examples of `options.collections`."""

    def compute_learning_curves(
        self, experiment: Experiment, on_progress: ProgressCallback = ...
    ) -> ExperimentResult:
        """Return an evaluation, and each matcher's accuracy by reference count and by k."""

    def find_path(
        self,
        start: Example | Images,
        end: Example | Label,
        options: SearchOptions,
        on_progress: ProgressCallback = ...,
    ) -> list[Match]:
        """Return a chain of similar examples, which includes each end that is an example.

        A match's `distance` is from the previous one, or from `start`. There is progress only
        while the neighbour graph is being built.
        """

    def rank_writers(
        self, inputs: Sequence[Input], options: SearchOptions, on_progress: ProgressCallback = ...
    ) -> list[WriterMatch]:
        """Return the writers of the examples searched, nearest to the digits of `inputs` first."""

    def compare_writers(
        self, collection: str, options: SearchOptions, on_progress: ProgressCallback = ...
    ) -> WriterDistances:
        """Return the distances between the writers of `collection`, under `options.matcher`."""

    def audit_examples(
        self, source: str | Path, on_progress: ProgressCallback = ...
    ) -> AuditReport:
        """Return the label errors, duplicates and outliers of a collection (str) or set (Path)."""

    def get_store_summary(self, lock_timeout: float = ...) -> StoreSummary:
        """Raise `StoreLockedError` if another process blocks reading for `lock_timeout` seconds."""

    def add_example(self, record: ExampleRecord, collection: str = ...) -> None:
        """Store `record` outside the undo history."""

    def add_input_example(
        self, source: Input | PictureFile, label: str, collection: str, writer: str | None = ...
    ) -> None:
        """Store all ink of `source` as one example, without segmenting it."""

    def import_set(
        self,
        path: Path,
        collection: str,
        force: bool,
        writer: str | None = ...,
        on_progress: ProgressCallback = ...,
    ) -> ImportResult:
        """Store a whole labelled set, or none of it.

        An import into `mine` is validated against the built-in digits, unless `force` is true.
        A `writer` replaces those that the set names.
        """

    def export_collection(self, collection: str, path: Path, overwrite: bool) -> ExportResult:
        """Write the intact examples of `collection` in the format of `path`'s suffix."""

    def relabel_example(self, key: ExampleKey, label: Label) -> StoreChange | None:
        """Return the journal entry, or None if the example already has `label`."""

    def remove_examples(self, collection: str, example_ids: Sequence[int]) -> StoreChange | None:
        """Remove all or none. Return the journal entry, or None if `example_ids` is empty."""

    def undo_change(self, change: StoreChange | None = ...) -> StoreChange:
        """Reverse exactly `change`, or by default the latest import, removal or relabelling."""

    def redo_change(self, change: StoreChange | None = ...) -> StoreChange:
        """Apply exactly `change` again, or by default the most recently undone."""

    def purge_history(self) -> int:
        """Erase the history and its cached features. Return the number of changes erased."""
