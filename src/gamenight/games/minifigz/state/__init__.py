"""What is saved of a battle, and its bounds."""
