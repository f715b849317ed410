"""Bots, search, simulation and exact answers: games in, numbers out."""
