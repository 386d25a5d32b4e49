"""The order of play, what a figure may do besides attack, and the end of the battle."""
