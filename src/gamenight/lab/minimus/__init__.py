"""The odds of Minimus, without a table."""
