"""Learning a game from its lessons."""
