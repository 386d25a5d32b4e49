"""A self-hosted table that referees three short tabletop games in the browser.

The public Python interface is `gamenight.dice` and `gamenight.bots`. Every other module is
private and may change in any release.
"""

__version__ = "1.0.0"
__all__ = ["__version__"]
