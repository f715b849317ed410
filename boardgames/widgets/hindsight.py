"""Two moves at a fork, weighed on this deal and on average, so that luck is not taken for skill."""

from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

from markupsafe import Markup

from boardgames.analysis.coach import PLAYOUTS, WhatIf, what_if
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.wording import describe_move
from boardgames.draw.html import Content, grid, join, tag
from boardgames.widgets import controls
from boardgames.widgets.panel import Panel

SLOT = "hindsight"


class Hindsight:
    """Worked out once, on a thread, when it is first on show."""

    def __init__(self, fork: Game, *moves: str) -> None:
        self.fork, self.moves = fork, moves
        self.options: Future[tuple[WhatIf, ...]] | None = None

    def render(self) -> Content:
        title = say("compare.hindsight.title", who=self.fork.to_move, n=self.fork.move_count + 1)
        if self.options and self.options.done() and not self.options.exception():
            body = self._weighed(self.options.result())
        else:
            body = controls.slot(SLOT, data_waiting=say("compare.hindsight.waiting"))
        return [tag("p", tag("b", title)), body]

    def on_idle(self, panel: Panel) -> None:
        if self.options is None:
            thinker = ThreadPoolExecutor(1)
            # Given a way to be stopped, the coach makes way for clicks between its playouts.
            self.options = thinker.submit(what_if, self.fork, self.moves, stop=Event())
            thinker.shutdown(wait=False)
        options = self.options
        panel.fill(SLOT, lambda is_stale: self._weighed(options.result()))

    def _weighed(self, options: tuple[WhatIf, ...]) -> Markup:
        game, who = self.fork.name, self.fork.to_move
        rows = (
            (
                describe_move(game, option.move),
                say(f"compare.hindsight.{_fate(option.deal_win)}", score=option.deal_score),
                say("compare.hindsight.average", win=option.win, score=option.score),
            )
            for option in options
        )
        better = [describe_move(game, option.move) for option in options if option.is_close]
        verdict = "compare.hindsight.close" if len(better) > 1 else "compare.hindsight.clear"
        method = say("coach.method", who=who, playouts=PLAYOUTS)
        return join(
            grid([say(f"coach.label.{key}") for key in ("move", "this-deal", "on-average")], rows),
            tag("p", say(verdict, move=better[0], who=who)),
            tag("p", tag("small", method, " ", say("compare.hindsight.method"))),
        )


def _fate(win: float) -> str:
    return "won" if win == 1 else "shared" if win else "lost"
