"""Adventures apart from any table: the shelf, checking one, and its zip."""
