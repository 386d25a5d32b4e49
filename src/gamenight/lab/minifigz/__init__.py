"""Minifigz away from a table: the army builder, odds, and simulated battles."""
