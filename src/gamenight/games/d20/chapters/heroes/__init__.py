"""Making heroes, who plays them, and what their classes can do."""
