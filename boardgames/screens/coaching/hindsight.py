"""Two moves at a fork, weighed on this deal and on average, so that luck is not taken for skill."""

from collections.abc import Iterator

from markupsafe import Markup

from boardgames.analysis.coach.advice import WhatIf, method, weighing
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.html import Content, grid, join, tag
from boardgames.screens.parts import controls
from boardgames.screens.parts.screen import Job


class Hindsight:
    """Worked out once, when it is first on show."""

    def __init__(self, fork: Game, *moves: str) -> None:
        self.fork, self.moves = fork, moves
        self._options: tuple[WhatIf, ...] = ()

    def render(self) -> Content:
        title = say("compare.hindsight.title", who=self.fork.to_move, n=self.fork.move_count + 1)
        slot = controls.slot("hindsight", data_waiting=say("compare.hindsight.waiting"))
        return [tag("p", tag("b", title)), self._weighed(self._options) if self._options else slot]

    def jobs(self) -> dict[str, Job]:
        return {"hindsight": Job(self._weigh, self)}

    def _weigh(self) -> Iterator[Content]:
        self._options = self._options or (yield from weighing(self.fork, self.moves))
        yield self._weighed(self._options)

    def _weighed(self, options: tuple[WhatIf, ...]) -> Markup:
        variant, who = self.fork.variant, self.fork.to_move
        rows = (
            (
                variant.describe(option.move),
                say(f"compare.hindsight.{_fate(option.deal_win)}", score=option.deal_score),
                say("compare.hindsight.average", win=option.win, score=option.score),
            )
            for option in options
        )
        better = [variant.describe(option.move) for option in options if option.is_close]
        verdict = "compare.hindsight.close" if len(better) > 1 else "compare.hindsight.clear"
        how = method(str(who), options, variant)
        return join(
            grid([say(f"coach.label.{key}") for key in ("move", "this-deal", "on-average")], rows),
            tag("p", say(verdict, move=better[0], who=who)),
            tag("p", tag("small", how, " ", say("compare.hindsight.method"))),
        )


def _fate(win: float) -> str:
    return "won" if win == 1 else "shared" if win else "lost"
