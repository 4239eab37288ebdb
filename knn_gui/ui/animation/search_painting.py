"""Paint the parts of a search that the explainer and the audience screen share."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from knn_gui.core.digit import Match
from knn_gui.ui import theme
from knn_gui.ui.animation.painting import colourize_image, make_text_rect, paint_border, paint_text
from knn_gui.ui.animation.search_replay import SearchReplay
from knn_gui.ui.formatting import format_number, get_badge_kind
from knn_gui.ui.translation import tr
from knn_gui.ui.widgets.image_painting import paint_badge

_TILE_PITCH = 1.08
"""In tile widths."""


def paint_match(painter: QPainter, rect: QRectF, match: Match, replay: SearchReplay) -> None:
    painter.drawImage(rect, colourize_image(match.image, replay.get_colour(match.label)))


def paint_stream(
    painter: QPainter, bounds: QRectF, cursor_rect: QRectF, replay: SearchReplay, position: float
) -> None:
    """Paint the scan's examples within `bounds`, with step `position` at `cursor_rect`."""
    pitch = _TILE_PITCH * cursor_rect.width()
    reach = math.ceil(bounds.width() / 2 / pitch) + 1
    painter.save()
    painter.setClipRect(bounds)
    for index in range(max(int(position) - reach, 0), int(position) + reach + 1):
        if index < len(replay.scan_steps):
            step = replay.scan_steps[index]
            if not (step.is_new_best and index <= position):
                painter.setOpacity(1 if index > position - 0.5 else 0.4)
                rect = cursor_rect.translated((index - position) * pitch, 0)
                paint_match(painter, rect, step.match, replay)
    painter.restore()


def paint_scan_progress(painter: QPainter, bar: QRectF, replay: SearchReplay, count: int) -> None:
    """Paint `bar` filled to `count`, which is written in the four bar heights below it."""
    text, height = tr("{} compared").format(format_number(count)), bar.height()
    text_rect = make_text_rect(bar, 1.3 * height, 3.7 * height)
    paint_text(painter, text_rect, text, 2.7 * height, theme.MARKER_COLOUR)
    painter.fillRect(bar, theme.OVERLAP_COLOUR.darker(400))
    filled_width = bar.width() * count / replay.reference_count
    painter.fillRect(QRectF(bar.x(), bar.y(), filled_width, height), theme.MARKER_COLOUR)


def paint_ranked_match(
    painter: QPainter, rect: QRectF, match: Match, replay: SearchReplay, font_size: float
) -> None:
    """Paint `match` with its badge, and its rank below. The digit's best match is outlined."""
    colour = replay.get_colour(match.label)
    paint_match(painter, rect, match, replay)
    is_best = match.key == replay.digit.best.key
    paint_border(painter, rect, colour if is_best else theme.OVERLAP_COLOUR.darker(300))
    if badge_kind := get_badge_kind(match):
        side = rect.width() / 7
        badge_rect = QRectF(rect.right() - 1.3 * side, rect.top() + 0.3 * side, side, side)
        paint_badge(painter, badge_rect, badge_kind)
    caption = tr("Rank {}").format(format_number(match.rank or 0))
    caption_rect = make_text_rect(rect, rect.height() + 0.15 * font_size, 1.4 * font_size)
    paint_text(painter, caption_rect, caption, font_size, theme.MARKER_COLOUR)
