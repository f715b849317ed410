"""Dealing the cards that a player cannot see."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from boardgames.core.events import Event
from boardgames.rights.engine.state import HIDDEN, State


def unseen_cards(state: State) -> list[int]:
    """The cards that a masked state does not show, sorted."""
    seen = Counter(card for pile in (*state.hands, *state.tables) for card in pile)
    if state.offer:
        seen[state.offer.card] += 1
    return list((Counter(state.box.deck) - seen).elements())


def sampler(state: State, player: str, events: Sequence[Event]) -> Callable[[Random], State]:
    """No card that was ever shown goes back into a hand, so the events add nothing to the table."""
    unseen = unseen_cards(state)

    def deal(rng: Random) -> State:
        pile = rng.sample(unseen, len(unseen))
        hands = [[pile.pop() for _ in hand] if HIDDEN in hand else hand for hand in state.hands]
        drawn = state.drawn
        if drawn == HIDDEN and state.mover is not None:
            drawn = hands[state.mover][0]
        dealt = tuple(map(tuple, map(sorted, hands)))
        return replace(state, hands=dealt, deck=tuple(pile), drawn=drawn, masked=False)

    return deal
