"""Two lines of one game side by side: where they part, and what comes of it."""

from collections.abc import Sequence

from markupsafe import Markup

from boardgames.core.branching import shared_moves
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, read_names
from boardgames.core.game import Game, check_game
from boardgames.core.language import say
from boardgames.core.wording import describe_move
from boardgames.draw.differences import differences
from boardgames.draw.html import Content, grid, tag
from boardgames.draw.pictures import draw_table
from boardgames.draw.svg import Picture
from boardgames.widgets import controls
from boardgames.widgets.hindsight import Hindsight
from boardgames.widgets.panel import Panel, Screen
from boardgames.widgets.stage import mover


def compare(a: Game, b: Game, names: Sequence[str] | None = None) -> Panel:
    """Two lines side by side: what differs on the table, and in the score as it would stand."""
    return Panel(Comparison(a, b, names or (say("compare.name.a"), say("compare.name.b"))))


class Comparison(Screen):
    """Shows each line after `move` moves, or at its end if it is shorter.

    With `level` it opens at the last move that both have reached, unless both are over.
    """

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
        given = Field(names or [say("compare.name.main"), say("compare.name.branch")], "names")
        self.names = read_names(given.items())
        if len(self.names) != 2:
            raise given.error("compare.two-names")
        self.news, self.shared = news, shared_moves(a, b)
        shorter, longer = sorted(line.move_count for line in self.lines)
        self.moves = range(self.shared or 0, longer + 1)
        is_level = level and shorter != self.shared and not (a.is_over and b.is_over)
        self.move = shorter if is_level else longer
        self.hindsight = None
        if self.shared is not None and self.shared < shorter:
            self.hindsight = Hindsight(
                a.at(self.shared), a.moves[self.shared], b.moves[self.shared]
            )

    @property
    def games(self) -> list[Game]:
        return [line.at(min(self.move, line.move_count)) for line in self.lines]

    @property
    def game(self) -> Game:
        """The second line, as far as it is shown."""
        return self.games[1]

    # Acts

    def act_go(self, move: str | int) -> None:
        self.move = min(max(int(move), self.moves[0]), self.moves[-1])

    def act_back(self) -> None:
        self.act_go(self.move - 1)

    def act_next(self) -> None:
        self.act_go(self.move + 1)

    def act_step(self, side: str) -> None:
        from boardgames.widgets.stepping import Stepper  # A stepper opens comparisons too.

        start = f"before move {self.games[int(side)].move_count + 1}"
        self.open(Stepper(self.lines[int(side)], start=start))

    def on_idle(self) -> None:
        if self.hindsight:
            self.hindsight.on_idle(self.panel)

    # Showing

    def render(self) -> Content:
        boards = (
            tag(
                "div",
                controls.bar(tag("b", title), controls.button(say("compare.step"), f"step {side}")),
                picture.svg,
            )
            for side, (title, picture) in enumerate(self._boards())
        )
        return tag(
            "div",
            tag("p", tag("b", self._parting()), " ", self.news),
            tag("div", boards, class_="bg-pair"),
            len(self.moves) > 1 and self._transport(),
            self._scores(),
            self._differences(),
            self.hindsight is not None and self.hindsight.render(),
            class_="bg-comparison",
        )

    def still(self) -> Content:
        style = "width:50%;text-align:left;vertical-align:top;padding:.3em;max-width:none"
        boards = (
            tag("td", tag("div", tag("b", title)), picture.img(), style=style)
            for title, picture in self._boards()
        )
        return [
            tag("p", tag("b", self._parting())),
            tag("table", tag("tr", boards), style="width:100%;font-size:1em", role="presentation"),
            self._scores(),
            self._differences(),
        ]

    def summary(self) -> str:
        scores = zip(self.names, self.games, strict=True)
        return "\n".join([self._parting(), *(f"{name}: {game.scores}" for name, game in scores)])

    def announcement(self) -> str:
        return say("compare.spoken", number=self.move, count=len(self._found()))

    def _found(self) -> list[tuple[str, str, str]]:
        return differences(*(game.table for game in self.games))

    def _boards(self) -> list[tuple[str, Picture]]:
        games = self.games
        return [
            (
                say(
                    "compare.over" if game.is_over else "compare.after",
                    name=name,
                    n=game.move_count,
                ),
                draw_table(game.table, other.table),
            )
            for name, game, other in zip(self.names, games, reversed(games), strict=True)
        ]

    def _parting(self) -> str:
        if self.shared is None:
            return say("compare.parting.start")
        if self.hindsight is None:
            return say(
                f"compare.parting.{'prefix' if len(self.moves) > 1 else 'same'}", n=self.shared
            )
        fork = self.hindsight.fork
        one, other = (describe_move(fork.name, move) for move in self.hindsight.moves)
        return say("compare.parting.move", n=self.shared + 1, who=fork.to_move, a=one, b=other)

    def _transport(self) -> Markup:
        first, last = self.moves[0], self.moves[-1]
        return controls.bar(
            mover("back", say("stepper.back"), self.move > first),
            mover("next", say("stepper.next"), self.move < last),
            controls.entry(
                say("compare.slider"),
                "go",
                self.move,
                "range",
                min=first,
                max=last,
                data_eager=True,
            ),
            tag("span", f"{self.move} / {last}", class_="bg-count"),
        )

    def _scores(self) -> Markup:
        one, other = (game.scores for game in self.games)
        changes = {who: other[who] - one[who] for who in one}
        rows = (
            (who, one[who], other[who], tag("b", f"{change:+}".replace("-", "−")) if change else 0)
            for who, change in changes.items()
        )
        return grid((say("compare.scores"), *self.names, say("compare.change")), rows)

    def _differences(self) -> Markup:
        found = self._found()
        if not found:
            return tag("p", say("compare.alike"))
        return grid((say("compare.table"), *self.names), found)
