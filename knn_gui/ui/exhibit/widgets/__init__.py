"""Widgets that several of the exhibit's screens share."""
