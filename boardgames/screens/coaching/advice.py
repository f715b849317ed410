"""What the coach says, as markup."""

from boardgames.analysis.coach import advice as coach
from boardgames.analysis.coach.review import reviewing
from boardgames.analysis.search import Slow
from boardgames.analysis.statistics.intervals import Estimate
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.ruleset import describe_move
from boardgames.draw.html import Content, grid, tag


def suggested(game: Game) -> str:
    """The expert's own move and its reason, which take no time."""
    move, why = coach.suggest(game.view(str(game.to_move)))
    return say("advice.suggestion", move=describe_move(game.name, move), why=why)


def advised(game: Game, what_if: bool) -> Slow[Content]:
    """The best moves from the mover's view. A what-if adds how each fares with hindsight."""
    assert game.to_move is not None
    advice = yield from coach.advising(game.view(game.to_move))
    titles: list[Content] = [say(f"coach.label.{name}") for name in ("move", "win", "score")]
    rows: list[list[Content]] = [
        [
            [
                tag("b", describe_move(game.name, option.move)),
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
    from boardgames.draw.review import review_picture  # Altair is slow to load.

    found = yield from reviewing(game, player)
    whose = say("advice.costliest" if player is None else "advice.own-costliest", who=player)
    return [
        review_picture(found).img(),
        tag("p", tag("b", say("advice.review"))),
        tag("ul", (tag("li", swing) for swing in found.swings)),
        tag("p", tag("b", whose)),
        tag("ul", (tag("li", slip) for slip in found.slips)),
        tag("p", tag("small", found.method)),
    ]


def _with_interval(estimate: Estimate, style: str) -> Content:
    value, low, high = (format(n, style) for n in (estimate.value, estimate.low, estimate.high))
    return [value, " ", tag("small", say("advice.range", low=low, high=high))]


def _aside(words: str) -> Content:
    return tag("div", tag("small", words), style="font-weight:normal")
