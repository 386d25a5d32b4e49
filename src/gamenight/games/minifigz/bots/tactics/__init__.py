"""The tactician, and how it judges a battle."""
