"""The service that owns the example store and the index cache, for every interface."""
