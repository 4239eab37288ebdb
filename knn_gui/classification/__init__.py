"""Classifies 28×28 images by their nearest references: reference sets, voting and rejection."""
