"""Exact odds. Chances are whole numbers over a shared total until the very end."""
