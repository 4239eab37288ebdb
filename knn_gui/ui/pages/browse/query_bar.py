"""The Browse page's toolbar: its views, the query's history, and ways to choose a query."""

from collections.abc import Callable

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QKeySequence, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from knn_gui.ui.formatting import format_collection
from knn_gui.ui.models.navigator import Navigator
from knn_gui.ui.models.session import Session
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import (
    TextProvider,
    create_action,
    create_button,
    set_accessible_name,
)
from knn_gui.ui.widgets.layouts import create_row
from knn_gui.ui.widgets.selection_controls import SegmentedControl


class ExampleNumberField(QLineEdit):
    """Looks up the typed index in `Navigator.primary_collection` when Enter is pressed."""

    example_selected = Signal(object)

    def __init__(self, session: Session, navigator: Navigator, get_name: TextProvider) -> None:
        super().__init__()
        self._session, self._navigator = session, navigator
        # Captions show an index with group separators, so those may be typed too.
        self.setValidator(QRegularExpressionValidator(QRegularExpression(r"[0-9][0-9,. ]{0,10}")))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        set_accessible_name(self, get_name)
        bind_translation(self, lambda: self.setPlaceholderText(get_name()))
        self.returnPressed.connect(self._on_return_pressed)

    def _on_return_pressed(self) -> None:
        dataset, collection = self._navigator.ranking.dataset, self._navigator.primary_collection
        index = int("".join(filter(str.isdecimal, self.text())))
        if (position := dataset.find_position(collection, index)) is not None:
            self.clear()
            self.example_selected.emit(dataset.get_example(position))
        else:
            template = self.tr("There is no number {number} in “{collection}”.")
            name = format_collection(collection)
            self._session.warning_posted.emit(template.format(number=index, collection=name))


class QueryBar(QWidget):
    def __init__(
        self, session: Session, navigator: Navigator, on_view_selected: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._navigator = navigator
        views = {
            "neighbours": lambda: self.tr("Neighbours"),
            "compare": lambda: self.tr("Compare"),
            "path": lambda: self.tr("Path"),
            "writers": lambda: self.tr("Writers"),
            "audit": lambda: self.tr("Audit"),
        }
        self.view_tabs = SegmentedControl(views, on_view_selected)
        for button in self.view_tabs.buttons.values():
            button.setProperty("style_class", "tab")
        self.back_button = create_button(lambda: "←", lambda: navigator.step_history(-1), "flat")
        self.forward_button = create_button(lambda: "→", lambda: navigator.step_history(1), "flat")
        for button, get_name, key in [
            (self.back_button, lambda: self.tr("Back"), QKeySequence.StandardKey.Back),
            (self.forward_button, lambda: self.tr("Forward"), QKeySequence.StandardKey.Forward),
        ]:
            set_accessible_name(button, get_name, tooltip=True)
            create_action(self, get_name, button.click, key)
        self.random_button = create_button(lambda: self.tr("Random"), navigator.select_random_query)
        self.number_field = ExampleNumberField(session, navigator, lambda: self.tr("Go to no."))
        self.number_field.example_selected.connect(navigator.set_query)
        query_controls = self.back_button, self.forward_button, self.random_button
        self.setLayout(
            create_row(self.view_tabs, None, *query_controls, self.number_field, spacing=6)
        )
        navigator.query_changed.connect(self._on_query_changed)
        self._on_query_changed()

    def _on_query_changed(self) -> None:
        self.back_button.setEnabled(self._navigator.can_step_history(-1))
        self.forward_button.setEnabled(self._navigator.can_step_history(1))
