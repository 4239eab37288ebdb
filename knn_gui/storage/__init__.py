"""The user's collections in SQLite, with schema migrations and the undo journal."""
