"""Pictures in use: who may see one, and adding, cropping and decoding them."""
