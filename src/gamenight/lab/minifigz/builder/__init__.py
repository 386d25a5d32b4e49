"""The army builder: its box of parts, its prices and its files."""
