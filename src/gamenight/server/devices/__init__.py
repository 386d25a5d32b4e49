"""The copy of a browser's seats and collections that its cookie restores."""
