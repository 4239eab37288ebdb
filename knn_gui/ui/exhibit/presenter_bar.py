"""The presenter's controls: the search's options, its measured time, and keys for a talk."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, QSignalBlocker, Signal
from PySide6.QtWidgets import QSlider, QWidget

from knn_gui.core.matcher_names import MATCHERS
from knn_gui.datasets import built_in
from knn_gui.ui.exhibit.index_preloader import IndexPreloader
from knn_gui.ui.exhibit.prepared_drawings import get_digit_forms
from knn_gui.ui.formatting import format_k, format_matcher, format_number
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel, create_action
from knn_gui.ui.widgets.layouts import create_column, create_row
from knn_gui.ui.widgets.selection_controls import SegmentedControl, create_slider

_K_VALUES = (None, 1, 3, 5, 7, 9, 15)
_REFERENCE_LIMITS = (10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 60_000, None)


class PresenterBar(QWidget):
    step_requested = Signal(int)
    """Carries 1 for PageDown, and -1 for PageUp."""
    drawing_replaced = Signal()
    quit_requested = Signal()
    status_changed = Signal()
    """Emitted when the result of `format_status` changes."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        for name in MATCHERS:
            IndexPreloader(self, session, replace(session.options, matcher=name))
        self._press_counts: Counter[int] = Counter()
        self._k_values = sorted({*_K_VALUES, session.options.k}, key=lambda k: k or 0)
        self.matcher_selector = SegmentedControl(
            {name: partial(format_matcher, name) for name in MATCHERS},
            lambda name: session.set_options(matcher=name),
        )
        self.k_slider = create_slider(lambda: self.tr("Neighbours that vote"), 0, 0)
        self.limit_slider = create_slider(lambda: self.tr("Number of examples"), 0, 0)
        self._bind_slider(self.k_slider, "k", self._k_values, "K")
        self._bind_slider(self.limit_slider, "reference_limit", _REFERENCE_LIMITS, "E")
        self.k_label, self.limit_label = FixedHeightLabel("heading"), FixedHeightLabel("heading")
        self.timing_label = FixedHeightLabel("heading", centred=True)
        self._key_label = FixedHeightLabel("small", centred=True)
        controls = create_row(
            self.matcher_selector,
            (create_column(self.k_label, self.k_slider, spacing=0), 1),
            (create_column(self.limit_label, self.limit_slider, spacing=0), 1),
            (self.timing_label, 1),
            spacing=12,
        )
        self.setLayout(create_column(controls, self._key_label, spacing=2))
        for digit in built_in.DIGIT_LABELS:
            create_action(self, str, partial(self._show_prepared_drawing, digit), str(digit))
        create_action(self, str, partial(self._show_prepared_drawing, 3, is_mirrored=True), "X")
        create_action(self, str, self._clear_drawing, "Del", "Backspace")
        create_action(self, str, self._select_next_matcher, "M")
        create_action(self, str, partial(self.step_requested.emit, 1), "PgDown")
        create_action(self, str, partial(self.step_requested.emit, -1), "PgUp")
        create_action(self, str, self.quit_requested.emit, "Ctrl+Q")
        session.options_changed.connect(self._update_controls)
        session.reading_changed.connect(self._update_timing)
        session.supervisor.status_changed.connect(self._update_timing)
        bind_translation(self, self._update_controls)

    def format_status(self) -> str:
        """Return the options and the measured time on one line."""
        labels = self.k_label, self.limit_label, self.timing_label
        texts = [format_matcher(self._session.options.matcher), *(label.text() for label in labels)]
        return " · ".join(filter(None, texts))

    def _bind_slider(
        self, slider: QSlider, option: str, values: Sequence[int | None], key: str
    ) -> None:
        """`key` selects the next of `values` for `option`, and with Shift the previous."""
        slider.setMaximum(len(values) - 1)
        slider.valueChanged.connect(lambda i: self._session.set_options(**{option: values[i]}))

        def move_slider(offset: int) -> None:
            slider.setValue((slider.value() + offset) % len(values))

        create_action(self, str, partial(move_slider, 1), key)
        create_action(self, str, partial(move_slider, -1), f"Shift+{key}")

    def _show_prepared_drawing(self, digit: int, is_mirrored: bool = False) -> None:
        """Each call shows the next form of `digit`."""
        forms = get_digit_forms(digit)
        strokes = forms[0 if is_mirrored else self._press_counts[digit] % len(forms)]
        self._press_counts[digit] += not is_mirrored
        self._session.drawing_model.reset()
        self._session.drawing_model.set_content(
            tuple(stroke * [-1 if is_mirrored else 1, 1] for stroke in strokes)
        )
        self.drawing_replaced.emit()

    def _clear_drawing(self) -> None:
        self._session.drawing_model.reset()
        self.drawing_replaced.emit()

    def _select_next_matcher(self) -> None:
        names = list(MATCHERS)
        index = names.index(self._session.options.matcher)
        self._session.set_options(matcher=names[(index + 1) % len(names)])

    def _update_controls(self) -> None:
        options = self._session.options
        limit = options.reference_limit
        self.matcher_selector.set_current_key(options.matcher)
        with QSignalBlocker(self.k_slider), QSignalBlocker(self.limit_slider):
            self.k_slider.setValue(self._k_values.index(options.k))
            self.limit_slider.setValue(_REFERENCE_LIMITS.index(limit))
        self.k_label.setText(format_k(options.k))
        self.limit_label.setText(
            self.tr("{} examples").format(format_number(limit))
            if limit
            else self.tr("All examples")
        )
        self._key_label.setText(
            self.tr(
                "PageDown, PageUp: explain · 0–9, X: drawings · M, K, E: settings · Ctrl+Q: leave"
            )
        )
        self._update_timing()

    def _update_timing(self) -> None:
        result, text = self._session.result, self._session.supervisor.device or ""
        if result and result.reading.marks:
            milliseconds = QLocale().toString(1000 * result.search_seconds, "f", 1)
            template = self.tr("{milliseconds} ms on the {device}")
            text = template.format(milliseconds=milliseconds, device=result.device)
        self.timing_label.setText(text)
        self.status_changed.emit()
