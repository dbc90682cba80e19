"""Tables and their moves in SQL."""
