"""Attacks: sight, choosing weapons, the exact odds, and the rolls."""
