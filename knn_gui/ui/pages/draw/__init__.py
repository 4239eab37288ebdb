"""The Draw page: enter a drawing or a picture, inspect its result and save it as an example."""
