"""Which parts of the Rights table each step is about."""

from collections.abc import Hashable, Iterator
from enum import Enum, auto

from boardgames.core.moves import Move
from boardgames.core.table import Step
from boardgames.draw.art import Zone
from boardgames.rights.engine.state import PATTERNS, State


class Area(Enum):
    SEAT = auto()
    """One player's place, by seat."""
    SEATS = auto()
    HAND = auto()
    COINS = auto()
    TABLE = auto()
    """All the face-up cards."""
    PATTERN = auto()
    """The face-up cards of one pattern, or else of those that other zones name."""
    COUNT = auto()
    """How near the face-up cards are to ending the game."""
    AWARD = auto()
    OFFER = auto()
    DECK = auto()


SEAT, SEATS, HAND, COINS, TABLE, PATTERN, COUNT, AWARD, OFFER, DECK = map(Zone, Area)
EVERYTHING = frozenset((SEATS, HAND, COINS, TABLE, COUNT, OFFER, DECK))

NAMED = {
    **{zone.area.name.lower(): zone for zone in (SEATS, HAND, COINS, OFFER, TABLE, COUNT, DECK)},
    **{f"pattern {pattern}": Zone(Area.PATTERN, pattern) for pattern in PATTERNS},
}

# By rule.
_ABOUT: dict[str, tuple[Zone, ...]] = {
    "setup": (SEATS, HAND, COINS, DECK),
    "draw": (HAND, DECK),
    "keep": (HAND, TABLE),
    "offer": (HAND, OFFER),
    **dict.fromkeys(("pay", "laps"), (OFFER, COINS)),
    **dict.fromkeys(("take", "forced-take"), (OFFER, COINS, TABLE)),
    "end": (SEATS, TABLE, COUNT),
    "reveal": (SEATS, HAND, PATTERN),
    **dict.fromkeys(
        ("settle", "tie", "nobody-pays", "pay-each", "shortfall", "debt"),
        (SEATS, PATTERN, COINS, AWARD),
    ),
    "winner": (SEATS, COINS, AWARD),
    "high-cards": (SEATS, COINS, TABLE, AWARD),
}


def zones(step: Step) -> Iterator[Zone]:
    state, facts = step.table.state, step.event.facts
    yield from _ABOUT[step.rule.removeprefix("rights.")]
    yield from (Zone(Area.SEAT, state.players.index(facts[k])) for k in ("who", "to") if k in facts)
    if state.mover is not None and max(map(len, state.tables)) + 2 >= state.cards_to_end:
        yield COUNT
    if "pattern" in facts and step.rule != "rights.high-cards":
        yield Zone(Area.PATTERN, facts["pattern"])


def scene(state: State) -> Hashable:
    return state.mover is None, state.pattern, state.settled


def spot_of(state: State, move: Move) -> str | None:
    if not move.args:
        return "offer" if move == "take" else f"coins {state.mover}"
    held = [] if state.mover is None else list(map(str, state.hands[state.mover]))
    return f"hand {state.mover} {held.index(move.args[0])}" if move.args[0] in held else None
