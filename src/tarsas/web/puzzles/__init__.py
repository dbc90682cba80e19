"""One decision to find: a game's puzzles, and a review's costly decisions tried again."""
