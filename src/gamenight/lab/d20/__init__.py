"""Fights of the d20 game, played without a table."""
