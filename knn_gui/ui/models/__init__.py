"""The state that pages and the exhibit display. Models contain no widgets."""
