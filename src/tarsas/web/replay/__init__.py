"""Looking back at a game: its replay, its review, and a record that is sent in."""
