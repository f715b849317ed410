"""Dealing the cards that a player cannot see, in a way that agrees with all they have seen.

A rival's hand is a ledger. Cards came in, some seen (a row) and some not (a draw), and each went
out again (a bid, a discard) or is still held. Pairing every card that came in with a later way
out, at random, gives one possible history of that hand.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.events import Event
from boardgames.rialto.engine.components import CARDS, KINDS, Tile
from boardgames.rialto.engine.state import HIDDEN, State, in_order

_STRICT_TRIES = 30


class _Card(Struct, frozen=True):
    """A card entering or leaving a hand, at the time of an event. Its kind may be `HIDDEN`."""

    time: int
    kind: str


class _Ledger:
    def __init__(self) -> None:
        self.entries: list[_Card] = []
        self.exits: list[_Card] = []
        self.proofs: list[_Card] = []
        """When a Joker pair showed that the hand had no card of a kind."""

    def close(self, held: int, now: int) -> None:
        """Add the cards that the hand began and ends with, and find where each could have gone."""
        self.exits += [_Card(now, HIDDEN)] * held
        self.entries += [_Card(-1, HIDDEN)] * (len(self.exits) - len(self.entries))
        self.options = [
            [index for index, entry in enumerate(self.entries) if self._fits(entry, exit)]
            for exit in self.exits
        ]

    def _fits(self, entry: _Card, exit: _Card) -> bool:
        if entry.time >= exit.time or HIDDEN != entry.kind != exit.kind != HIDDEN:
            return False
        return not self.proofs or bool(self.kinds(entry, exit))

    def kinds(self, entry: _Card, exit: _Card) -> set[str]:
        """What a card could be that came in as `entry` and left as `exit`."""
        kinds = set(KINDS) if entry.kind == HIDDEN else {entry.kind}
        if exit.kind != HIDDEN:
            kinds &= {exit.kind}
        return kinds - {proof.kind for proof in self.proofs if entry.time < proof.time < exit.time}

    def history(self, rng: Random) -> list[tuple[_Card, _Card]]:
        """Each entry with its exit: a random matching, mended by augmenting paths."""
        exit_of: dict[int, int] = {}

        def place(exit: int, tried: set[int]) -> bool:
            options = self.options[exit]
            if free := [entry for entry in options if entry not in exit_of]:
                exit_of[self._likely(free, exit, rng)] = exit
                return True
            for entry in rng.sample(options, len(options)):
                if entry not in tried:
                    tried.add(entry)
                    if place(exit_of[entry], tried):
                        exit_of[entry] = exit
                        return True
            return False

        # Bids go first: they show their kind, and so have the fewest ways to be explained.
        for exit in sorted(range(len(self.exits)), key=lambda n: self.exits[n].kind == HIDDEN):
            place(exit, set())
        return [(self.entries[entry], self.exits[exit]) for entry, exit in exit_of.items()]

    def _likely(self, free: list[int], exit: int, rng: Random) -> int:
        """A card that is bid is far more often one that was seen coming than a lucky draw."""
        if self.exits[exit].kind == HIDDEN:
            return rng.choice(free)
        weights = [1 if self.entries[entry].kind == HIDDEN else len(KINDS) for entry in free]
        return rng.choices(free, weights)[0]


class _Memory:
    """What one player's events tell about the cards that are now hidden from them."""

    def __init__(self, state: State, events: Sequence[Event]) -> None:
        seats = [seat for seat in range(len(state.players)) if state.hides_hand(seat)]
        self.ledgers = {state.players[seat]: _Ledger() for seat in seats}
        self.now = len(events)
        self.reshuffled = -1
        """When the discards last became the deck."""
        self.discards: Counter[str] = Counter()
        """Seen going to the discards since then."""
        self.recycled: Counter[str] = Counter()
        """Known to have been in that deck, and not seen leaving it."""
        for time, event in enumerate(events):
            self._note_piles(time, event)
            if ledger := self.ledgers.get(event.facts.get("who", "")):
                _note_rival(ledger, time, event)
        self.discards -= Counter(card for bid in state.bids if bid for card in bid.laid)
        for seat in seats:
            self.ledgers[state.players[seat]].close(len(state.boards[seat].hand), self.now)

    def _note_piles(self, time: int, event: Event) -> None:
        facts, word = event.facts, event.key.rpartition(".")[2]
        if word == "shuffled":
            self.reshuffled, self.recycled, self.discards = time, self.discards, Counter()
        elif "laid" in facts:
            self.discards.update(facts["laid"])
        elif word == "discarded":
            self.discards.update(facts["cards"] if "cards" in facts else [facts["card"]])
        elif word in ("dealt", "drew"):
            rows = facts["rows"] if "rows" in facts else [facts["cards"]]
            self.recycled -= Counter(card for row in rows for card in row)


