"""The game master's desk: theme, relationship map, plot, scene cards and the story check."""
