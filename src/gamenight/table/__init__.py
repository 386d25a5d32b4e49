"""Private: the one path a command takes, and what each seat is sent."""
