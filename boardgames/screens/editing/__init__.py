"""Editing a position and its question."""
