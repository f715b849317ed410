"""The chance of owning each pattern, by counting the ways that the unseen cards can fall."""

from collections import Counter
from functools import cache
from math import comb

import pandas as pd

from boardgames.analysis.statistics.counting import splits
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.table import Table
from boardgames.rights.bots.sampling import unseen_cards
from boardgames.rights.engine.state import HIDDEN, PATTERNS, State
from boardgames.rights.trial_scoring import owners, scoring_events


def ownership_odds(view: Table, draws: int = 0) -> pd.DataFrame:
    """A row for each pattern and player: the chance of holding most `alone`, and `tied` for most.

    The hidden hands are dealt at random from the unseen cards, and then `draws` more cards to
    every player. With no draws, these are the odds if the hands were shown now.
    """
    if not isinstance(view, Table) or not isinstance(view.state, State):
        raise InputError("rights.error.needs-view", game="rights")
    state, unseen = view.state, unseen_cards(view.state)
    extra = Field(draws, "draws").integer(0, len(state.deck) // len(state.players))
    places = tuple(hand.count(HIDDEN) + extra for hand in state.hands)
    rows = []
    for pattern in PATTERNS:
        alone, tied = Counter[int](), Counter[int]()
        for split, ways in splits(unseen.count(pattern), places, len(unseen)):
            held = tuple(state.holding(seat, pattern) + more for seat, more in enumerate(split))
            top = _leaders(held)
            (alone if len(top) == 1 else tied).update(dict.fromkeys(top, ways))
        every = comb(len(unseen), unseen.count(pattern))
        rows += [
            (pattern, name, alone[seat] / every, tied[seat] / every)
            for seat, name in enumerate(state.players)
        ]
    return pd.DataFrame(rows, columns=["pattern", "player", "alone", "tied"])


@cache
def _leaders(held: tuple[int, ...]) -> tuple[int, ...]:
    """The seats that scoring names as having most, when each holds this many of one pattern."""
    names, pattern = tuple(map(str, range(len(held)))), PATTERNS[0]
    tables = tuple((pattern,) * count for count in held)
    table = State(names, ((),) * len(held), tables, (0,) * len(held), deck=(), mover=None)
    return tuple(map(int, owners(scoring_events(table))[pattern]))
