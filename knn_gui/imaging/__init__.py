"""Pictures to strokes: decoding, background, ruling removal, binarization and skeleton."""
