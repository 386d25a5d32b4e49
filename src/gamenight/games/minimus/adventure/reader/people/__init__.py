"""Characters, people, and what is between them."""
