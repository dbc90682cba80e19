"""Listening, and what every request must pass."""
