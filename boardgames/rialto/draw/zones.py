"""Which parts of the Rialto table each step is about."""

from collections.abc import Hashable, Iterator
from enum import Enum, auto
from itertools import permutations

from boardgames.core.moves import Move
from boardgames.core.table import Step
from boardgames.draw.art import Zone
from boardgames.rialto.engine.components import COLOURS, DISTRICTS
from boardgames.rialto.engine.state import State


class Area(Enum):
    SEATS = auto()
    HAND = auto()
    BID = auto()
    BUILDINGS = auto()
    POINTS = auto()
    GOLD = auto()
    RESERVE = auto()
    SUPPLY = auto()
    TRACK = auto()
    ROWS = auto()
    DECK = auto()
    STOCK = auto()
    """All of it, unless a question limits it to some colours."""
    # Each of the rest has a detail.
    SEAT = auto()
    DISTRICT = auto()
    LINK = auto()
    SPACE = auto()
    """A space that the track must have room for, if it is shown."""
    CARDS = auto()
    """A number of cards that the hands must have room for, if they are shown."""


_PLAIN = {area.name.lower(): Zone(area) for area in Area if area.value < Area.SEAT.value}
SEATS, HAND, BID, BUILDINGS, POINTS, GOLD, RESERVE, SUPPLY, TRACK, ROWS, DECK, STOCK = (
    _PLAIN.values()
)

NAMED = {
    **_PLAIN,
    **{f"stock {colour}": Zone(Area.STOCK, colour) for colour in COLOURS},
    **{f"district {name}": Zone(Area.DISTRICT, name) for name in DISTRICTS},
    **{
        f"link {a} {b}": Zone(Area.LINK, (min(a, b), max(a, b)))
        for a, b in permutations(DISTRICTS, 2)
    },
}

_BIDS = ("lead", "bid", "strength", "joker-pair", "yellows", "neutral-bid")

# By event key, or else by rule. A district, link or side that an event names is added to these.
_ABOUT: dict[str, tuple[Zone, ...]] = {
    "setup": (SEATS, POINTS, GOLD, RESERVE, TRACK),
    "first-building": (BUILDINGS, STOCK),
    "round.began": (),
    **dict.fromkeys(("round", "leftover"), (ROWS,)),
    **dict.fromkeys(("reshuffle", "no-cards"), (DECK,)),
    "row.took": (HAND, ROWS),
    **dict.fromkeys(("row", "hand-limit", "neutral-cards"), (HAND, DECK)),
    **dict.fromkeys(("greens", "green2"), (HAND, GOLD, BUILDINGS)),
    **{f"green{n}.took": (HAND, GOLD, BUILDINGS, ROWS) for n in (1, 3, 4)},
    **{f"green{n}": (HAND, GOLD, BUILDINGS, DECK) for n in (1, 3, 4)},
    **dict.fromkeys(_BIDS, (HAND, BID)),
    **{f"yellow{n}": (HAND, BID, GOLD, BUILDINGS) for n in (1, 2, 3, 4)},
    "bonus.tie": (SEATS, BID, TRACK),
    "bonus": (SEATS, BID),
    **dict.fromkeys(("doge", "doge-order"), (BID, TRACK)),
    "gold": (BID, GOLD),
    **dict.fromkeys(("building.allowed", "building.allowed-bonus", "building.done"), (BID,)),
    "building": (BUILDINGS, STOCK),
    "hand-back": (BUILDINGS, STOCK, POINTS),
    **dict.fromkeys(("bridge.placed", "gondola.placed", "neutral-target"), ()),
    "bridge": (BID, POINTS),
    "gondola.lacked": (BID, SUPPLY, POINTS),
    "gondola": (BID, RESERVE, SUPPLY),
    "empty-supply": (RESERVE, SUPPLY, POINTS),
    "councilman": (BID, RESERVE),
    **dict.fromkeys(("neutral-acts", "one-tile"), (BID,)),
    **dict.fromkeys(("side-bonus", "neutral-rank", "districts"), (POINTS,)),
    "districts.tie": (POINTS, TRACK),
    "blues": (SEATS, GOLD, BUILDINGS),
    "using": (GOLD, BUILDINGS),
    "lead.winner": (BID,),
    "blue1": (GOLD, BUILDINGS, STOCK),
    "blue2": (GOLD, BUILDINGS, POINTS, RESERVE),
    **dict.fromkeys(("blue3", "blue3-zero", "blue3-rank"), (GOLD, BUILDINGS, TRACK)),
    "blue4": (GOLD, BUILDINGS, POINTS),
    "leftovers.buildings": (POINTS, BUILDINGS),
    "leftovers.began": (SEATS, POINTS),
    "leftovers": (POINTS, GOLD, RESERVE),
    "winner.tie": (SEATS, POINTS, TRACK),
    "winner": (SEATS, POINTS),
}


def zones(step: Step) -> Iterator[Zone]:
    state, facts = step.table.state, step.event.facts
    key = step.event.key.removeprefix("rialto.")
    yield from _ABOUT[key if key in _ABOUT else key.partition(".")[0]]
    yield from (Zone(Area.SPACE, board.doge) for board in state.boards)
    yield Zone(Area.CARDS, max(len(board.hand) for board in state.boards))
    if _is_tied(state):
        yield TRACK
    if "who" in facts:
        yield Zone(Area.SEAT, state.players.index(facts["who"]))
    if "first" in facts:
        yield NAMED[f"link {facts['first']} {facts['second']}"]
    named = state.box.side(facts["side"]) if "side" in facts else ()
    places = (facts.get("district"), facts.get("origin"), *named)
    yield from (Zone(Area.DISTRICT, name) for name in places if name in DISTRICTS)


def _is_tied(state: State) -> bool:
    """Whether Doge order is about to decide something, so that a reader needs it to guess."""
    if state.settling:
        counts = [men for board in state.boards if (men := board.present(state.settling))]
        return len({*counts}) < len(counts)
    strengths = [bid.strength for bid in state.bids if bid]
    is_all_in = len(strengths) == len(state.players) and state.winner is None
    return is_all_in and strengths.count(max(strengths) or -1) > 1


def scene(state: State) -> Hashable:
    is_discarding = state.step == "greens" or (
        state.stage == "draft" and state.decision == "discard"
    )
    return state.round, state.stage, state.settling, is_discarding


def spot_of(state: State, move: Move) -> str | None:
    seat, board = state.mover, state.boards[state.mover or 0]
    match move.split():
        case ["row", number]:
            return f"row {number}"
        case ["build", building]:
            return f"stock {building}"
        case ["bridge" | "gondola", district, _] | ["send", district]:
            return f"district {district}" if district in DISTRICTS else f"reserve {seat}"
        case ["discard", kind] if kind in board.hand:
            return f"hand {seat} {board.hand.index(kind)}"
        case ["use", building, *_] if building in board.buildings:
            return f"building {seat} {board.buildings.index(building)}"
    return None
