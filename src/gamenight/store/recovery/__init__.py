"""Keeping a database from being lost, and bringing it back when it is."""
