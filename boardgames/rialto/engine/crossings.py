"""Placing bridges and gondolas, and the bonus for reaching a whole side of the canal."""

from operator import itemgetter

from msgspec.structs import replace

from boardgames.core.events import Log, ignore
from boardgames.rialto.engine.components import DISTRICTS, GONDOLA, Link
from boardgames.rialto.engine.effects import score
from boardgames.rialto.engine.state import Crossing, State, without


def can_place(state: State, seat: int, log: Log[State]) -> bool:
    """Rule 24: the stage's winner places nothing if no tile or no free link is left."""
    tiles = len(state.bridges) if state.stage == "bridge" else state.gondolas
    if tiles and state.free_links:
        return True
    log(state, "rialto.one-tile.none", who=state.players[seat], kind=state.stage)
    return False


def place_bridge(state: State, seat: int, link: Link, log: Log[State], key: str) -> State:
    """The top bridge goes on the link, with its higher end to the district named first."""
    low, high = state.bridges[0]
    state = replace(_with_tile(state, link, (high, low)), bridges=state.bridges[1:])
    if log is not ignore:
        log(state, key, who=state.players[seat], high=high, low=low, **_worths(state, link))
    return state


def with_gondola(state: State, link: Link) -> State:
    return _with_tile(state, link, GONDOLA)


def _with_tile(state: State, link: Link, ends: tuple[int, int]) -> State:
    if link not in state.box.links:
        link, ends = (link[1], link[0]), (ends[1], ends[0])
    return replace(state, crossings=(*state.crossings, Crossing(link, ends)))


def tell_gondola(state: State, seat: int, link: Link, log: Log[State], key: str) -> None:
    if log is not ignore:
        log(state, key, who=state.players[seat], **_worths(state, link))


def _worths(state: State, link: Link) -> dict[str, str | int]:
    first, second = link
    return {
        "first": first,
        "second": second,
        "first_worth": state.worth(first),
        "second_worth": state.worth(second),
    }


def award_sides(state: State, log: Log[State]) -> State:
    """Rule 31: everyone who is now in all three districts of a side scores its tile."""
    for side in state.side_bonuses:
        in_side = itemgetter(*map(DISTRICTS.index, state.box.side(side)))
        arrived = [seat for seat in state.doge_order if all(in_side(state.boards[seat].councilmen))]
        if arrived:
            state = replace(state, side_bonuses=without(state.side_bonuses, [side]))
        for seat in arrived:
            if seat == state.neutral:
                log(state, "rialto.neutral-rank.side", who=state.players[seat], side=side)
            else:
                key = "rialto.side-bonus.scored"
                state = score(state, seat, state.box.side_bonus, "side", log, key, side=side)
    return state
