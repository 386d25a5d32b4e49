"""The d20 game, one file for each chapter of its rules."""
