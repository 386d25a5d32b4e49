"""Task sequencing: the round and the silent trade."""
