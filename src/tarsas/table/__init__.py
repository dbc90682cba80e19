"""A table's state and its rules, as pure functions: seats, secrets, votes and undo."""
