"""Monsters as typed lines, such as `3 giant eels level 2, poison`."""
