"""Two lines of one game side by side: where they part, and what comes of it."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from boardgames.core.branching import shared_moves
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, read_names
from boardgames.core.game import Game, check_game
from boardgames.core.language import say
from boardgames.core.table import Table
from boardgames.draw.art import draw_table
from boardgames.draw.differences import differences
from boardgames.draw.html import Content, grid, tag
from boardgames.draw.numbers import signed
from boardgames.draw.svg import Picture
from boardgames.screens.coaching.hindsight import Hindsight
from boardgames.screens.parts import controls, house_rules
from boardgames.screens.parts.cursor import Cursor
from boardgames.screens.parts.requests import StepThrough
from boardgames.screens.parts.screen import Job, Screen


class Comparison(Screen):
    """Shows each line after as many moves as the cursor says, or at its end if it is shorter.

    With `level` it opens at the last move that both have reached, unless both are over.
    """

    cursor: Cursor

    def __init__(
        self,
        a: Game,
        b: Game,
        names: Sequence[str] | None = None,
        *,
        level: bool = False,
        news: str = "",
    ) -> None:
        self.lines = check_game(a, "a"), check_game(b, "b")
        if (a.name, a.players) != (b.name, b.players):
            raise InputError("compare.unlike")
        given = Field(names, "names").default(
            [say("compare.name.main"), say("compare.name.branch")]
        )
        self.names = read_names(given.items())
        if len(self.names) != 2:
            raise given.error("compare.two-names")
        self.level, self.news, self.shared = level, news, shared_moves(a, b)
        shorter, longer = sorted(line.move_count for line in self.lines)
        is_level = level and not (a.is_over and b.is_over)
        self.cursor = Cursor(range(self.shared or 0, longer + 1), shorter if is_level else longer)
        self.hindsight = None
        if self.shared is not None and self.shared < shorter:
            self.hindsight = Hindsight(
                a.at(self.shared), a.moves[self.shared], b.moves[self.shared]
            )

    def arguments(self) -> dict[str, Any]:
        a, b = self.lines
        return {"a": a, "b": b, "names": self.names, "level": self.level, "news": self.news}

    @property
    def games(self) -> list[Game]:
        return [line.at(min(self.cursor.index, line.move_count)) for line in self.lines]

    @property
    def game(self) -> Game:
        """The second line, as far as it is shown."""
        return self.games[1]

    def act_step(self, side: str) -> StepThrough:
        start = f"before move {self.games[int(side)].move_count + 1}"
        return StepThrough(self.lines[int(side)], start=start)

    def jobs(self) -> dict[str, Job]:
        return self.hindsight.jobs() if self.hindsight else {}

    def render(self) -> Content:
        boards = (
            tag(
                "div",
                controls.bar(tag("b", title), controls.button(say("compare.step"), f"step {side}")),
                picture.live(),
            )
            for side, (title, picture) in enumerate(self._boards())
        )
        return tag(
            "div",
            tag("p", tag("b", self._parting()), " ", self.news),
            self._mark(),
            tag("div", tag("div", boards, class_="bg-pair"), class_="bg-board"),
            tag("div", len(self.cursor.places) > 1 and self._transport(), class_="bg-dock"),
            tag(
                "div",
                self._scores(),
                self._differences(),
                self.hindsight is not None and self.hindsight.render(),
                class_="bg-findings",
                tabindex=0,
            ),
            class_="bg-comparison",
        )

    def still(self) -> Content:
        style = "display:inline-block;width:24em;max-width:100%;vertical-align:top;margin-right:1em"
        boards = (
            tag("div", tag("b", title), picture.still(), style=style)
            for title, picture in self._boards()
        )
        return [
            tag("p", tag("b", self._parting())),
            self._mark(),
            tag("div", boards),
            self._scores(),
            self._differences(),
        ]

    def summary(self) -> str:
        scores = zip(self.names, self.games, strict=True)
        return "\n".join([self._parting(), *(f"{name}: {game.scores}" for name, game in scores)])

    def announcement(self) -> str:
        return say("compare.spoken", number=self.cursor.index, count=len(self._found()))

    def _mark(self) -> Content:
        """House rules that the lines do not share are among the differences."""
        one, other = (line.variant for line in self.lines)
        return one == other and house_rules.mark(one)

    def _found(self) -> list[tuple[str, str, str]]:
        return differences(*map(_compared, self.games))

    def _boards(self) -> list[tuple[str, Picture]]:
        games = self.games
        return [
            (
                say(
                    "compare.over" if game.is_over else "compare.after",
                    name=name,
                    n=game.move_count,
                ),
                draw_table(_compared(game), _compared(other)),
            )
            for name, game, other in zip(self.names, games, reversed(games), strict=True)
        ]

    def _parting(self) -> str:
        if self.shared is None:
            return say("compare.parting.start")
        if self.hindsight is None:
            return say(
                f"compare.parting.{'prefix' if len(self.cursor.places) > 1 else 'same'}",
                n=self.shared,
            )
        fork = self.hindsight.fork
        one, other = (fork.variant.describe(move) for move in self.hindsight.moves)
        return say("compare.parting.move", n=self.shared + 1, who=fork.to_move, a=one, b=other)

    def _transport(self) -> Markup:
        cursor = self.cursor
        return controls.bar(
            cursor.button("back"),
            cursor.button("next"),
            tag("label", tag("span", say("compare.slider")), cursor.slider()),
            tag("span", f"{cursor.index} / {cursor.places[-1]}", class_="bg-count"),
        )

    def _scores(self) -> Markup:
        one, other = (game.scores for game in self.games)
        changes = {who: other[who] - one[who] for who in one}
        rows = (
            (who, one[who], other[who], tag("b", signed(change, "+")) if change else 0)
            for who, change in changes.items()
        )
        return grid((say("compare.scores"), *self.names, say("compare.change")), rows)

    def _differences(self) -> Markup:
        found = self._found()
        if not found:
            return tag("p", say("compare.alike"))
        return grid((say("compare.table"), *self.names), found)


def _compared(game: Game) -> Table:
    """The first table that reads as the game's last does.

    Final scoring may move pieces in the picture that the list of differences leaves in place.
    """
    report = game.to_dict()
    tables = (step.table for step in game.last_steps if game.is_over)
    return next((table for table in tables if table.to_dict() == report), game.table)
