"""How Rights is drawn."""

from boardgames.draw.art import Art
from boardgames.rights.draw.legends import draw_cards
from boardgames.rights.draw.table import draw_table
from boardgames.rights.draw.zones import CLOSE_UPS

ART = Art(draw_table, draw_cards, CLOSE_UPS)
