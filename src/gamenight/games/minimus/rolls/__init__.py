"""Skill resolution and combat: from setting up a roll to the wound that it leaves."""
