"""Widgets for notebooks. Each is a picture without a kernel; `.game` is what it shows now."""

import os
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from boardgames.analysis.bots import Bot
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.rialto.analysis.auction import Auction
from boardgames.rialto.screens.auction import AuctionScreen
from boardgames.screens.editing.editor import Editor
from boardgames.screens.playing.guide import FIRST_SEED, Guide
from boardgames.screens.playing.settings import against_bots, first_game
from boardgames.screens.playing.table import TableScreen
from boardgames.screens.practice.picker import Picker
from boardgames.screens.practice.quiz import Quiz
from boardgames.screens.reference.lookup import Lookup, rulings
from boardgames.screens.reference.scorer import Scorer
from boardgames.screens.stepping.comparison import Comparison
from boardgames.screens.stepping.stepper import Stepper
from boardgames.widgets.jupyter.code_run import note_code_on_outputs
from boardgames.widgets.panel import Panel
from boardgames.widgets.stills import give_widgets_stills

__all__ = [
    "auction",
    "compare",
    "editor",
    "guided",
    "lookup",
    "picker",
    "quiz",
    "rulings",
    "scorer",
    "stepper",
    "table",
]

_STEPPER_SWITCHES = ("public_notes", "hold_back", "whole_table", "ask", "charts")
_STEPPER_OPTIONS = ("first", "last", "start", "viewer", "key_steps", *_STEPPER_SWITCHES)

give_widgets_stills()
note_code_on_outputs()


def _switch(value: object, place: str) -> bool:
    """0, 1 and NumPy's truth values will do, but "no" must not mean yes."""
    is_plain = isinstance(value, Hashable) and value in (None, False, True)
    return bool(value) if is_plain else Field(value, place).flag()


def stepper(game: Game, **options: Any) -> Panel:
    """Step through a game, with every step drawn and explained.

    A step is an index into `game.steps`, a rule's id (the first step that cites it), "move 3" or
    "before move 3". A negative index counts back from the last step kept. The options:

        first, last   the steps to keep to; `first="before move 1"` skips the set-up
        start         the step to open at
        viewer        the player whose eyes to look through; by default all hands are open
        public_notes  show the author's notes to a viewer too, though they may name hidden cards
        hold_back     stop for a guess before each move and result
        whole_table   open with the whole table, and not a close-up
        ask           False leaves out a scenario's own question
        charts        True opens them and adds them to the saved form; False leaves them out
        key_steps     the steps that the saved form pictures
    """
    given = {
        key: field for key, field in Field(options).table(_STEPPER_OPTIONS).items() if field.given
    }
    checked: dict[str, Any] = {
        key: _switch(field.value, key) if key in _STEPPER_SWITCHES else field.value
        for key, field in given.items()
    }
    return Panel(Stepper(game, **checked))


def table(
    game: Game | str, bots: Mapping[str, Bot | str] | None = None, *, open_hands: bool = False
) -> Panel:
    """Play on from `game`, or deal the game so named.

    `bots` gives seats to bots, as in `{"Bo": "search"}`, and the rest are people. Left out, you
    take the first seat against `heuristic` bots.
    """
    game = first_game(game)
    seats = against_bots(game) if bots is None else bots
    return Panel(TableScreen(game, seats, open_hands=_switch(open_hands, "open_hands")))


def guided(game: Game | str, bots: Mapping[str, Bot | str] | None = None) -> Panel:
    """Learn a game by playing it, in the first seat unless `bots` says otherwise."""
    game = first_game(game, FIRST_SEED)
    return Panel(Guide(game, against_bots(game) if bots is None else bots))


def compare(a: Game, b: Game, names: Sequence[str] | None = None) -> Panel:
    """Two lines side by side: what differs on the table, and in the score as it would stand."""
    return Panel(
        Comparison(a, b, (say("compare.name.a"), say("compare.name.b")) if names is None else names)
    )


def editor(game: Game, at: int | None = None) -> Panel:
    """Edit the start of the turn or stage that `game` has reached, or had after `at` moves.

    The moves played from there are kept, up to the first that an edit makes illegal.
    """
    return Panel(Editor(game, at))


def picker(
    game: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None = None,
    *,
    start: str | None = None,
) -> Panel:
    """Browse the bundled scenarios of one game or of both, opening at the one named `start`.

    For your own, give a folder, a file or a list of them. Each is named as its file is.
    """
    return Panel(Picker(game, start))


def quiz(game: str, topic: str | None = None, seed: int = 1) -> Panel:
    """Problems on one topic of "rights" or "rialto", or on each topic in turn."""
    return Panel(Quiz(game, topic, seed))


def scorer(
    game: str, sheet: str | os.PathLike[str] | None = None, *, hold_back: bool = False
) -> Panel:
    """Type in or upload the end of a real game of "rights" or "rialto", and see the working.

    It starts from the file `sheet`, or else from an example. `hold_back` keeps the winner and the
    working behind a button.
    """
    return Panel(Scorer(game, sheet, hold_back=_switch(hold_back, "hold_back")))


def lookup(words: str = "", game: str | None = None) -> Panel:
    """Find a rule of one game or of any: its text, standing and source, and a live example."""
    return Panel(Lookup(words, game))


def auction(start: Auction | None = None) -> Panel:
    """Change the hands, the worths and the two orders, and see best play and all best replies.

    It starts from what `solve_auction` gave, or else from an example. `.screen.auction` is what it
    shows now.
    """
    return Panel(AuctionScreen(start))
