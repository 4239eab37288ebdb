"""Value types that depend only on NumPy: strokes, inputs, examples, options and results."""
