"""The Qt user interface. No other package imports Qt, and this one never loads TensorFlow."""
