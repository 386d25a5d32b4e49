"""What a seat sees of the GM's desk."""
