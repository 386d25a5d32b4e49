"""Figures: what they are and carry, and how they fall."""
