"""What several chapters share: queries, arithmetic, and the steps of a move or an attack."""
