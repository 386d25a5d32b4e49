"""The English that notes are written in: names, links and plain values."""
