"""How Rialto is drawn."""

from boardgames.draw.art import Art, CloseUps
from boardgames.rialto.draw import legends, shapes, table, zones

_GUESSES = {
    **{f"rialto.bonus.{key}": "who" for key in ("won", "tie")},
    **{f"rialto.districts.{key}": "points" for key in ("first", "next", "share")},
}

ART = Art(
    table.draw_table,
    legends.draw_cards,
    CloseUps(zones.zones, zones.scene, table.draw_close_up, zones.spot_of, zones.NAMED, _GUESSES),
    legends.draw_cover,
    shapes.icon,
    legends.mentions,
)
