"""Queries, arithmetic, and the steps that several chapters share."""
