"""Acts, scenes, and what their cards plan."""
