"""Before the first turn: sides, armies, the field and deployment."""
