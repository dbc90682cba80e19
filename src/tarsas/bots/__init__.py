"""Bots at work: choosing a move, and playing one another."""
