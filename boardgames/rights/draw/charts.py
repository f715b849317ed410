"""Charts of Rights: money over the game, who leads each pattern, and who pays whom."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import altair as alt

from boardgames.core.language import say
from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.charts import Chart, rows, seat_scale
from boardgames.draw.svg import wrap
from boardgames.rights import frames
from boardgames.rights.engine.state import PATTERNS, State
from boardgames.rights.trial_scoring import owners, scoring_events

_WIDTH, _NAME_WIDTH = 300, 150
_NAME_LINES = r"slice(split(datum.value, '\n'), 1)"
_SHAPES = ("circle", "square", "triangle-up", "diamond", "cross")


def step_charts(steps: Sequence[Step]) -> list[tuple[str, Chart]]:
    return [money_chart(steps), leaders_chart(steps), payments_chart(steps)]


def _seat_labels(players: Sequence[str], width: float) -> list[str]:
    """For a `_name_axis`: a seat's number, to sort by, and then the lines of its player's name."""
    return ["\n".join([str(seat), *wrap(name, width, 14)]) for seat, name in enumerate(players)]


def _name_axis(**options: Any) -> alt.Axis:
    return alt.Axis(
        labelExpr=_NAME_LINES, ticks=False, domain=False, labelPadding=6, labelAngle=0, **options
    )


def money_chart(steps: Sequence[Step]) -> tuple[str, Chart]:
    now: State = steps[-1].table.state
    players, data = now.players, frames.coins([step.event for step in steps], now)
    last = data[-1]["turn"]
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
        say("rights.picture.alt.purse", who=row["player"], coins=row["coins"])
        for row in data[-len(players) :]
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
    axis = _name_axis(labelOffset=alt.ExprRef(f"8 - 8 * length({_NAME_LINES})"))
    base = base.encode(y=alt.Y("row:O", title=None, axis=axis))
    row_height = max(38, *(17 * len(wrap(name, _NAME_WIDTH, 14)) for name in players))
    return alt.layer(
        base.mark_rect(stroke=theme.PAPER, strokeWidth=3, cornerRadius=6).encode(color=fill),
        base.mark_text(fontSize=17, fontWeight="bold").encode(text="words:N", color=ink),
        title=title,
    ).properties(width=_WIDTH, height=row_height * len(players))


def leaders_chart(steps: Sequence[Step]) -> tuple[str, Chart]:
    state: State = steps[-1].table.state
    leaders = owners(scoring_events(state))
    data, labels = [], _seat_labels(state.players, _NAME_WIDTH)
    for pattern, names in leaders.items():
        for seat, name in enumerate(state.players):
            count, owns = state.holding(seat, pattern), names == [name]
            sign = "" if name not in names else "★" if owns else "="
            words = f"{count}{sign}" if count else ""
            place = {"pattern": pattern, "seat": seat, "row": labels[seat]}
            data.append({**place, "owns": owns, "words": words})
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
    """All that scoring moves, or would move now, however far it has got."""
    state: State = steps[-1].table.state
    players = state.players
    owed: Counter[tuple[str, str]] = Counter()
    for payment in frames.payments(scoring_events(state), state):
        owed[payment["payer"], payment["payee"]] += payment["amount"]
    left = _seat_labels(players, _NAME_WIDTH)
    below = _seat_labels(players, _WIDTH / len(players) - 4)
    data = [
        {"seat": seat, "row": left[seat], "column": column}
        | {"fee": owed[who, to], "words": str(owed[who, to] or "")}
        for seat, who in enumerate(players)
        for column, to in zip(below, players, strict=True)
        if who != to
    ]
    axis = _name_axis(orient="bottom", labelBaseline="top")
    base = alt.Chart(rows(data)).encode(
        x=alt.X("column:O", title=say("rights.picture.chart.payee"), axis=axis)
    )
    title = _title("rights.picture.chart.payments", state, say("rights.picture.chart.rows-pay"))
    paid = [
        say("rights.picture.alt.fee", who=who, to=to, fee=fee) for (who, to), fee in owed.items()
    ]
    return say("rights.picture.alt.payments", fees=paid), _tiles(
        base, "datum.fee > 0", title, players
    )
