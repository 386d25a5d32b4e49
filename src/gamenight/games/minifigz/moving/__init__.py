"""The movement phase: marches, retreats, ramming and mounts."""
