"""Exercises dealt from a seed. The engine finds each answer, and its events are the working."""
