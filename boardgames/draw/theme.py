"""One look for all pictures. They bring their own ground, so they read on light and dark pages."""

from typing import NamedTuple

FONT = "Helvetica, Arial, 'Liberation Sans', 'Noto Sans CJK TC', 'Microsoft JhengHei', sans-serif"

TEXT = 16
"""The least size of a label. A unit is at least 1 px on a projector, and 0.75 px on a phone."""
NARROW = 450
"""So many units fit across a phone."""

PAPER = "#fbf7ee"
WHITE = "#ffffff"
INK = "#23272e"
MUTED = "#585e69"
LINE = "#cfc6b2"
GOLD = "#f2c14e"
GOLD_EDGE = "#8a6410"
GLOW = "#ffe8a3"
OPEN = "#1d5fa8"
"""The accent: for controls, and for a chart's marks that stand for no player."""
CLICKABLE = "#ffc21a"
"""Glows round what can be clicked."""
CHANGED = "#fffdf6"
"""Lights what the last step changed."""

# By seat, and used for nothing else. Each has a contrast of 4.5:1 or more with white and the paper.
SEATS = ("#c4302b", "#6a3dc2", "#00737f", "#b0247c", "#80501a")
NEUTRAL = "#626873"


class Ground(NamedTuple):
    """What the pieces lie on. A panel's style sheet gives each `name` its finish."""

    name: str
    fill: str
    rim: str
    ink: str


SHEET = Ground("sheet", PAPER, LINE, INK)