def _note_rival(ledger: _Ledger, time: int, event: Event) -> None:
    facts, word = event.facts, event.key.rpartition(".")[2]
    if word == "took" and "building" not in facts:
        cards = facts["cards"] if "cards" in facts else [facts["card"]]
        ledger.entries += [_Card(time, card) for card in cards]
    elif word == "drew-hidden":
        ledger.entries += [_Card(time, HIDDEN)] * facts["count"]
    elif word == "discarded-hidden":
        ledger.exits.append(_Card(time, HIDDEN))
    elif "laid" in facts:
        ledger.exits += [_Card(time, card) for card in facts["laid"]]
        if event.rule == "rialto.joker-pair":
            ledger.proofs.append(_Card(time, facts["kind"]))


def unseen_cards(state: State) -> Counter[str]:
    """The cards that a masked state does not show."""
    hands = [board.hand for board in state.boards]
    piles = (*hands, *state.rows, *(bid.laid for bid in state.bids if bid))
    return Counter(CARDS) - Counter(card for pile in piles for card in pile)


def sampler(state: State, player: str, events: Sequence[Event]) -> Callable[[Random], State]:
    memory = _Memory(state, events)
    unseen = unseen_cards(state) - memory.discards

    def deal(rng: Random) -> State:
        # Each history is possible alone, but together they may need a twelfth card of some kind.
        for tries in count():
            if dealt := _deal_cards(state, memory, unseen, rng, tries < _STRICT_TRIES):
                break
        assert dealt is not None
        bridges = _deal_bridges(state, rng)
        return replace(dealt, bridges=bridges, seed=rng.getrandbits(32), masked=False, viewer=None)

    return deal


def _deal_cards(
    state: State, memory: _Memory, unseen: Counter[str], rng: Random, strict: bool
) -> State | None:
    hands: dict[str, list[str]] = {name: [] for name in memory.ledgers}
    discards = list(memory.discards.elements())
    pool, recycled = unseen.copy(), memory.recycled.copy()
    wanted: list[tuple[list[str], set[str], _Card]] = []
    for name, ledger in memory.ledgers.items():
        for entry, exit in ledger.history(rng):
            if exit.kind != HIDDEN:
                if entry.kind == HIDDEN and entry.time > memory.reshuffled:
                    recycled[exit.kind] -= 1
            elif exit.time > memory.reshuffled:
                pile = hands[name] if exit.time == memory.now else discards
                wanted.append((pile, ledger.kinds(entry, exit), entry))
    for pile, kinds, entry in sorted(wanted, key=lambda want: (len(want[1]), want[2].time)):
        # A card drawn before the reshuffle is none of those that went into the new deck.
        is_old = entry.kind == HIDDEN and entry.time < memory.reshuffled
        cards = [
            card for card in (pool - +recycled if is_old else pool).elements() if card in kinds
        ]
        if not cards and strict:
            return None
        card = rng.choice(cards or list(pool.elements()))
        pool[card] -= 1
        pile.append(card)
    rest = list(pool.elements())
    rng.shuffle(rest)
    boards = tuple(
        replace(board, hand=in_order(hands[name])) if name in hands else board
        for name, board in zip(state.players, state.boards, strict=True)
    )
    size = len(state.deck)
    return replace(
        state, boards=boards, deck=tuple(rest[:size]), discards=(*discards, *rest[size:])
    )


def _deal_bridges(state: State, rng: Random) -> tuple[Tile, ...]:
    top = state.bridges[:1]
    seen = Counter([*top, *(crossing.tile for crossing in state.crossings)])
    unseen = list((Counter(state.box.bridge_tiles) - seen).elements())
    return (*top, *rng.sample(unseen, len(state.bridges) - len(top)))
