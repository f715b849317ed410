"""One look for all pictures. They bring their own paper, so they read on light and dark pages."""

FONT = "Helvetica, Arial, 'Liberation Sans', 'Noto Sans CJK TC', 'Microsoft JhengHei', sans-serif"

TABLE_WIDTH, TABLE_HEIGHT = 1000, 560
SMALL = 16
"""The least size of a label on the whole table, which just fills a 1024 px projector."""

PAPER = "#fbf7ee"
WHITE = "#ffffff"
INK = "#23272e"
MUTED = "#585e69"
LINE = "#cfc6b2"
GOLD = "#f2c14e"
GOLD_EDGE = "#8a6410"

CHANGED = "#d9480f"
"""Rings what the last step changed."""
GLOW = "#ffe8a3"
OPEN = "#0b62d6"
"""Rings what can be clicked."""

# By seat. Each has a contrast of 4.5:1 or more with white text and with the paper.
# None is green, yellow or blue, which are kinds of building.
SEATS = ("#b3361f", "#5b3f9e", "#34505c", "#a8276f", "#7d5416")
NEUTRAL = "#5c6370"
