"""Puts the outline of a Markdown adventure on a table."""
