"""Minimus, the storytelling game by Ken Burnside."""
