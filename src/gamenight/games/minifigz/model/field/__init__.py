"""The battlefield: its terrain, and measuring and finding a way on it."""
