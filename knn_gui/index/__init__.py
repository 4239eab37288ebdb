"""Exact L1 nearest-neighbour search of uint8 vectors, on a CPU or a GPU."""
