"""The battlefield: its terrain, and measuring, seeing and finding a way on it."""
