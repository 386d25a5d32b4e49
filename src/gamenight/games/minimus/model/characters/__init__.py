"""Characters and NPCs: their sheets, bennies, abilities and secrets."""
