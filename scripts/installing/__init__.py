"""What `play.py` and `check.py` install, with the standard library alone."""
