"""What a game offers away from the table: its rules, its printed kit and its own pages."""
