"""The API, a file to a subject."""
