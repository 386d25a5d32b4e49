"""Private: questions answered without a table, such as odds, balance and difficulty."""
