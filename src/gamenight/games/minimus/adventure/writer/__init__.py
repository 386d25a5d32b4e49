"""Writes all that is prepared as Markdown, which the reader reads back the same."""
