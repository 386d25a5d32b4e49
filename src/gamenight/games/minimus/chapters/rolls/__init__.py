"""Skill resolution and combat."""
