"""What the coach says, as markup."""

from collections.abc import Sequence

from boardgames.analysis.coach import advice as coach
from boardgames.analysis.coach.review import Review, reviewing
from boardgames.analysis.search import Slow
from boardgames.analysis.statistics.intervals import Estimate
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.charts import chart_tag
from boardgames.draw.html import Content, grid, tag
from boardgames.draw.review import review_chart
from boardgames.screens.parts import controls

_latest: dict[tuple[Game, str | None], Review] = {}
"""So that whoever opens one of a review's moves, and comes back, does not wait again."""


def suggested(game: Game) -> str:
    """The expert's own move and its reason, which take no time."""
    move, why = coach.suggest(game.view(str(game.to_move)))
    return say("advice.suggestion", move=game.variant.describe(move), why=why)


def advised(game: Game, what_if: bool) -> Slow[Content]:
    """The best moves from the mover's view. A what-if adds how each fares with hindsight."""
    assert game.to_move is not None
    advice = yield from coach.advising(game.view(game.to_move))
    titles: list[Content] = [say(f"coach.label.{name}") for name in ("move", "win", "score")]
    rows: list[list[Content]] = [
        [
            [
                tag("b", game.variant.describe(option.move)),
                _aside(option.why),
                option.is_close and not advice.is_clear and _aside(say("coach.label.close")),
            ],
            _with_interval(option.win, ".0%"),
            _with_interval(option.score, ".1f"),
        ]
        for option in advice.options
    ]
    if what_if:
        average = _aside(say("coach.label.on-average"))
        titles[1:] = [*([title, average] for title in titles[1:]), say("coach.label.this-deal")]
        # Only the one real deal is wanted here: the averages are measured above.
        reals = yield from coach.weighing(game, [option.move for option in advice.options], 2)
        for row, real in zip(rows, reals, strict=True):
            result = "wins" if real.deal_win == 1 else "shares" if real.deal_win else "loses"
            row.append(say(f"advice.{result}", score=real.deal_score))
    return [
        tag("p", tag("b", say("advice.heading", who=advice.player))),
        grid(titles, rows),
        tag("p", advice.verdict),
        tag("p", tag("small", advice.method, what_if and [" ", say("advice.hindsight")])),
    ]


def reviewed(game: Game, player: str | None) -> Slow[Content]:
    if not (found := _latest.get((game, player))):
        found = yield from reviewing(game, player)
        _latest.clear()
        _latest[game, player] = found
    whose = say("advice.costliest" if player is None else "advice.own-costliest", who=player)
    return [
        chart_tag(*review_chart(found)),
        tag("p", tag("b", say("advice.review"))),
        tag("ul", _openable(found.swings, [point.key_moves for point in found.turning_points])),
        tag("p", tag("b", whose)),
        tag("ul", _openable(found.slips, [[slip.move_number] for slip in found.costliest])),
        tag("p", tag("small", found.method)),
    ]


def _openable(lines: Sequence[str], moves: Sequence[Sequence[int]]) -> Content:
    """Each line, with a button for each move that it names."""
    items = []
    for line, numbers in zip(lines, moves or [()], strict=True):
        buttons = [
            controls.button(say("coach.review.open", number=n), f"moment {n}") for n in numbers
        ]
        items.append(tag("li", line, bool(buttons) and controls.bar(buttons)))
    return items


def _with_interval(estimate: Estimate, style: str) -> Content:
    value, low, high = (format(n, style) for n in (estimate.value, estimate.low, estimate.high))
    return [value, " ", tag("small", say("advice.range", low=low, high=high))]


def _aside(words: str) -> Content:
    return tag("div", tag("small", words), style="font-weight:normal")
