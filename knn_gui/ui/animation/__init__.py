"""The animation of a nearest-neighbour search, one module per scene."""
