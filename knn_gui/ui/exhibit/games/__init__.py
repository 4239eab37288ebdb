"""The games' state and rules. They create no widget, so several views can show one game."""
