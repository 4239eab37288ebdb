"""Controls that select one value: segmented buttons, combo boxes, sliders and menus."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, override

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QInputDialog,
    QMenu,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QWidget,
)

from knn_gui.core.collection_names import BUILT_IN_COLLECTIONS, DIGIT_COLLECTIONS
from knn_gui.core.examples import Label
from knn_gui.datasets.built_in import DIGIT_LABELS
from knn_gui.ui.formatting import format_collection
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import (
    Button,
    TextProvider,
    create_button,
    escape_mnemonics,
    set_accessible_name,
)
from knn_gui.ui.widgets.layouts import create_row

_MAX_MENU_LABELS = 20
type CollectionNames = tuple[str, ...]


class SegmentedControl(QWidget):
    """A row of mutually exclusive checkable buttons."""

    def __init__(
        self, choices: Mapping[str, TextProvider], on_choice: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.buttons = {
            key: create_button(get_text, partial(on_choice, key))
            for key, get_text in choices.items()
        }
        group = QButtonGroup(self)
        for button in self.buttons.values():
            button.setCheckable(True)
            # Stretch all buttons to the tallest, whose text may be in another writing system.
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
            group.addButton(button)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setLayout(create_row(*self.buttons.values(), spacing=4))

    def set_current_key(self, key: str) -> None:
        self.buttons[key].setChecked(True)


def create_combo_box(
    get_name: TextProvider,
    choices: Mapping[Any, TextProvider],
    on_choice: Callable[[], object] | None = None,
) -> QComboBox:
    """Return a combo box whose `currentData()` is the selected key of `choices`."""
    combo_box = QComboBox()
    combo_box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    for key in choices:
        combo_box.addItem("", key)

    def update_texts() -> None:
        for index, get_text in enumerate(choices.values()):
            combo_box.setItemText(index, get_text())

    bind_translation(combo_box, update_texts)
    set_accessible_name(combo_box, get_name, tooltip=True)
    if on_choice:
        combo_box.currentIndexChanged.connect(lambda _: on_choice())
    return combo_box


def create_spin_box(get_name: TextProvider, minimum: int, maximum: int, value: int) -> QSpinBox:
    spin_box = QSpinBox(minimum=minimum, maximum=maximum, value=value)
    spin_box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    set_accessible_name(spin_box, get_name, tooltip=True)
    return spin_box


def set_combo_items(combo_box: QComboBox, choices: Mapping[Any, str]) -> None:
    """Replace the items without emitting signals. The selection stays if its key is still there."""
    current_key = combo_box.currentData()
    items = [(combo_box.itemData(i), combo_box.itemText(i)) for i in range(combo_box.count())]
    if items != [*choices.items()]:
        with QSignalBlocker(combo_box):
            combo_box.clear()
            for key, text in choices.items():
                combo_box.addItem(text, key)
            current_index = list(choices).index(current_key) if current_key in choices else 0
            combo_box.setCurrentIndex(current_index)


def create_slider(get_name: TextProvider, minimum: int, maximum: int) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(minimum, maximum)
    slider.setPageStep(1)
    slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    set_accessible_name(slider, get_name, tooltip=True)
    return slider


def prompt_text(
    parent: QWidget, prompt: str, text: str, on_accept: Callable[[str], object]
) -> None:
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle("Nearest Digit")
    dialog.setLabelText(prompt)
    dialog.setTextValue(text)
    dialog.textValueSelected.connect(on_accept)
    dialog.open()


class LabelButton(Button):
    """Opens a menu of labels, each with its first character as the mnemonic."""

    label_selected = Signal(object)

    def __init__(self, get_text: TextProvider) -> None:
        super().__init__(get_text)
        self.setMenu(QMenu(self))
        self._labels: Sequence[Label] = DIGIT_LABELS
        bind_translation(self, self._populate_items)

    def set_labels(self, labels: Sequence[Label]) -> None:
        if labels != self._labels:
            self._labels = labels
            self._populate_items()

    def _populate_items(self) -> None:
        menu, is_digit_set = self.menu(), self._labels == DIGIT_LABELS
        prompt = self.tr("Which digit is it?") if is_digit_set else self.tr("What is it?")
        menu.clear()
        menu.addAction(prompt).setEnabled(False)
        for label in self._labels[:_MAX_MENU_LABELS]:
            mnemonic_prefix = "&" if str(label).isalnum() else ""
            text = mnemonic_prefix + escape_mnemonics(label)
            menu.addAction(text, partial(self.label_selected.emit, label))
        if not is_digit_set:
            prompt_label = partial(prompt_text, self, prompt, "", self.label_selected.emit)
            menu.addAction(self.tr("Something else…"), prompt_label)


class CollectionPicker(QComboBox):
    collections_selected = Signal(object)
    """Carries the `CollectionNames` to search."""
    new_collection_requested = Signal()

    def __init__(self) -> None:
        super().__init__(minimumContentsLength=9)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._current_collections: CollectionNames = DIGIT_COLLECTIONS
        self._choices: list[CollectionNames] = [DIGIT_COLLECTIONS]
        set_accessible_name(self, lambda: self.tr("What is searched"), tooltip=True)
        bind_translation(self, self._populate_items)
        self.activated.connect(self._on_activated)

    def set_collections(self, user_collections: Sequence[str], current: CollectionNames) -> None:
        other_choices = [(name,) for name in (*BUILT_IN_COLLECTIONS, *user_collections)]
        choices = list(dict.fromkeys([DIGIT_COLLECTIONS, *other_choices, current]))
        if (choices, current) != (self._choices, self._current_collections):
            self._choices, self._current_collections = choices, current
            self._populate_items()

    def _populate_items(self) -> None:
        self.clear()
        for names in self._choices:
            text = " + ".join(map(format_collection, names))
            self.addItem(self.tr("Digits") if names == DIGIT_COLLECTIONS else text)
        self.addItem(self.tr("New collection…"))
        self.setCurrentIndex(self._choices.index(self._current_collections))

    @override
    def showPopup(self) -> None:
        view = self.view()
        view.ensurePolished()
        view.setMinimumWidth(view.sizeHintForColumn(0) + 2 * self.font().pixelSize())
        super().showPopup()

    def _on_activated(self, index: int) -> None:
        if index < len(self._choices):
            self.collections_selected.emit(self._choices[index])
        else:
            self.setCurrentIndex(self._choices.index(self._current_collections))
            self.new_collection_requested.emit()
