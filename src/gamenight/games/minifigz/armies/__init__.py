"""Armies: the kit notation, prices, army files and the armies that ship with the game."""
