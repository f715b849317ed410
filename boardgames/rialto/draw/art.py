"""How Rialto is drawn."""

from boardgames.draw.art import Art
from boardgames.rialto.draw.closeups import draw_cards
from boardgames.rialto.draw.table import draw_table

ART = Art(draw_table, draw_cards)
