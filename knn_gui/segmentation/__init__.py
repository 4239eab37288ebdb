"""Recognition-based segmentation of strokes into lines and tokens.

`line_detection` groups components into lines. `lattice` over-segments each line into candidate
marks, a `Classifier` scores them, and `lattice_decoding` finds the shortest path through them.
`segmenter` runs these stages. Each stage reads its module's `PARAMETERS` at call time.
"""
