"""The order of play, and the end of the battle."""
