"""What any game is: moves, events, views, records and editions."""
