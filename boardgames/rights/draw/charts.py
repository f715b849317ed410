"""Charts of Rights: money over the game, who leads each pattern, and who pays whom."""

from collections import Counter
from collections.abc import Sequence

from boardgames.core.language import say
from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.charts import Spec, channel, rows, seat_scale
from boardgames.draw.svg import wrap
from boardgames.rights import frames
from boardgames.rights.engine.state import PATTERNS, State
from boardgames.rights.trial_scoring import owners, scoring_events

_WIDTH, _NAME_WIDTH = 300, 150
_NAME_LINES = r"slice(split(datum.value, '\n'), 1)"
_BARE_AXIS = {"ticks": False, "domain": False, "labelAngle": 0}
_NAME_AXIS = _BARE_AXIS | {"labelExpr": _NAME_LINES, "labelPadding": 6}
_SHAPES = ("circle", "square", "triangle-up", "diamond", "cross")


def step_charts(steps: Sequence[Step]) -> list[tuple[str, Spec]]:
    return [money_chart(steps), leaders_chart(steps), payments_chart(steps)]


def _seat_labels(players: Sequence[str], width: float) -> list[str]:
    """For a `_NAME_AXIS`: a seat's number, to sort by, and then the lines of its player's name."""
    return ["\n".join([str(seat), *wrap(name, width, 14)]) for seat, name in enumerate(players)]


def money_chart(steps: Sequence[Step]) -> tuple[str, Spec]:
    now: State = steps[-1].table.state
    players, data = now.players, frames.coins([step.event for step in steps], now)
    legend = {"title": None, "columns": 1 if max(map(len, players)) > 8 else 0}
    whole = {"tickMinStep": 1, "format": "d"}
    shapes = channel("player", "nominal", scale=seat_scale(players, _SHAPES), legend=legend)
    points = {"type": "point", "filled": True, "size": 55, "opacity": 1}
    chart = {
        "title": {
            "text": say("rights.picture.chart.money"),
            "subtitle": say(f"rights.picture.chart.{'scored' if now.purses else 'unscored'}"),
        },
        "data": rows(data),
        "encoding": {
            "x": channel(
                "turn",
                title=say("rights.picture.chart.turn"),
                scale={"domain": [0, max(data[-1]["turn"], 5)], "nice": False},
                axis=whole | {"tickCount": 6},
            ),
            "y": channel("coins", title=say("rights.picture.coins"), axis=whole | {"tickCount": 5}),
            "color": channel("player", "nominal", scale=seat_scale(players), legend=legend),
        },
        "layer": [{"mark": "line"}, {"mark": points, "encoding": {"shape": shapes}}],
        "width": _WIDTH + 40,
        "height": 150,
    }
    purses = [
        say("rights.picture.alt.purse", who=row["player"], coins=row["coins"])
        for row in data[-len(players) :]
    ]
    return say("rights.picture.alt.money", purses=purses), chart


def _tiles(state: State, titles: Sequence[str], data: list[Spec], columns: Spec) -> Spec:
    """A grid with a row for each seat. A tile that is `strong` has that seat's colour."""
    title, note = (say(f"rights.picture.chart.{key}") for key in titles)
    basis = "final" if state.purses else "seen" if state.masked else "now"
    colours = {"domain": list(range(len(state.players))), "range": list(theme.SEATS)}
    seat = channel("seat", "nominal", scale=colours, legend=None, test="datum.strong")
    ink = {"condition": {"test": "datum.strong", "value": theme.WHITE}, "value": theme.INK}
    axis = _NAME_AXIS | {"labelOffset": {"expr": f"8 - 8 * length({_NAME_LINES})"}}
    row_height = max(38, *(17 * len(wrap(name, _NAME_WIDTH, 14)) for name in state.players))
    tile = {"type": "rect", "stroke": theme.PAPER, "strokeWidth": 3, "cornerRadius": 6}
    text = {"type": "text", "fontSize": 17, "fontWeight": "bold"}
    return {
        "title": {"text": title, "subtitle": [say(f"rights.picture.chart.{basis}"), note]},
        "data": rows(data),
        "encoding": {"x": columns, "y": channel("row", "ordinal", title=None, axis=axis)},
        "layer": [
            {"mark": tile, "encoding": {"color": {"condition": seat, "value": "#ece5d5"}}},
            {"mark": text, "encoding": {"text": channel("words", "nominal"), "color": ink}},
        ],
        "width": _WIDTH,
        "height": row_height * len(state.players),
    }


def leaders_chart(steps: Sequence[Step]) -> tuple[str, Spec]:
    state: State = steps[-1].table.state
    leaders = owners(scoring_events(state))
    data, labels = [], _seat_labels(state.players, _NAME_WIDTH)
    for pattern, names in leaders.items():
        for seat, name in enumerate(state.players):
            count, owns = state.holding(seat, pattern), names == [name]
            sign = "" if name not in names else "★" if owns else "="
            words = f"{count}{sign}" if count else ""
            place = {"pattern": pattern, "seat": seat, "row": labels[seat]}
            data.append({**place, "strong": owns, "words": words})
    axis = _BARE_AXIS | {"orient": "top"}
    columns = channel("pattern", "ordinal", title=say("rights.picture.chart.pattern"), axis=axis)
    chart = _tiles(state, ("leaders", "signs"), data, columns)
    leads = [say("rights.picture.alt.lead", pattern=p, who=leaders[p]) for p in PATTERNS]
    return say("rights.picture.alt.leaders", leads=" ".join(leads)), chart


def payments_chart(steps: Sequence[Step]) -> tuple[str, Spec]:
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
        | {"strong": owed[who, to] > 0, "words": str(owed[who, to] or "")}
        for seat, who in enumerate(players)
        for column, to in zip(below, players, strict=True)
        if who != to
    ]
    axis = _NAME_AXIS | {"orient": "bottom", "labelBaseline": "top"}
    columns = channel("column", "ordinal", title=say("rights.picture.chart.payee"), axis=axis)
    chart = _tiles(state, ("payments", "rows-pay"), data, columns)
    paid = [
        say("rights.picture.alt.fee", who=who, to=to, fee=fee) for (who, to), fee in owed.items()
    ]
    return say("rights.picture.alt.payments", fees=paid), chart
