"""The light and dark themes: all colours, the Qt palette and the style sheet."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from knn_gui.system.paths import RESOURCE_DIRECTORY

ColourRole = QPalette.ColorRole

TILE_ROLE = ColourRole.Shadow
"""The palette role for the background of a 28×28 image."""
# These are visible on the tile background of both themes.
QUERY_COLOUR = QColor("#3f9bf5")
REFERENCE_COLOUR = QColor("#f5902f")
OVERLAP_COLOUR = QColor("#98a0b0")
HEATMAP_COLOUR = QColor("#ee4466")
# The embedding view is dark in both themes.
DARK_BACKGROUND = QColor("#0b0c0f")
MARKER_COLOUR = QColor("#ffffff")
LABEL_COLOURS = (
    *map(QColor, ("#ff7b72", "#ffb454", "#e8e36b", "#7ddf7d", "#45d6c0")),
    *map(QColor, ("#5cc8ff", "#8f9bff", "#d69bff", "#ff8fcb", "#cfc2b0")),
)


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    control: str
    hover: str
    canvas: str
    tile: str
    text: str
    muted_text: str
    accent: str
    accent_text: str
    warning: str


DARK_THEME = Theme(
    window="#12151c",
    card="#1d212c",
    control="#2b3142",
    hover="#384058",
    canvas="#0b0c0f",
    tile="#0b0c0f",
    text="#eef0f5",
    muted_text="#9ca3b2",
    accent="#5aadff",
    accent_text="#08111d",
    warning="#ffa24a",
)
LIGHT_THEME = Theme(
    window="#edf0f5",
    card="#ffffff",
    control="#dce2ec",
    hover="#cbd4e3",
    canvas="#ffffff",
    tile="#e9edf4",
    text="#161a22",
    muted_text="#596273",
    accent="#1266c9",
    accent_text="#ffffff",
    warning="#b25000",
)


def apply_theme(name: str) -> None:
    """Apply the theme `name`, "light" or "dark". Any other value follows the system."""
    is_system_light = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
    system_theme = LIGHT_THEME if is_system_light else DARK_THEME
    theme = {"light": LIGHT_THEME, "dark": DARK_THEME}.get(name, system_theme)
    palette = QPalette(QColor(theme.control), QColor(theme.window))
    text_roles = ColourRole.Text, ColourRole.WindowText, ColourRole.ButtonText
    # Widgets read these roles, so that no other module contains a colour literal.
    for roles, colour in [
        ([ColourRole.AlternateBase, ColourRole.ToolTipBase], theme.card),
        ([ColourRole.Base], theme.canvas),
        ([TILE_ROLE], theme.tile),
        ([ColourRole.Midlight], theme.hover),
        ([*text_roles, ColourRole.ToolTipText], theme.text),
        ([ColourRole.PlaceholderText], theme.muted_text),
        ([ColourRole.Highlight, ColourRole.Accent, ColourRole.Link], theme.accent),
        ([ColourRole.HighlightedText], theme.accent_text),
        ([ColourRole.BrightText], theme.warning),
    ]:
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in text_roles:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(theme.muted_text))
    set_palette(palette)


def set_palette(palette: QPalette) -> None:
    """Set the application's palette and invalidate the cache of `get_colour`.

    Every palette change must use this. The cache exists because lookups slow every repaint.
    """
    get_colour.cache_clear()
    QApplication.setPalette(palette)


@cache
def get_colour(role: QPalette.ColorRole) -> QColor:
    return QApplication.palette().color(QPalette.ColorGroup.Active, role)


def build_style_sheet(scale: float) -> str:
    """Return the Qt style sheet for the current palette, with lengths multiplied by `scale`."""

    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    window = get_colour(ColourRole.Window).name()
    card = get_colour(ColourRole.AlternateBase).name()
    control = get_colour(ColourRole.Button).name()
    hover = get_colour(ColourRole.Midlight).name()
    text = get_colour(ColourRole.Text).name()
    muted_text = get_colour(ColourRole.PlaceholderText).name()
    accent = get_colour(ColourRole.Highlight).name()
    accent_text = get_colour(ColourRole.HighlightedText).name()
    warning = get_colour(ColourRole.BrightText).name()
    return f"""
    QWidget {{ font-size: {px(14)}; color: {text}; }}
    QWidget:disabled {{ color: {muted_text}; }}
    QMainWindow, QDialog, QMenuBar {{ background: {window}; }}
    [style_class="card"] {{ background: {card}; border-radius: {px(12)}; }}
    [style_class="notice"] {{
        background: {card}; border: {px(1)} solid {accent}; border-radius: {px(10)};
    }}
    [style_class="alert"] {{
        background: {card}; border: 2px solid {warning}; border-radius: {px(12)};
    }}
    [style_class="title"] {{ font-size: {px(20)}; font-weight: 600; }}
    [style_class="figure"] {{ font-size: {px(38)}; font-weight: 600; color: {accent}; }}
    [style_class="prompt"] {{ font-size: {px(110)}; font-weight: 600; color: {accent}; }}
    [style_class="heading"] {{ font-size: {px(15)}; font-weight: 600; }}
    [style_class="quiet"] {{ color: {muted_text}; }}
    [style_class="small"] {{ font-size: {px(12)}; color: {muted_text}; }}
    QPushButton, QComboBox, QAbstractSpinBox, QLineEdit {{
        background: {control}; border: {px(2)} solid {control}; border-radius: {px(8)};
        padding: {px(6)} {px(12)}; outline: none;
    }}
    QComboBox, QAbstractSpinBox {{ padding: {px(6)} {px(6)}; }}
    QPushButton:hover, QComboBox:hover {{ background: {hover}; border-color: {hover}; }}
    QPushButton:checked, QPushButton[style_class="primary"]:enabled {{
        background: {accent}; border-color: {accent}; color: {accent_text};
    }}
    QPushButton:focus, QPushButton[style_class="primary"]:focus, QComboBox:focus,
    QAbstractSpinBox:focus, QLineEdit:focus {{ border-color: {text}; }}
    QPushButton[style_class="flat"] {{
        background: transparent; border-color: transparent; color: {accent};
        padding: {px(4)} {px(8)};
    }}
    QPushButton[style_class="flat"]:disabled {{ color: {hover}; }}
    QPushButton[style_class="flat"]:hover {{ background: {control}; }}
    QPushButton[style_class="flat"]:checked {{ background: {accent}; color: {accent_text}; }}
    QPushButton[style_class="flat"]:focus {{ border-color: {text}; }}
    QPushButton[style_class="tab"] {{
        background: transparent; border-color: transparent; border-radius: 0;
        color: {muted_text}; font-size: {px(15)}; font-weight: 600;
    }}
    QPushButton[style_class="tab"]:hover {{ color: {text}; }}
    QPushButton[style_class="tab"]:focus {{ background: {control}; }}
    QPushButton[style_class="tab"]:checked {{ color: {text}; border-bottom-color: {accent}; }}
    QPushButton::menu-indicator, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{
        width: 0;
    }}
    QComboBox {{ combobox-popup: 0; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QCheckBox {{ spacing: {px(6)}; }}
    QCheckBox::indicator {{ width: {px(14)}; height: {px(14)}; }}
    QCheckBox::indicator:unchecked {{
        width: {px(12)}; height: {px(12)}; border: {px(1)} solid {muted_text};
    }}
    QComboBox::drop-down {{ border: none; width: {px(20)}; }}
    QComboBox::down-arrow {{
        image: url("{(RESOURCE_DIRECTORY / "arrow.svg").as_posix()}");
        width: {px(10)}; height: {px(10)};
    }}
    QMenu, QComboBox QAbstractItemView, QToolTip {{
        background: {card}; color: {text}; border: {px(1)} solid {hover}; padding: {px(4)};
    }}
    QComboBox QAbstractItemView::item {{ padding: {px(4)} {px(6)}; }}
    QMenu::item {{ padding: {px(4)} {px(16)}; }}
    QMenu::separator {{ background: {hover}; height: 1px; margin: {px(4)}; }}
    QMenu::item:selected, QMenuBar::item:selected {{ background: {hover}; }}
    QMenuBar::item {{ padding: {px(4)} {px(10)}; background: none; }}
    QTableView, QHeaderView, QHeaderView::section, QTableCornerButton::section {{
        background: {card}; border: none; outline: none;
    }}
    ConfusionMatrixView QHeaderView::section {{ padding: 0 {px(4)}; }}
    ConfusionMatrixView {{ border: 1px solid {card}; }}
    ConfusionMatrixView:focus {{ border-color: {muted_text}; }}
    AnswerArea, AnswerArea > QWidget, AnswerArea AnswerLabel {{ background: {card}; }}
    ManualWindow QTextBrowser {{ background: {card}; border: none; border-radius: {px(12)}; }}
    ManualWindow QListWidget {{ background: {window}; border: none; outline: none; }}
    ManualWindow QListWidget::item {{ padding: {px(6)}; border-radius: {px(8)}; }}
    ManualWindow QListWidget::item:selected {{ background: {accent}; color: {accent_text}; }}
    Gallery {{ selection-background-color: {card}; }}
    [style_class="section"] {{
        font-size: {px(15)}; font-weight: 600; padding-top: {px(6)}; qproperty-indent: 0;
    }}
    QScrollBar:vertical {{ background: {card}; width: {px(12)}; }}
    QScrollBar::handle:vertical {{
        background: {hover}; border-radius: {px(4)}; min-height: {px(36)}; margin: 0 0 0 {px(3)};
    }}
    QScrollBar::handle:vertical:disabled {{ background: none; }}
    QScrollBar:horizontal {{ background: {window}; height: {px(6)}; }}
    QScrollBar::handle:horizontal {{ background: {hover}; border-radius: {px(3)}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    QSlider {{ min-height: {px(20)}; }}
    QSlider::groove:horizontal {{ background: {hover}; height: {px(4)}; border-radius: {px(2)}; }}
    QSlider::handle:horizontal {{
        background: {accent}; width: {px(14)}; margin: -{px(7)} 0;
        border: {px(2)} solid {accent}; border-radius: {px(8)};
    }}
    QSlider::handle:horizontal:focus {{ border-color: {text}; }}
    RunList {{ background: {window}; border: none; outline: none; font-size: {px(12)}; }}
    RunList::item {{
        background: {card}; border: {px(2)} solid {card}; border-radius: {px(8)};
        padding: 0 {px(6)};
    }}
    RunList::item:selected {{ border-color: {accent}; color: {text}; }}
    RunList::item:focus {{ border-color: {text}; }}
    QProgressBar {{ background: {control}; border-radius: {px(3)}; max-height: {px(6)}; }}
    QProgressBar::chunk {{ background: {accent}; border-radius: {px(3)}; }}
    """
