"""The one panel that shows the query: the canvas for a drawing, or else the example."""

from PySide6.QtWidgets import QWidget

from knn_gui.core.examples import Example
from knn_gui.ui.bindings import create_canvas
from knn_gui.ui.models.navigator import DRAWING_QUERY, Navigator
from knn_gui.ui.models.session import Session
from knn_gui.ui.pages.browse.image_slot import ImageSlot, set_slot_layout
from knn_gui.ui.theme import ColourRole
from knn_gui.ui.translation import bind_translation
from knn_gui.ui.widgets.basic_controls import create_button


class QueryPanel(QWidget):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self.slot = navigator, ImageSlot()
        self.canvas = create_canvas(session, lambda: self.tr("Draw here"))
        self.canvas.setObjectName("browse_canvas")
        self.canvas.setBackgroundRole(ColourRole.AlternateBase)
        self.canvas.setMinimumSize(60, 60)
        self.slot.stack.addWidget(self.canvas)
        self.clear_button = create_button(lambda: self.tr("Clear"), session.clear, "flat")
        self.drawing_button = create_button(
            lambda: self.tr("Your drawing"), lambda: navigator.set_query(DRAWING_QUERY), "flat"
        )
        set_slot_layout(self, [self.slot], self.clear_button, self.drawing_button)
        session.reading_changed.connect(
            lambda: self.clear_button.setEnabled(bool(session.drawing_model.content))
        )
        self.clear_button.setEnabled(bool(session.drawing_model.content))
        navigator.query_changed.connect(self._show_query)
        bind_translation(self, self._show_query)

    def _show_query(self) -> None:
        query = self._navigator.query
        example = query if isinstance(query, Example) else None
        self.slot.show_example(self.tr("Query") if example else self.tr("Your drawing"), example)
        self.slot.stack.setCurrentWidget(self.slot.tile if example else self.canvas)
        self.slot.caption_label.setHidden(not example)
        self.clear_button.setHidden(bool(example))
        self.drawing_button.setHidden(not example)
