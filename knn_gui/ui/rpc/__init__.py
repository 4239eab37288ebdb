"""Remote calls to the worker process, and its supervision."""
