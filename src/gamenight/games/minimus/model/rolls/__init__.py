"""From setting up a roll to the wound that it leaves."""
