"""Moves: where they go, retreats and ramming."""
