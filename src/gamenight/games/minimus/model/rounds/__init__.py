"""The deck, the order of action and the card trade."""
