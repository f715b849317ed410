"""Widgets for notebooks. Each is a picture without a kernel; `.game` is what it shows now."""

from boardgames.widgets.scoring import scorer

__all__ = [
    "scorer",
]
