"""The CPU search: a brute-force scan, and pruning by a lower bound from feature group sums."""
