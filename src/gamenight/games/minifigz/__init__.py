"""Minifigz: a wargame for toy figures."""
