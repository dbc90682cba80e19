"""Fitting the bots' weights and networks. Run each `tune_` module from the checkout, with `python -m`."""

# Three games in four are of the default edition.
EDITIONS = ("classic",) * 6 + ("house", "reference")
