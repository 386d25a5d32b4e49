"""Armies: their files, and those that ship with the game."""
