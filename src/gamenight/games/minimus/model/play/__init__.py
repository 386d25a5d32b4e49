"""Plots, play sessions and scenes."""
