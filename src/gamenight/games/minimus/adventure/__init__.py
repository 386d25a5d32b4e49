"""The story that we ship."""
