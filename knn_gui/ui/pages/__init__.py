"""The main window's pages, which are views of a `Session`."""
