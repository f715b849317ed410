"""How Rialto is drawn."""

from boardgames.draw.art import Art
from boardgames.rialto.draw.legends import draw_cards
from boardgames.rialto.draw.table import draw_table
from boardgames.rialto.draw.zones import CLOSE_UPS

ART = Art(draw_table, draw_cards, CLOSE_UPS)
