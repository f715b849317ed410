"""Widgets for notebooks. Each is a picture without a kernel; `.game` is what it shows now."""

from boardgames.widgets.comparing import compare
from boardgames.widgets.editing import editor
from boardgames.widgets.guiding import guided
from boardgames.widgets.looking_up import lookup, rulings
from boardgames.widgets.picking import picker
from boardgames.widgets.playing import table
from boardgames.widgets.quizzing import quiz
from boardgames.widgets.rialto.bidding import auction
from boardgames.widgets.scoring import scorer
from boardgames.widgets.stepping import stepper

__all__ = [
    "auction",
    "compare",
    "editor",
    "guided",
    "lookup",
    "picker",
    "quiz",
    "rulings",
    "scorer",
    "stepper",
    "table",
]
