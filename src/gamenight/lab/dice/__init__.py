"""The odds page's tools."""
