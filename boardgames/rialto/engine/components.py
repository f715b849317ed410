"""What comes in the box."""

from msgspec import Struct

from boardgames.core.language import Role
from boardgames.core.paths import read_data
from boardgames.rialto.engine.parameters import PRINTED

_DATA = read_data("rialto", "components.toml")
_COUNTS: dict[str, int] = _DATA["counts"]

Cards = tuple[str, ...]
Tile = tuple[int, int]
"""A bridge's ends, lower first."""
Link = tuple[str, str]
Payout = tuple[int, ...] | None
"""Each place's percentage of a district's worth. None is as printed: each half of the last."""

STAGES = ("doge", "gold", "building", "bridge", "gondola", "councilman")
"""The six stages of bidding, each named after its kind of card."""
LETTERS = dict(zip(STAGES, "ABCDEF", strict=True))
JOKER = "joker"
KINDS = (*STAGES, JOKER)
CARDS_PER_KIND = _COUNTS["cards-per-kind"]
CARDS = tuple(kind for kind in KINDS for _ in range(CARDS_PER_KIND))
GREEN_DRAW = _COUNTS["green-draw"]
NEUTRAL_HAND = _COUNTS["neutral-hand"]

COLOURS = ("green", "yellow", "blue")
TOP_VALUE = 4
VALUE = {f"{colour}{n}": n for colour in COLOURS for n in range(1, TOP_VALUE + 1)}
BUILDINGS = tuple(VALUE)
COLOUR = {building: building[:-1] for building in BUILDINGS}
COPIES = _COUNTS["building-copies"]
ROOM = _COUNTS["building-room"]

DISTRICTS = ("cannaregio", "castello", "san-marco", "santa-croce", "san-polo", "dorsoduro")
ROUNDS = len(DISTRICTS)
SIDES = ("blue", "orange")
COUNCILMEN = _COUNTS["councilmen"]
BRIDGES = _COUNTS["bridges"]
BRIDGE_ENDS = range(3, 7)
GONDOLAS = _COUNTS["gondolas"]
GONDOLA: Tile = (1, 1)

STARTING_POINTS: int = _DATA["start"]["points"]
STARTING_RESERVE: int = _DATA["start"]["reserve"]
STARTING_GOLD: dict[int, list[int]] = {int(n): gold for n, gold in _DATA["start"]["gold"].items()}

NEUTRAL = Role("Neutral")


class Box(Struct, frozen=True, cache_hash=True):
    """The house rules and stand-in components of one game."""

    neutral: bool
    blue3: str
    bridge_tiles: tuple[Tile, ...]
    links: tuple[Link, ...]
    """All 12, each once, in the order of `DISTRICTS`."""
    sides: tuple[tuple[str, ...], ...]
    """The districts of each of `SIDES`."""
    # New fields go last: pickles hold them by position.
    row: int = PRINTED["row"]
    hidden_draw: int = PRINTED["hidden_draw"]
    hand_limit: int = PRINTED["hand_limit"]
    side_bonus: int = PRINTED["side_bonus"]
    pass_penalty: int = PRINTED["pass_penalty"]
    payout: Payout = None

    def side(self, name: str) -> tuple[str, ...]:
        return self.sides[SIDES.index(name)]
