"""Reaching the database, and knowing whether it is well."""
