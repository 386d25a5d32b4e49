"""Task sequencing: the deck, the round and the silent trade."""
