"""What is saved of a table, the draft of its next revision, and its way in and out of files."""
