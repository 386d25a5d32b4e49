"""Characters and NPCs: making them, what is on their sheets, and how they grow and die."""
