"""Computer players. They send the same commands as people, and see no future roll."""
