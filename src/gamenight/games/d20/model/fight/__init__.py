"""Whose turn it is, and the arithmetic of attacks in both directions."""
