"""Charts of Rights: money over the game, who leads each pattern, and who pays whom."""

import json
from collections.abc import Sequence

import altair as alt

from boardgames.core.language import say
from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.charts import Chart, rows, seat_scale
from boardgames.draw.svg import wrap
from boardgames.rights.draw.seat import money
from boardgames.rights.engine.state import PATTERNS, State
from boardgames.rights.engine.trial_scoring import fees, owners, scoring_events

_WIDTH = 300
_SHAPES = ("circle", "square", "triangle-up", "diamond", "cross")


def step_charts(steps: Sequence[Step]) -> list[tuple[str, Chart]]:
    return [money_chart(steps), leaders_chart(steps), payments_chart(steps)]


def _name_labels(players: Sequence[str], width: float) -> alt.Axis:
    """An axis of seat numbers that shows names, the long ones on several lines."""
    lines = [wrap(name, width, 14) for name in players]
    return alt.Axis(
        labelExpr=f"{json.dumps(lines)}[datum.value]",
        ticks=False,
        domain=False,
        labelPadding=6,
        labelAngle=0,
    )


def money_chart(steps: Sequence[Step]) -> tuple[str, Chart]:
    """Coins at the end of each turn; scoring counts as one turn more."""
    players = steps[-1].table.players
    by_turn: dict[int, State] = {}
    for step in steps:
        state = step.table.state
        by_turn[state.turn + bool(state.purses)] = state
    now, last = steps[-1].table.state, max(by_turn)
    data = [
        {"turn": turn, "player": name, "coins": money(state, seat)}
        for turn, state in by_turn.items()
        for seat, name in enumerate(players)
    ]
    legend = alt.Legend(title=None, columns=1 if max(map(len, players)) > 8 else 0)
    base = alt.Chart(rows(data)).encode(
        x=alt.X("turn:Q", title=say("rights.picture.chart.turn"))
        .scale(domain=[0, max(last, 5)], nice=False)
        .axis(tickMinStep=1, format="d", tickCount=6),
        y=alt.Y("coins:Q", title=say("rights.picture.coins")).axis(
            tickMinStep=1, format="d", tickCount=5
        ),
        color=alt.Color("player:N", scale=seat_scale(players), legend=legend),
    )
    shapes = alt.Scale(domain=list(players), range=list(_SHAPES))
    marks = base.mark_point(filled=True, size=55, opacity=1).encode(
        shape=alt.Shape("player:N", scale=shapes, legend=legend)
    )
    title = alt.Title(
        say("rights.picture.chart.money"),
        subtitle=say(
            "rights.picture.chart.scored" if now.purses else "rights.picture.chart.unscored"
        ),
    )
    chart = alt.layer(base.mark_line(), marks, title=title).properties(
        width=_WIDTH + 40, height=150
    )
    purses = [
        say("rights.picture.alt.purse", who=name, coins=money(now, seat))
        for seat, name in enumerate(players)
    ]
    return say("rights.picture.alt.money", purses=purses), chart


def _title(key: str, state: State, *notes: str) -> alt.Title:
    basis = "final" if state.purses else "seen" if state.masked else "now"
    return alt.Title(say(key), subtitle=[say(f"rights.picture.chart.{basis}"), *notes])


def _tiles(base: alt.Chart, is_strong: str, title: alt.Title, players: Sequence[str]) -> Chart:
    """A grid with a row for each seat, filled in that seat's colour where `is_strong` holds."""
    colours = alt.Scale(domain=list(range(len(players))), range=list(theme.SEATS))
    fill = alt.condition(
        is_strong, alt.Color("seat:N", scale=colours, legend=None), alt.value("#ece5d5")
    )
    ink = alt.condition(is_strong, alt.value(theme.WHITE), alt.value(theme.INK))
    axis, lines = _name_labels(players, 150), [len(wrap(name, 150, 14)) for name in players]
    axis.labelOffset = alt.ExprRef(f"8 - 8 * {lines}[datum.value]")
    base = base.encode(y=alt.Y("seat:O", title=None, axis=axis))
    row_height = max(38, 17 * max(lines))
    return alt.layer(
        base.mark_rect(stroke=theme.PAPER, strokeWidth=3, cornerRadius=6).encode(color=fill),
        base.mark_text(fontSize=17, fontWeight="bold").encode(text="words:N", color=ink),
        title=title,
    ).properties(width=_WIDTH, height=row_height * len(players))


def leaders_chart(steps: Sequence[Step]) -> tuple[str, Chart]:
    state: State = steps[-1].table.state
    leaders = owners(scoring_events(state))
    data = []
    for pattern, names in leaders.items():
        for seat, name in enumerate(state.players):
            count, owns = state.holding(seat, pattern), names == [name]
            sign = "" if name not in names else "★" if owns else "="
            words = f"{count}{sign}" if count else ""
            data.append({"pattern": pattern, "seat": seat, "owns": owns, "words": words})
    axis = alt.Axis(orient="top", labelAngle=0, ticks=False, domain=False)
    base = alt.Chart(rows(data)).encode(
        x=alt.X("pattern:O", title=say("rights.picture.chart.pattern"), axis=axis)
    )
    title = _title("rights.picture.chart.leaders", state, say("rights.picture.chart.signs"))
    leads = [say("rights.picture.alt.lead", pattern=p, who=leaders[p]) for p in PATTERNS]
    return say("rights.picture.alt.leaders", leads=" ".join(leads)), _tiles(
        base, "datum.owns", title, state.players
    )


def payments_chart(steps: Sequence[Step]) -> tuple[str, Chart]:
    """During scoring, the fees paid so far; before it, those that would be."""
    state: State = steps[-1].table.state
    players = state.players
    owed = fees((step.event for step in steps) if state.purses else scoring_events(state))
    data = [
        {"seat": row, "to": column, "fee": owed[who, to], "words": str(owed[who, to] or "")}
        for row, who in enumerate(players)
        for column, to in enumerate(players)
        if who != to
    ]
    axis = _name_labels(players, _WIDTH / len(players) - 4)
    axis.orient, axis.labelBaseline = "bottom", "top"
    base = alt.Chart(rows(data)).encode(
        x=alt.X("to:O", title=say("rights.picture.chart.payee"), axis=axis)
    )
    title = _title("rights.picture.chart.payments", state, say("rights.picture.chart.rows-pay"))
    paid = [
        say("rights.picture.alt.fee", who=who, to=to, fee=fee) for (who, to), fee in owed.items()
    ]
    return say("rights.picture.alt.payments", fees=paid), _tiles(
        base, "datum.fee > 0", title, players
    )
