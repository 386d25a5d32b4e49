"""Play with real bricks, where the rules know no positions."""
