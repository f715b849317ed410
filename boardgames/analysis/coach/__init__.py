"""The coach: advice on a move, and a review of a finished game."""

from boardgames.analysis.coach.advice import advise, what_if

__all__ = ["advise", "what_if"]
