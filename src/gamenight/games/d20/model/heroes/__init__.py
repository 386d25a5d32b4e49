"""The party, its scores and sheets, and its wounds."""
