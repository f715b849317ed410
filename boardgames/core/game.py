"""A game is a starting position and the moves played from it."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from msgspec.structs import astuple

from boardgames.core import files
from boardgames.core.events import Event, Journal, ignore
from boardgames.core.fields import Field, quote
from boardgames.core.frames import make_frame
from boardgames.core.moves import Move, read_move
from boardgames.core.ruleset import Ruleset
from boardgames.core.saving import scenario_text
from boardgames.core.setup import Setup
from boardgames.core.spec import find_spec
from boardgames.core.table import Step, Table, Trail, View, events_seen_by

if TYPE_CHECKING:
    from pandas import DataFrame

    from boardgames.core.variant import Variant
    from boardgames.draw.svg import Picture

_EVENT = itemgetter(1)
"""Of an entry in a journal."""


class Game:
    """Immutable: `play` returns a new game, which shares this one as its past."""

    __slots__ = (
        "_count",
        "_legal",
        "_logged",
        "_move",
        "_note",
        "_past",
        "_setup",
        "_state",
        "_trails",
    )

    def __init__(
        self,
        setup: Setup,
        state: Any,
        journal: Journal | None,
        past: "Game | None" = None,
        move: Move | None = None,
        note: str = "",
    ) -> None:
        self._setup = setup
        self._state = state
        self._logged = journal
        self._past = past
        self._move = move
        self._note = note
        self._count: int = past._count + 1 if past else 0
        self._legal: Sequence[Move] = ()
        self._trails: dict[str, Trail] | None = None

    # Playing

    @property
    def to_move(self) -> str | None:
        return self._setup.ruleset.to_move(self._state)

    @property
    def legal_moves(self) -> Sequence[Move]:
        if not self._legal:
            self._legal = self._setup.ruleset.legal_moves(self._state)
        return self._legal

    def play(self, *moves: str) -> "Game":
        """The game after these moves. Text after a `#` is a note on its move."""
        game, setup = self, self._setup
        ruleset = setup.ruleset
        for move in moves:
            note = ""
            if not isinstance(move, Move):
                move, note = read_move(Field(move, "move").text())
            if move not in game._legal:  # A move just listed needs no second look.
                move = ruleset.check(game._state, move)
            # Events are logged now only if views are being taken; otherwise when they are read.
            journal = None if game._trails is None else Journal()
            state = ruleset.apply(game._state, move, ignore if journal is None else journal.log)
            game = Game(setup, state, journal, game, move, note)
        return game

    def at(self, move_number: int) -> "Game":
        """The game after that many moves. A negative number counts back from now."""
        number = Field(move_number, "move number").integer(-self._count, self._count)
        wanted = number if number >= 0 else self._count + number
        return next(game for game in self._backwards() if game._count == wanted)

    # The outcome

    @property
    def is_over(self) -> bool:
        return self._setup.ruleset.to_move(self._state) is None

    @property
    def scores(self) -> dict[str, int]:
        """What final scoring would give now."""
        return self.ruleset.scores(self._state)

    @property
    def winners(self) -> tuple[str, ...]:
        return self.ruleset.winners(self._state) if self.is_over else ()

    # The record

    @property
    def _journal(self) -> Journal:
        """The latest move's events. A move is a pure function, so it can be played over to log."""
        if self._logged is None:
            assert self._past is not None and self._move is not None
            journal = Journal()
            self.ruleset.apply(self._past._state, self._move, journal.log)
            self._logged = journal
        return self._logged

    def _backwards(self) -> Iterator["Game"]:
        game: Game | None = self
        while game:
            yield game
            game = game._past

    def _history(self) -> list["Game"]:
        return list(self._backwards())[::-1]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(game._move for game in self._history() if game._move is not None)

    @property
    def move_count(self) -> int:
        return self._count

    @property
    def notes(self) -> dict[int, str]:
        """The author's notes, by move number from 1."""
        return {game._count: game._note for game in self._history() if game._note}

    @property
    def annotated_moves(self) -> tuple[str, ...]:
        """The moves with their notes, as `play` takes them and a file holds them."""
        return tuple(
            f"{game._move}  # {game._note}" if game._note else str(game._move)
            for game in self._history()[1:]
        )

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for game in self._history() for _, event in game._journal)

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for game in self._history() for step in game.last_steps)

    @property
    def last_steps(self) -> tuple[Step, ...]:
        """The steps of the latest move alone, or of the set-up if there is no move yet."""
        ruleset, players = self.ruleset, self.players
        return tuple(
            Step(
                event, Table(ruleset, players, state), self._count, *astuple(ruleset.moment(state))
            )
            for state, event in self._journal
        )

    def frame(self, name: str) -> "DataFrame":
        """A tidy DataFrame: "events", "scores" after each move, or one of this game's own.

        Rights has "coins" and "payments", and Rialto "bids" and "points".
        """
        history, own = self._history(), find_spec(self.name).frames()
        events = [game._journal.events for game in history]
        states = {game._count: game._state for game in history}
        return make_frame(name, self.ruleset, own, events, states)

    # The table

    @property
    def table(self) -> Table:
        return Table(self.ruleset, self.players, self._state)

    def to_dict(self) -> dict[str, Any]:
        return self.table.to_dict()

    def picture(self) -> "Picture":
        """The table with all hands open, to show or to `.save` as SVG or PNG."""
        return self.table.picture()

    def view(self, player: str) -> View:
        ruleset, players = self.ruleset, self.players
        if player not in players:
            player = Field(player, "player").choice(players)
        return View(
            ruleset, players, ruleset.mask(self._state, player), player, self._trail(player)
        )

    def _trail(self, player: str) -> Trail:
        """Extend the last trail made for this player, so that a game's views cost linear time."""
        unseen: list[Journal] = []
        trail: Trail = None
        game: Game | None = self
        while game:
            if game._trails and player in game._trails:
                trail = game._trails[player]
                break
            unseen.append(game._journal)
            game = game._past
        ruleset = self._setup.ruleset
        for journal in reversed(unseen):
            trail = events_seen_by(ruleset, map(_EVENT, journal), player), trail
        self._trails = {**(self._trails or {}), player: trail}
        return trail

    def position(self) -> dict[str, Any]:
        """The start of the current turn or stage as a `[position]`, with every card pinned."""
        states = (state for game in self._backwards() for state, _ in reversed(game._journal))
        return next(filter(None, map(self.ruleset.position, states)))

    # The set-up

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def ruleset(self) -> Ruleset:
        return self._setup.ruleset

    @property
    def name(self) -> str:
        """Which game this is: "rights" or "rialto"."""
        return self.ruleset.name

    @property
    def players(self) -> tuple[str, ...]:
        return self._setup.players

    @property
    def seed(self) -> int:
        return self._setup.seed

    @property
    def rules(self) -> dict[str, Any]:
        """What `new_game` needs to deal by the same rules, as a file's `[rules]` has it."""
        return deepcopy(self._setup.rules)

    @property
    def variant(self) -> "Variant":
        """Every number and switch in force, and what differs from the printed game."""
        return self.table.variant

    @property
    def title(self) -> str:
        return self._setup.title

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a scenario file. An existing file is replaced whole or not at all."""
        files.save(path, scenario_text(self._setup, self.annotated_moves).encode("utf-8"), ".toml")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self._setup, self.moves) == (other._setup, other.moves)

    def __hash__(self) -> int:
        return hash((self.name, self.players, self.seed, self.moves))

    def __reduce__(self) -> tuple[Any, ...]:
        return replay, (self._setup, self.annotated_moves)

    def __repr__(self) -> str:
        status = f"scores {self.scores}" if self.is_over else f"{self.to_move} to move"
        return f"<{self.name}: {', '.join(self.table.headings)}, {status}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return self.table._repr_mimebundle_() | {"text/plain": repr(self)}


def check_game(game: object, place: str = "game") -> Game:
    if not isinstance(game, Game):
        raise Field(game, place).error("input.not-a-game", value=quote(game))
    return game


def replay(setup: Setup, moves: Iterable[str] = ()) -> Game:
    """Set the table and play `moves`."""
    journal = Journal()
    position = Field(setup.position, "position")
    state = setup.ruleset.start(setup.players, setup.seed, setup.rules, position, journal.log)
    return Game(setup, state, journal).play(*moves)


def new_game(
    name: str,
    players: Sequence[str],
    seed: int | None = None,
    position: Mapping[str, Any] | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Game:
    """Start any game, with the component values in `data/`, which an owner may have corrected."""
    return replay(Setup.for_new_game(name, players, seed, position, rules))
