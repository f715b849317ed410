"""How Rights is drawn."""

from boardgames.draw.art import Art, CloseUps
from boardgames.rights.draw import legends, pieces, table, zones

ART = Art(
    table.draw_table,
    legends.draw_cards,
    CloseUps(
        zones.zones,
        zones.scene,
        table.draw_close_up,
        zones.spot_of,
        zones.NAMED,
        guesses={"rights.settle.owned": "owners", "rights.settle.paid": "fee"},
    ),
    legends.draw_cover,
    pieces.icon,
    legends.mentions,
)
