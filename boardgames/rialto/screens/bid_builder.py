"""Building a bid by clicks. A Yellow 2 or Yellow 4 is picked just before the card that it turns."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from boardgames.core.errors import IllegalMove
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.rulebook import rules
from boardgames.rialto.engine.bids import PASS, best_bidder, notation, parse_bid
from boardgames.rialto.engine.moves import WAIT, legal_moves
from boardgames.rialto.engine.refusals import check
from boardgames.rialto.engine.state import State, put
from boardgames.rialto.screens.pieces import own_buildings, own_cards, rule_text, spent_spots
from boardgames.screens.playing.clicks import Picked, Prompt

_TURNERS = ("yellow2", "yellow4")


class BidBuilder:
    """The pieces picked so far, in groups that each make one part of the bid."""

    def __init__(self, state: State, picked: Picked) -> None:
        self.state, self.cards = state, own_cards(state)
        self.names = self.cards | own_buildings(state)
        self.groups: list[Picked] = []
        self.turner: Picked = ()
        """A building that is still waiting for its card."""
        for spot in picked:
            if self.names[spot] in _TURNERS:
                self.turner = (spot,)
            else:
                self.groups.append((*self.turner, spot))
                self.turner = ()

    @property
    def parts(self) -> list[str]:
        return [self.part(group) for group in self.groups]

    def part(self, group: Picked) -> str:
        return ":".join(self.names[spot] for spot in group)

    def adding(self, spot: str) -> Picked:
        return (*self.turner, spot) if spot in self.cards else (spot,)

    def without(self, spot: str) -> Picked:
        """The finished groups, less the one that holds this spot."""
        return tuple(each for group in self.groups if spot not in group for each in group)

    def open_spots(self) -> set[str]:
        """The pieces that lead on to some legal bid."""
        more = _further_parts(self.state, tuple(self.parts))
        return {spot for spot in self.names if self.part(self.adding(spot)) in more}


@lru_cache(maxsize=32)  # A hand may have thousands of bids, and a click asks more than once.
def _further_parts(state: State, parts: tuple[str, ...]) -> frozenset[str]:
    moves, laid = legal_moves(state), Counter(parts)
    bids = (Counter(move.args) for move in moves if move.verb == "bid")
    more = {part for bid in bids if laid <= bid for part in bid - laid}
    more |= {part.partition(":")[0] for part in more}
    return frozenset(more | {"yellow1"} if WAIT in moves and not parts else more)


def _bid(parts: Iterable[str]) -> Move:
    return Move(" ".join(["bid", *parts]))


def click(state: State, picked: Picked, spot: str) -> Move | Picked:
    """For a card or yellow building of the mover's. A move comes back only to be refused."""
    builder = BidBuilder(state, picked)
    if builder.parts == ["yellow1"] and spot not in picked:
        builder = BidBuilder(state, ())
    if builder.turner and spot in builder.cards and (spot,) in builder.groups:
        picked = (*builder.without(spot), *builder.turner)  # A card already laid is turned instead.
        builder = BidBuilder(state, picked)
    kept, group = builder.without(spot), builder.adding(spot)
    if spot in picked:
        return kept
    if spot in builder.open_spots():
        return (*kept, *group)
    part = builder.part(group)
    if part == "yellow1" and not builder.parts:
        return WAIT
    spare = [card for at, card in builder.cards.items() if at not in kept]
    if part in _TURNERS and spare:  # Let the engine judge it with the card likeliest to suit.
        part += ":" + min(spare, key=lambda card: card == state.stage)
    return _bid([*builder.parts, part])


def prompt(state: State, picked: Picked) -> Prompt:
    assert state.mover is not None
    builder, kind, who = BidBuilder(state, picked), state.stage, state.players[state.mover]
    choices: list[Move] = []
    detail = rule_text(state, f"rialto.{kind}")
    spots = builder.open_spots() - spent_spots(state)
    key = "bid" if spots else "no-bid"
    text = say(f"rialto.prompt.{key}", who=who, kind=kind)
    if builder.turner:
        building = builder.part(builder.turner)
        text = say("rialto.prompt.turn", who=who, building=building)
        detail = rules[f"rialto.{building}"].text
    elif builder.parts == ["yellow1"]:
        text = say("rialto.prompt.confirm", who=who)
        choices, detail = [WAIT], rules["rialto.yellow1"].text
    elif builder.parts:
        try:
            bid = parse_bid(kind, check(state, _bid(builder.parts)).args)
            choices, text = [notation(bid)], _standing(state, bid.strength)
        except IllegalMove as unfinished:
            text, detail = say("rialto.prompt.unfinished", who=who), str(unfinished)
    return Prompt(text, "rialto.bid", spots, choices, detail, PASS)


def _standing(state: State, strength: int) -> str:
    """Whether a bid of this strength would lead the stage."""
    assert state.mover is not None
    others = tuple(bid.strength if bid else 0 for bid in state.bids)
    rival = best_bidder(others, state.doge_order)
    leads = best_bidder(put(others, state.mover, strength), state.doge_order) == state.mover
    key = "leads" if leads else "trails"
    if rival is not None and others[rival] == strength:
        key += "-tied"
    facts = {} if rival is None else {"rival": state.players[rival], "best": others[rival]}
    standing = say(f"rialto.prompt.{key}", strength=strength, **facts)
    to_come = [
        name
        for seat, name in enumerate(state.players)
        if seat != state.mover and state.bids[seat] is None
    ]
    if leads and to_come:
        return say("rialto.prompt.to-come", standing=standing, names=to_come)
    return standing
