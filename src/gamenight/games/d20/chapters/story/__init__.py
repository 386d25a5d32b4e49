"""Playing a prepared campaign, scene by scene."""
