"""The d20 game: a fantasy campaign in which players roll every d20."""
