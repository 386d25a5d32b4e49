"""The GM's desk: the auction, the outline and the scene cards."""
