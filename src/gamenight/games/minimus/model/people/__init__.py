"""One person, on the map and in a scene."""
