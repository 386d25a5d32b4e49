"""The combat round, and every roll in it."""
