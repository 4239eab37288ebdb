"""Reusable widgets that display values and emit user intent, with no access to the models."""
