"""What people say, show and write down. None of it is a move, so undo passes over it."""
