"""Handing parts of the game to the computer, and playing at a table where it is the GM."""
