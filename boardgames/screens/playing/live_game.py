"""A game being played at one screen: who holds each seat, what is showing, and to whom."""

from collections.abc import Iterator, Mapping
from random import Random

from msgspec import Struct

from boardgames.analysis.bots import BOTS, Bot, bot_name, choosing, find_bot
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.table import Step, Table
from boardgames.screens.parts.cursor import Cursor
from boardgames.screens.playing.clicks import Picked

OWN_BOT = "own"


class Seating(Struct, frozen=True):
    bots: dict[str, str] = {}
    """By player, a built-in bot's name or `OWN_BOT`. The other players are people."""
    open_hands: bool = False

    def hides_hands(self, game: Game) -> bool:
        """Whether several people have cards to keep from each other."""
        people = [name for name in game.players if name not in self.bots]
        return len(people) > 1 and not (self.open_hands or game.is_over)


class LiveGame:
    """The screen trails the game: a move's steps are shown one by one before the next is made."""

    def __init__(self, game: Game, bots: Mapping[str, Bot | str], open_hands: bool) -> None:
        seats = Field(bots, "bots").table(game.players)
        self.bots: dict[str, Bot | str] = {
            name: bot.value if callable(bot.value) else bot_name(find_bot(bot.value))
            for name, bot in seats.items()
            if bot.given
        }
        self.own_bots = {name: bot for name, bot in self.bots.items() if callable(bot)}
        self.open_hands = open_hands
        self.is_paused = False
        """Whether the bots wait for a click, whatever the pace."""
        self.is_veiled = False
        """Whether hands stay covered, whoever plays, for the sake of another game on this deal."""
        self.made = 0
        """How many moves of the line lead up to the last that a person made here."""
        self.first = game
        """The game as it was put on the table."""
        self.line = game
        """The furthest point played, which redo leads back to."""
        self.go_to(game)

    def go_to(self, game: Game) -> None:
        self.game = game
        self.steps = game.last_steps
        self.cursor = Cursor(range(len(self.steps)), len(self.steps) - 1)
        self.uncovered: str | None = None
        self.picked: Picked = ()

    def start(self, game: Game) -> None:
        """Play another game, with each seat's bot staying where it sits."""
        by_seat = [self.bots.get(name) for name in self.game.players]
        by_seat += [next(iter(self.bots.values()), None)] * len(game.players)
        self.bots = {name: bot for name, bot in zip(game.players, by_seat, strict=False) if bot}
        self.own_bots |= {name: bot for name, bot in self.bots.items() if callable(bot)}
        self.first = self.line = game
        self.is_paused, self.made = False, 0
        self.go_to(game)

    # Seats

    @property
    def seating(self) -> Seating:
        kinds = {name: bot if isinstance(bot, str) else OWN_BOT for name, bot in self.bots.items()}
        return Seating(kinds, self.open_hands)

    def seat(self, seating: Seating) -> None:
        """A seat whose bot is not to be had here goes to a person."""
        self.bots = {}
        for name in self.game.players:
            kind = seating.bots.get(name)
            if kind == OWN_BOT and name in self.own_bots:
                self.bots[name] = self.own_bots[name]
            elif kind in BOTS:
                self.bots[name] = kind
        self.open_hands, self.uncovered, self.picked = seating.open_hands, None, ()

    @property
    def has_secrets(self) -> bool:
        return self.is_veiled or self.seating.hides_hands(self.game)

    # Playing

    def play(self, move: str) -> None:
        game, holder = self.game.play(move), self.uncovered
        count = game.move_count
        if count <= self.line.move_count and self.line.at(count) == game:
            game = self.line.at(count)  # The same move again keeps its note, and all that follows.
        else:
            self.line, self.made = game, min(self.made, count - 1)
        if self.game.to_move not in self.bots:
            self.made = max(self.made, count)
        self.go_to(game)
        self.cursor.act_first()
        self.is_paused = False
        if holder == game.to_move and all(map(_is_private, self.steps[1:])):
            self.uncovered = holder  # Otherwise everybody looks up, to watch a public result.

    @property
    def is_running(self) -> bool:
        """Whether there is more to show before a person has anything to do."""
        return not self.cursor.is_last or self.game.to_move in self.bots

    def advancing(self) -> Iterator[None]:
        """Show the next step. It yields while a bot thinks."""
        self.is_paused = False
        if not self.cursor.is_last:
            self.cursor.act_next()
        elif self.game.to_move in self.bots:
            # Seeded by the move number alone: it tells nothing of the deal, and survives an undo.
            rng = Random(self.game.move_count)
            self.play((yield from choosing(self.game, self.bots[self.game.to_move], rng)))

    def undone(self) -> Game | None:
        """The game before a person's last move."""
        earlier = (self.game.at(count) for count in reversed(range(self.game.move_count)))
        return next(filter(self._waits_for_person, earlier), None)

    def redone(self) -> Game | None:
        counts = range(self.game.move_count + 1, self.line.move_count + 1)
        later = filter(self._waits_for_person, map(self.line.at, counts))
        return next(later, self.line) if counts else None

    def _waits_for_person(self, game: Game) -> bool:
        return game.to_move not in self.bots or not self.people

    # Showing

    @property
    def people(self) -> list[str]:
        return [name for name in self.game.players if name not in self.bots]

    @property
    def shows_all(self) -> bool:
        return (self.open_hands or not self.people) and not self.is_veiled

    @property
    def viewer(self) -> str | None:
        """Whose hand is face up, unless all are. None between the turns of several people."""
        return self.people[0] if len(self.people) == 1 and not self.is_veiled else self.uncovered

    @property
    def is_covered(self) -> bool:
        """Whether a person is to move, and has yet to ask for their hand."""
        return self._awaits_person and not self.shows_all and self.viewer != self.game.to_move

    @property
    def can_move(self) -> bool:
        return self._awaits_person and not self.is_covered

    @property
    def _awaits_person(self) -> bool:
        return not (self.is_running or self.game.is_over)

    def seen(self, step: Step) -> Step:
        return step if self.shows_all else step.seen_by(self.viewer)

    def history(self) -> Iterator[Step]:
        """The steps shown so far, the latest first."""
        yield from map(self.seen, self.steps[self.cursor.index :: -1])
        game = self.game
        while game.move_count:
            game = game.at(-1)
            yield from map(self.seen, reversed(game.last_steps))

    @property
    def step(self) -> Step:
        return self.seen(self.steps[self.cursor.index])

    @property
    def mover_view(self) -> Table:
        return self.game.table.seen_by(self.game.to_move)


def _is_private(step: Step) -> bool:
    return step.seen_by(None).text != step.text
