"""Kits: the gadget table, the notation, prices, and what follows from a kit."""
