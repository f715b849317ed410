"""Stepping through a game, branching it, and comparing two lines."""
