"""Kinds of monster, their numbers, and those in the scene."""
