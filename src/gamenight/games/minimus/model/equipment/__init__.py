"""Weapons, armor and other items."""
