"""Treasure and magic items: our house rules."""
