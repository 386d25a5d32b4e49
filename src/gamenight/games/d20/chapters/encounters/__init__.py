"""What the GM puts in the party's way."""
