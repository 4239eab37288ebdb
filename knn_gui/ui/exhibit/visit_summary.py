"""The location of visits.csv, and its columns and totals as translated text."""

from knn_gui.system import paths
from knn_gui.ui.exhibit.activities import ACTIVITIES
from knn_gui.ui.exhibit.visit_log import DRAWINGS_COLUMN, VISITS_COLUMN, VisitLog
from knn_gui.ui.formatting import format_number, translate_message
from knn_gui.ui.translation import tr


def open_visit_log() -> VisitLog:
    return VisitLog(paths.get_log_path().with_name("visits.csv"), list(ACTIVITIES))


def get_column_names() -> dict[str, str]:
    """Return the translated name of each column of visits.csv."""
    names = {VISITS_COLUMN: tr("Visits"), DRAWINGS_COLUMN: tr("Drawings")}
    return names | {key: activity.get_button_text() for key, activity in ACTIVITIES.items()}


def format_visit_summary(visit_log: VisitLog) -> str:
    """Return today's counts, the path of visits.csv and any warnings, translated."""
    today_counts = visit_log.get_today_counts()
    counts = " · ".join(
        f"{name} ({format_number(today_counts[key])})" for key, name in get_column_names().items()
    )
    summary = tr("Today: {counts}\nBy the hour: {path}").format(counts=counts, path=visit_log.path)
    return "\n".join([summary, *map(translate_message, visit_log.get_warnings())])
