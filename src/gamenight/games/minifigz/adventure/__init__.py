"""The battles that ship with the game."""
