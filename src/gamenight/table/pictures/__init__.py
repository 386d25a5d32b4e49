"""A table's pictures: who may see one, the space that they take, and their decoding."""
