"""The relationship map: its two layers, its layout, and its exports."""
