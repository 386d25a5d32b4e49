"""The relationship map: its two layers, its changes, and where people stand."""
