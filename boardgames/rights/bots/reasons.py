"""What a move does for its player, in a few phrases. Nothing here reads a hidden card."""

from collections.abc import Iterator
from typing import Any

from boardgames.core.events import Event
from boardgames.core.moves import Move
from boardgames.rights.engine.moves import PAY, TAKE
from boardgames.rights.engine.state import State


def reasons(state: State, move: Move) -> Iterator[Event]:
    """Every count is of the table as the move leaves it."""
    seat, offer, box = state.mover, state.offer, state.box
    assert seat is not None
    card = offer.card if offer else int(move.args[0])
    mine = state.holding(seat, card) + (move == TAKE) - (move.verb == "offer")
    shown = {
        state.players[s]: table.count(card) for s, table in enumerate(state.tables) if s != seat
    }
    rival = max(shown, key=shown.__getitem__)
    race = {"card": card, "mine": mine, "rival": rival, "theirs": shown[rival], "fee": box.fee}
    lead = mine - shown[rival]
    if move == PAY or move.verb == "offer":
        if move == PAY:
            yield _why("pays", coins=box.refusal)
        parting = "spare" if lead > 0 else "sheds" if lead < -1 else "risks"
        yield _why(parting if shown[rival] else "unclaimed", **race)
        following = (seat + 1) % len(state.players)
        if state.coins[following] < box.refusal:
            yield _why("forces", who=state.players[following], coins=box.refusal)
        return
    if offer and offer.coins:
        yield _why("collects", coins=offer.coins)
    elif offer and state.coins[seat] >= box.refusal:
        yield _why("saves", coins=box.refusal)
    standing = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
    yield _why(standing if shown[rival] else "alone", **race)
    if len(state.tables[seat]) + 1 >= state.cards_to_end or not state.deck:
        yield _why("ends")
    elif offer and box.taker_plays_next:
        yield _why("next-turn")


def _why(word: str, **facts: Any) -> Event:
    return Event(f"rights.why.{word}", facts)
