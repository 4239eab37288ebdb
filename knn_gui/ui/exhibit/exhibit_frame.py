"""The frame around every screen: logo, title, language selector and activity menu."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from knn_gui.ui import theme
from knn_gui.ui.exhibit.branding import Logo
from knn_gui.ui.exhibit.widgets.language_selector import LanguageSelector
from knn_gui.ui.exhibit.widgets.picture_button import PictureButton
from knn_gui.ui.widgets.basic_controls import FixedHeightLabel
from knn_gui.ui.widgets.layouts import create_column, create_panel, create_row


class ExhibitFrame(QWidget):
    """In portrait, the language selector moves to the bottom, with the other touch targets."""

    def __init__(
        self,
        screen_stack: QWidget,
        activity_buttons: Sequence[PictureButton],
        logo: QImage,
        languages: Sequence[str],
        on_language_selected: Callable[[str], object],
    ) -> None:
        super().__init__()
        self.title_label = FixedHeightLabel("headline")
        self.language_selector = LanguageSelector(self, languages, on_language_selected)
        self._activity_buttons = activity_buttons
        self.activity_menu = create_panel(create_row(*((button, 1) for button in activity_buttons)))
        self._header = create_row(
            Logo(logo, height_in_lines=2.6), (self.title_label, 1), spacing=10
        )
        self._footer = create_row(None)
        self._column = create_column(
            self._header, (screen_stack, 1), self.activity_menu, self._footer, margin=12
        )
        self.setLayout(self._column)
        self.set_orientation(is_portrait=False, scale=1)
        if len(languages) < 2:
            self.language_selector.hide()

    def add_footer(self, widget: QWidget) -> None:
        self._column.addWidget(widget)

    def set_orientation(self, is_portrait: bool, scale: float) -> None:
        (self._footer if is_portrait else self._header).addWidget(self.language_selector)
        self.language_selector.close_list()
        self.title_label.setMinimumHeight(round(scale * (66 if is_portrait else 42)))
        for button in self._activity_buttons:
            button.set_stacked(is_portrait)

    def update_style(self, scale: float) -> None:
        self.setStyleSheet(build_exhibit_style_sheet(scale))


def build_exhibit_style_sheet(scale: float) -> str:
    """Return a style sheet with larger fonts than the main window's, for reading at a distance."""
    accent_colour = theme.get_colour(theme.ColourRole.Highlight).name()
    card_colour = theme.get_colour(theme.ColourRole.AlternateBase).name()
    return f"""
    [style_class="headline"] {{ font-size: {round(24 * scale)}px; font-weight: 600; }}
    [style_class="call"] {{
        font-size: {round(22 * scale)}px; font-weight: 600; color: {accent_colour};
    }}
    QPushButton {{ font-size: {round(15 * scale)}px; font-weight: 600; }}
    ResultCard {{
        background: {card_colour}; border: {round(4 * scale)}px solid {accent_colour};
        border-radius: {round(14 * scale)}px;
    }}
    """
