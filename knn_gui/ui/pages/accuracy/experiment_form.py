"""The form that edits the settings of an `Experiment`."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from knn_gui.analysis.evaluation import TUTORIAL_EXPERIMENT, Experiment
from knn_gui.core.collection_names import DIGIT_COLLECTIONS, MAX_EXAMPLES
from knn_gui.core.options import MAX_K, SearchOptions
from knn_gui.ui.formatting import format_collection
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets import file_dialogs
from knn_gui.ui.widgets.basic_controls import (
    create_action,
    create_button,
    create_label,
    create_menu_button,
    escape_mnemonics,
    set_accessible_name,
)
from knn_gui.ui.widgets.layouts import create_column, create_panel, set_base_spacing
from knn_gui.ui.widgets.selection_controls import create_spin_box

_MNIST_TRAIN_COUNT, _MNIST_TEST_COUNT = 60_000, 10_000


class ExperimentForm(QWidget):
    matcher_requested = Signal(str)
    """Emitted by a preset. The matcher is a setting of the window, not of this form."""

    def __init__(self) -> None:
        super().__init__()
        self._test_path: Path | None = None
        self._user_collections: tuple[str, ...] = ()
        """The user's collections, if they are searched without the built-in ones."""
        self.tutorial_button = create_button(
            lambda: self.tr("The 2016 tutorial"), lambda: self._apply_preset(TUTORIAL_EXPERIMENT)
        )
        self.defaults_button = create_button(
            lambda: self.tr("The app's defaults"),
            lambda: self._apply_preset(self._get_default_experiment()),
        )
        self.k_spin_box = create_spin_box(lambda: self.tr("Neighbours that vote"), 0, MAX_K, 0)
        bind_translation(self, lambda: self.k_spin_box.setSpecialValueText(self.tr("Automatic")))
        self.references_spin_box = create_spin_box(
            lambda: self.tr("References"), 1, _MNIST_TRAIN_COUNT, 1
        )
        self.tests_spin_box = create_spin_box(lambda: self.tr("Test images"), 1, MAX_EXAMPLES, 1)
        self.collection_checkboxes = {name: _create_checkbox(name) for name in DIGIT_COLLECTIONS}
        default_action = create_action(
            self, self._get_default_test_set_name, lambda: self.set_test_path(None)
        )
        prompt_file, prompt_directory = (
            partial(file_dialogs.prompt_dataset_path, self, self.set_test_path, is_directory)
            for is_directory in (False, True)
        )
        self.test_set_button = create_menu_button(
            self._get_test_set_name,
            default_action,
            create_action(self, lambda: self.tr("A labelled file…"), prompt_file),
            create_action(self, lambda: self.tr("A folder of pictures…"), prompt_directory),
        )
        self.test_set_button.menu().aboutToShow.connect(
            lambda: default_action.setText(self._get_default_test_set_name())
        )

        fields = QGridLayout()
        set_base_spacing(fields, spacing=6)
        checkboxes = self.collection_checkboxes.values()
        checkbox_panel = create_panel(create_column(*checkboxes, spacing=3))
        set_accessible_name(checkbox_panel, lambda: self.tr("Collections"))
        spin_boxes = self.k_spin_box, self.references_spin_box, self.tests_spin_box
        for row, field in enumerate([*spin_boxes, checkbox_panel]):
            fields.addWidget(title := _create_field_title(field), row, 0)
            fields.addWidget(field, row, 1)
        self._built_in_only_widgets = title, checkbox_panel, self.tutorial_button
        self.setLayout(
            create_column(
                create_label(lambda: self.tr("Start from"), "heading"),
                self.tutorial_button,
                self.defaults_button,
                create_label(lambda: self.tr("Settings"), "section"),
                fields,
                create_label(lambda: self.tr("Test on"), "section"),
                self.test_set_button,
                spacing=6,
            )
        )
        self.show_experiment(Experiment())

    def sync_options(self, options: SearchOptions) -> None:
        """Reset the form if `options` switches to, from or between user-only collections."""
        user_collections = () if options.built_in_collections else options.collections
        if user_collections != self._user_collections:
            self._user_collections = user_collections
            for widget in self._built_in_only_widgets:
                widget.setHidden(bool(user_collections))
            max_references = MAX_EXAMPLES if user_collections else _MNIST_TRAIN_COUNT
            self.references_spin_box.setMaximum(max_references)
            self.show_experiment(self._get_default_experiment())

    def build_experiment(self, matcher: str) -> Experiment:
        """Return the configured experiment. Raise `InputError` if no collection is checked."""
        for box in (self.k_spin_box, self.references_spin_box, self.tests_spin_box):
            box.interpretText()
        names = tuple(name for name, box in self.collection_checkboxes.items() if box.isChecked())
        k = self.k_spin_box.value() or None
        options = SearchOptions(matcher, k, self._user_collections or names)
        is_holdout = bool(self._user_collections) and self._test_path is None
        return Experiment(
            options,
            self.references_spin_box.value(),
            self.tests_spin_box.value(),
            self._test_path,
            is_holdout,
        )

    def show_experiment(self, experiment: Experiment) -> None:
        self.set_test_path(experiment.path)
        self.k_spin_box.setValue(experiment.options.k or 0)
        reference_count = experiment.reference_count or self.references_spin_box.maximum()
        self.references_spin_box.setValue(reference_count)
        self.tests_spin_box.setValue(experiment.test_count or _MNIST_TEST_COUNT)
        for name, box in self.collection_checkboxes.items():
            box.setChecked(name in experiment.options.collections)

    def set_test_path(self, path: Path | None) -> None:
        self._test_path = path
        self.tests_spin_box.setMaximum(MAX_EXAMPLES if path else _MNIST_TEST_COUNT)
        self.tests_spin_box.setValue(self.tests_spin_box.maximum())
        self.test_set_button.setText(self._get_test_set_name())

    def _apply_preset(self, experiment: Experiment) -> None:
        self.show_experiment(experiment)
        self.matcher_requested.emit(experiment.options.matcher)

    def _get_default_experiment(self) -> Experiment:
        if self._user_collections:
            return Experiment(SearchOptions(collections=self._user_collections))
        return Experiment()

    def _get_default_test_set_name(self) -> str:
        if self._user_collections:
            return self.tr("A fifth, held back")
        return self.tr("MNIST's test set")

    def _get_test_set_name(self) -> str:
        if self._test_path:
            return escape_mnemonics(self._test_path.name[-24:])
        return self._get_default_test_set_name()


def _create_checkbox(collection: str) -> QCheckBox:
    box = QCheckBox()
    bind_translation(box, lambda: box.setText(format_collection(collection)))
    return box


def _create_field_title(field: QWidget) -> QLabel:
    title = create_label(style_class="quiet")
    # Bound to `field`, so that its accessible name has already been retranslated.
    bind_translation(field, lambda: title.setText(field.accessibleName()))
    return title
