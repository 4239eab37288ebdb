"""The exhibit's activities, one module each."""

from knn_gui.ui.exhibit.activities import duel, explainer, fool, teach, twins
from knn_gui.ui.exhibit.activities.activity import Activity

ACTIVITIES: dict[str, type[Activity]] = {
    "how": explainer.ExplainerActivity,
    "twins": twins.TwinsActivity,
    "fool": fool.FoolActivity,
    "duel": duel.DuelActivity,
    "teach": teach.TeachActivity,
}
"""Keyed by the names used in event.toml and visits.csv, which also name their pictures."""
