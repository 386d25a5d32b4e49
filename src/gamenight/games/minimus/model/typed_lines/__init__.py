"""Reading NPCs and equipment as people type them."""
