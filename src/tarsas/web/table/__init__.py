"""Playing or watching at a table: its page, the people at it, and what they may ask."""
