"""The coach at work: hints, the odds that a page shows, and reviews."""
