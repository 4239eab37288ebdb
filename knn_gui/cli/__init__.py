"""Argument parsing and output. Only the chosen command's module is imported, for a fast start."""
