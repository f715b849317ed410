"""Rights by clicks: pick a card and say where it goes; take an offer, or pay with your coins."""

from boardgames.core.events import ignore
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.rights.engine.moves import PAY, TAKE, legal_moves
from boardgames.rights.engine.play import apply
from boardgames.rights.engine.state import State
from boardgames.screens.playing.clicks import Picked, Prompt

_BY_CARDS_LAID = ("settle", "cards", "end", "reveal", "tie", "nobody-pays", "winner")
"""The rules of the ending, of which a newcomer is told one more with each card before them."""


def prompt(state: State, picked: Picked) -> Prompt:
    seat, offer = state.mover, state.offer
    assert seat is not None
    who = state.players[seat]
    if offer:
        moves = legal_moves(state)
        text = say("rights.prompt.answer", who=who, card=offer.card, coins=offer.coins)
        if PAY not in moves:
            detail = say("rights.prompt.must-take", refusal=state.box.refusal)
            return Prompt(text, "rights.forced-take", {"offer"}, moves, detail)
        detail = say(
            f"rights.prompt.{'how-to-answer' if state.box.taker_plays_next else 'how-to-take'}"
        )
        return Prompt(text, "rights.pay", {"offer", f"coins {seat}"}, moves, detail)
    hand = _hand_spots(state)
    if not picked:
        text = say("rights.prompt.pick", who=who)
        return Prompt(text, "rights.draw", set(hand), detail=say("rights.prompt.how-to-pick"))
    card = hand[picked[0]]
    neighbour = _offered_to(state, card)
    return Prompt(
        say("rights.prompt.place", who=who, card=card),
        "rights.offer",
        {f"table {seat}", f"table {neighbour}"},
        (f"keep {card}", f"offer {card}"),
        say("rights.prompt.how-to-place", to=state.players[neighbour]),
    )


def click(state: State, picked: Picked, spot: str) -> Move | Picked | None:
    hand, own_table = _hand_spots(state), f"table {state.mover}"
    if spot == f"coins {state.mover}":
        return PAY
    if spot == "offer" or (state.offer and spot == own_table):
        return TAKE
    if spot in hand:
        if state.offer:
            return Move(f"keep {hand[spot]}")
        return () if spot in picked else (spot,)
    if picked:
        card = hand[picked[0]]
        verbs = {own_table: "keep", f"table {_offered_to(state, card)}": "offer"}
        if spot in verbs:
            return Move(f"{verbs[spot]} {card}")
    return None


def rules_needed(state: State) -> list[str]:
    if state.offer is None:
        assert state.mover is not None
        laid = len(state.tables[state.mover])
        is_near_the_end = max(map(len, state.tables)) + 2 >= state.cards_to_end
        names = ["draw", "keep", "offer", *_BY_CARDS_LAID[: None if is_near_the_end else laid]]
    else:
        names = ["pay", "take"]
        names += ["forced-take"] if PAY not in legal_moves(state) else []
        names += ["laps"] if state.offer.offerer == state.mover else []
    return [f"rights.{name}" for name in names]


def _hand_spots(state: State) -> dict[str, int]:
    assert state.mover is not None
    return {f"hand {state.mover} {n}": card for n, card in enumerate(state.hands[state.mover])}


def _offered_to(state: State, card: int) -> int:
    seat = apply(state, Move(f"offer {card}"), ignore).mover
    assert seat is not None
    return seat
