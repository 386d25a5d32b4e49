"""The game master's desk: theme, relationship map, plot and scene cards."""
