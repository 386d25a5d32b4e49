"""A turn: initiative, Mostly Moving and Mostly Attacking."""
