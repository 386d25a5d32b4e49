"""Figures: what they are and carry, who commands them, and how they fall."""
