"""What each command does to a draft."""
