"""The GPU search: a brute-force scan, and pruning by a lower bound from an int8 matrix product."""
