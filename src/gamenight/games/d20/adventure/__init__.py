"""The adventures that we ship."""
