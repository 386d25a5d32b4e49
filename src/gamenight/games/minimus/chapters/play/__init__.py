"""A play session: its scenes, details, bennies and special abilities."""
