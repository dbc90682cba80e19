"""The home page, and its offer of a desktop shortcut."""
