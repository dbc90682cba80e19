"""Fitting the bots' weights and networks. Run each `tune_` module from the checkout, with `python -m`."""
