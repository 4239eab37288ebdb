"""The built-in collections, and the file formats of labelled sets."""
