"""The relationship map on screen, and as documents."""
