"""The Accuracy page: configure an evaluation, run it and inspect its results."""
