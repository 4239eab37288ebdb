"""The “What if?” sliders: k, the examples per class, and a shift or rotation of the query."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from knn_gui.core.options import Perturbation
from knn_gui.ui.formatting import format_k, format_number
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel, create_button
from knn_gui.ui.widgets.layouts import create_column, create_row
from knn_gui.ui.widgets.selection_controls import create_slider

MAX_NEIGHBOURS_SHOWN = 16

_EXAMPLES_PER_CLASS = (1, 2, 3, 5, 10, 30, 100, 300, 800, None)
"""The slider's values; None is no limit. 10 × 800 references need no kernel compilation."""
_MAX_SHIFT_PIXELS = 4
"""The width of MNIST's margin. A larger shift would move ink out of the 28×28 image."""
_ROTATION_STEP_DEGREES = 5
_MAX_ROTATION_STEPS = 9


class PerturbationPanel(QWidget):
    perturbation_changed = Signal(object)
    k_selected = Signal(object)
    """Emitted with k, or with None for the automatic, distance-weighted vote."""

    def __init__(self) -> None:
        super().__init__()
        self._settings: tuple[Perturbation, int | None] = Perturbation(), None
        self.k_slider = create_slider(
            lambda: self.tr("Neighbours that vote"), 0, MAX_NEIGHBOURS_SHOWN
        )
        self.examples_slider = create_slider(
            lambda: self.tr("Examples known"), 0, len(_EXAMPLES_PER_CLASS) - 1
        )
        self.shift_slider = create_slider(
            lambda: self.tr("Shift"), -_MAX_SHIFT_PIXELS, _MAX_SHIFT_PIXELS
        )
        self.rotation_slider = create_slider(
            lambda: self.tr("Turn"), -_MAX_ROTATION_STEPS, _MAX_ROTATION_STEPS
        )
        self._sliders = self.k_slider, self.examples_slider, self.shift_slider, self.rotation_slider
        self.title_labels = [FixedHeightLabel("small") for _ in self._sliders]
        self.reset_button = create_button(lambda: self.tr("Reset"), self._reset_settings)
        pairs = zip(self.title_labels, self._sliders, strict=True)
        columns = ((create_column(*pair, spacing=0), 1) for pair in pairs)
        self.setLayout(create_row(*columns, self.reset_button, spacing=14, margin=4))
        self.k_slider.valueChanged.connect(lambda k: self.k_selected.emit(k or None))
        for slider in self._sliders[1:]:
            slider.valueChanged.connect(self._on_slider_changed)
        bind_translation(self, lambda: self.show_settings(*self._settings))

    def show_settings(self, perturbation: Perturbation, k: int | None) -> None:
        self._settings, limit = (perturbation, k), perturbation.examples_per_class
        values = (
            k or 0,
            _EXAMPLES_PER_CLASS.index(limit),
            perturbation.shift_pixels,
            perturbation.rotation_degrees // _ROTATION_STEP_DEGREES,
        )
        titles = (
            format_k(k),
            self.tr("Only {} of each").format(format_number(limit))
            if limit
            else self.tr("All examples"),
            self.tr("Shifted {} px").format(perturbation.shift_pixels),
            self.tr("Turned {}°").format(perturbation.rotation_degrees),
        )
        for slider, value, label, title in zip(
            self._sliders, values, self.title_labels, titles, strict=True
        ):
            with QSignalBlocker(slider):
                slider.setMaximum(max(value, slider.maximum()))
                slider.setValue(value)
            label.setText(title)
        self.reset_button.setEnabled(bool(perturbation or k))

    def _on_slider_changed(self) -> None:
        examples_per_class = _EXAMPLES_PER_CLASS[self.examples_slider.value()]
        rotation_degrees = self.rotation_slider.value() * _ROTATION_STEP_DEGREES
        perturbation = Perturbation(examples_per_class, self.shift_slider.value(), rotation_degrees)
        self.perturbation_changed.emit(perturbation)

    def _reset_settings(self) -> None:
        self.perturbation_changed.emit(Perturbation())
        self.k_selected.emit(None)
