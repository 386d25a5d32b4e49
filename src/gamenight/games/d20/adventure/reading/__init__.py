"""Gives an outline of Markdown its meaning as a campaign."""
