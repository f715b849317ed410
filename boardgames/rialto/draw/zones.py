"""Close-ups of Rialto: which parts of the table each step is about, and putting them together."""

from collections.abc import Hashable, Iterator, Sequence, Set

from boardgames.core.moves import Move
from boardgames.core.table import Step, Table
from boardgames.draw.art import CloseUps
from boardgames.draw.svg import Picture, Spots
from boardgames.rialto.draw import district_zones, player_zones, shared_zones
from boardgames.rialto.draw.scene import Scene
from boardgames.rialto.engine.components import DISTRICTS
from boardgames.rialto.engine.state import State

_BIDS = ("lead", "bid", "strength", "joker-pair", "yellows", "neutral-bid")

# By event key, or else by rule. A district, link or side that an event names is added to these.
_ABOUT = {
    "setup": "seats points gold reserve track",
    "first-building": "buildings stock",
    "round.began": "",
    **dict.fromkeys(("round", "leftover"), "rows"),
    **dict.fromkeys(("reshuffle", "no-cards"), "deck"),
    "row.took": "hand rows",
    **dict.fromkeys(("row", "hand-limit", "neutral-cards"), "hand deck"),
    **dict.fromkeys(("greens", "green2"), "hand gold buildings"),
    **{f"green{n}.took": "hand gold buildings rows" for n in (1, 3, 4)},
    **{f"green{n}": "hand gold buildings deck" for n in (1, 3, 4)},
    **dict.fromkeys(_BIDS, "hand bid"),
    **{f"yellow{n}": "hand bid gold buildings" for n in (1, 2, 3, 4)},
    "bonus.tie": "seats bid track",
    "bonus": "seats bid",
    **dict.fromkeys(("doge", "doge-order"), "bid track"),
    "gold": "bid gold",
    **dict.fromkeys(("building.allowed", "building.allowed-bonus", "building.done"), "bid"),
    "building": "buildings stock",
    "hand-back": "buildings stock points",
    **dict.fromkeys(("bridge.placed", "gondola.placed", "neutral-target"), ""),
    "bridge": "bid points",
    "gondola.lacked": "bid supply points",
    "gondola": "bid reserve supply",
    "empty-supply": "reserve supply points",
    "councilman": "bid reserve",
    **dict.fromkeys(("neutral-acts", "one-tile"), "bid"),
    **dict.fromkeys(("side-bonus", "neutral-rank", "districts"), "points"),
    "districts.tie": "points track",
    **dict.fromkeys(("blues", "using"), "seats gold buildings"),
    "blue1": "gold buildings stock",
    "blue2": "gold buildings points reserve",
    **dict.fromkeys(("blue3", "blue3-zero", "blue3-rank"), "gold buildings track"),
    "blue4": "gold buildings points",
    "leftovers.buildings": "points buildings",
    "leftovers.began": "seats points",
    "leftovers": "points gold reserve",
    "winner.tie": "seats points track",
    "winner": "seats points",
}


def zones(step: Step) -> Iterator[str]:
    state, facts = step.table.state, step.event.facts
    key = step.event.key.removeprefix("rialto.")
    yield from _ABOUT[key if key in _ABOUT else key.partition(".")[0]].split()
    yield from (f"space {board.doge}" for board in state.boards)
    if max(len(board.hand) for board in state.boards) > player_zones.SHORT_HAND:
        yield "long-hand"
    if "who" in facts:
        yield f"seat {state.players.index(facts['who'])}"
    if "first" in facts:
        yield " ".join(["link", *sorted((facts["first"], facts["second"]), key=DISTRICTS.index)])
    named = state.box.side(facts["side"]) if "side" in facts else ()
    places = (facts.get("district"), facts.get("origin"), *named)
    yield from (f"district {name}" for name in places if name in DISTRICTS)


def scene(state: State) -> Hashable:
    is_discarding = state.step == "greens" or (
        state.stage == "draft" and state.decision == "discard"
    )
    return state.round, state.stage, state.settling, is_discarding


def spot_of(state: State, move: Move) -> str | None:
    match move.split():
        case ["row", number]:
            return f"row {number}"
        case ["build", building]:
            return f"stock {building}"
        case ["bridge" | "gondola", district, _] | ["send", district]:
            return f"district {district}"
        case ["discard", kind]:
            return f"card {state.mover} {kind}"
        case ["use", building, *_]:
            return f"building {state.mover} {building}"
    return None


def draw(step: Step, before: State, parts: Set[str], spots: Spots | None) -> Sequence[Picture]:
    table = step.table
    shown = Scene(table, Table(table.ruleset, table.players, before), spots)
    subjects = [*shared_zones.draw(shown, parts), *district_zones.draw(shown, step.event, parts)]
    return [*player_zones.draw(shown, parts, beside_others=bool(subjects)), *subjects]


CLOSE_UPS = CloseUps(
    zones,
    scene,
    draw,
    spot_of,
    parts=(
        *("seats", "hand", "bid", "buildings", "points", "gold", "reserve", "supply"),
        *("track", "rows", "deck", "stock", "district", "link"),
    ),
    guesses={
        **dict.fromkeys(("rialto.bonus.won", "rialto.bonus.tie"), "who"),
        **dict.fromkeys(("rialto.districts.first", "rialto.districts.next"), "points"),
    },
)
