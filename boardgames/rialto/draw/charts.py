"""Charts of Rialto: a stage's bids, the districts, and where the points came from."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

import altair as alt

from boardgames.core.language import display_name, say
from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.charts import Chart, rows
from boardgames.draw.numbers import signed
from boardgames.draw.svg import text_width, wrap
from boardgames.rialto import frames
from boardgames.rialto.draw import describe
from boardgames.rialto.draw.middle import bid_status, bidding_order, stage_title
from boardgames.rialto.draw.scene import initials, name_of, seat_colours, words
from boardgames.rialto.engine.scoring import ranking
from boardgames.rialto.engine.state import Bid, State

_WIDTH, _LINE = 380, 17
_PIXEL_X, _PIXEL_Y = alt.X("x:Q", scale=None), alt.Y("y:Q", scale=None)

# What one point of strength looks like: a card, a mask or a house.
_UNITS = {
    "cards": ("M-.7-1H.7V1H-.7Z", "#3f6fb0"),
    "jokers": (
        "M0-.3L-1-.8Q-1.1 .7-.4 .7L0 .4L.4 .7Q1.1 .7 1-.8Z"
        "M.2 .1L.75-.2L.6 .3ZM-.2 .1L-.6 .3L-.75-.2Z",
        "#2b2540",
    ),
    "buildings": ("M-.8 1V-.2L0-1 .8-.2V1Z", "#8f6800"),
}


def step_charts(steps: Sequence[Step]) -> list[tuple[str, Chart]]:
    return [bids_chart(steps), districts_chart(steps), points_chart(steps)]


def _title(title: str, *notes: str) -> alt.Title:
    return alt.Title(title, subtitle=[line for note in notes for line in wrap(note, _WIDTH, 14)])


def _text(records: Sequence[dict[str, Any]], **style: Any) -> alt.Chart:
    """Names go in as data and never into a field or an expression, so any name is safe."""
    layer: alt.Chart = alt.Chart(rows(records)).mark_text(**style)
    return layer.encode(_PIXEL_X, _PIXEL_Y, text="words:N")


def _headings(headings: Sequence[str], below: int) -> tuple[alt.Chart, list[int], int]:
    """Headings with room below each: their layer, the middle of each room, and the height."""
    records, middles, y = [], [], 0
    for heading in headings:
        for line in wrap(heading, _WIDTH, 14):
            records.append({"x": 0, "y": y + _LINE / 2, "words": line})
            y += _LINE
        middles.append(y + below // 2)
        y += below + 5
    return _text(records, align="left"), middles, y


def strength_parts(bid: Bid) -> dict[str, int]:
    """The bid's strength, shared out among `_UNITS`. A turned card counts for its building."""
    jokers = max(0, min(bid.jokers, bid.strength - bid.cards - bid.yellow3))
    return {"cards": bid.cards, "jokers": jokers, "buildings": bid.strength - bid.cards - jokers}


def _outcome(steps: Sequence[Step]) -> str:
    """How the latest stage was decided, with any tie-break, in its event's own words."""
    stage = takewhile(lambda step: not step.event.key.startswith("rialto.lead."), reversed(steps))
    decided = (step.text for step in stage if step.event.key.startswith("rialto.bonus."))
    return next(decided, words("chart.undecided"))


def bids_chart(steps: Sequence[Step]) -> tuple[str, Chart]:
    """The stage under way, or else the latest one."""
    states: list[State] = [step.table.state for step in steps]
    state = next((state for state in reversed(states) if state.bids), states[-1])
    seats = bidding_order(state)
    bids = [state.bids[seat] or Bid(state.stage) for seat in seats]
    headings, middles, height = _headings(
        [
            words(
                "chart.bidder" if bid.strength else "chart.no-bid",
                who=state.players[seat],
                strength=bid.strength,
                status=bid_status(state, seat),
            )
            for seat, bid in zip(seats, bids, strict=True)
        ],
        below=30,
    )
    longest = max([6, *(bid.strength for bid in bids)])
    units = [
        {"seat": seat, "part": words(f"chart.{part}"), "strength": n, "y": y}
        for seat, bid, y in zip(seats, bids, middles, strict=True)
        for n, part in enumerate(Counter(strength_parts(bid)).elements(), 1)
    ]
    heights = {state.players[seat]: y for seat, y in zip(seats, middles, strict=True)}
    totals = [
        row | {"end": row["strength"] + 0.5, "y": heights[row["player"]]}
        for row in frames.bids([step.event for step in steps], states[-1])
        if (row["round"], row["stage"]) == (state.round, state.stage)
    ]
    bars = (
        alt.Chart(rows(totals))
        .mark_rule(
            strokeWidth=28, clip=True, stroke={"expr": f"datum.won ? '{theme.GLOW}' : '#ece5d5'"}
        )
        .encode(alt.X("end:Q", title=words("strength")), _PIXEL_Y, x2=alt.X2Datum(0.5))
    )
    parts = [words(f"chart.{part}") for part in _UNITS]
    shapes, colours = map(list, zip(*_UNITS.values(), strict=True))
    legend = alt.Legend(title=None, symbolSize=250)
    marks = (
        alt.Chart(rows(units))
        .mark_point(filled=True, opacity=1, size=min(22, _WIDTH / longest - 2) ** 2)
        .encode(
            alt.X(
                "strength:Q",
                title=words("strength"),
                scale=alt.Scale(domain=[0.5, longest + 0.5], nice=False, zero=False),
                axis=alt.Axis(tickMinStep=1, format="d", grid=False),
            ),
            _PIXEL_Y,
            alt.Shape("part:N", scale=alt.Scale(domain=parts, range=shapes), legend=legend),
            alt.Color("part:N", scale=alt.Scale(domain=parts, range=colours), legend=legend),
        )
    )
    if seats:
        title = words("chart.bids", round=state.round, stage=stage_title(state.stage))
        note = _outcome(steps)
        alt_text = words("alt.stage", title=title, bids=describe.bids(state), outcome=note)
    else:
        title = words("chart.no-stage")
        alt_text = note = words("chart.no-bids")
    return alt_text, _layers(_title(title, note), max(height, 60), headings, bars, marks)


def _layers(title: alt.Title, height: float, *layers: alt.Chart) -> Chart:
    return alt.LayerChart(layer=list(layers), title=title, width=_WIDTH, height=height)


def _majority(state: State, district: str, seats: Sequence[int]) -> str:
    counts = [state.boards[seat].present(district) for seat in seats]
    key = "nobody" if not seats else "tied" if counts[:1] == counts[1:2] else "majority"
    who = state.players[seats[0]] if seats else ""
    return words(f"chart.{key}", district=district, who=who, counts="–".join(map(str, counts)))


def districts_chart(steps: Sequence[Step]) -> tuple[str, Chart]:
    state: State = steps[-1].table.state
    ranks = {name: [seat for seat, _ in ranking(state, name)] for name in state.districts}
    headings, middles, height = _headings([_majority(state, *rank) for rank in ranks.items()], 14)
    colours = seat_colours(state)
    records = [
        {
            "district": name_of(district),
            "worth": state.worth(district),
            "majority": seats[0] if seats else None,
            "colour": colours[seats[0]] if seats else "#b9b09a",
            "y": y,
        }
        for (district, seats), y in zip(ranks.items(), middles, strict=True)
    ]
    longest = max(16, *(state.worth(district) + 2 for district in ranks))
    worth = alt.X(
        "worth:Q",
        title=words("worth"),
        scale=alt.Scale(domain=[0, longest], nice=False),
        axis=alt.Axis(tickMinStep=2, format="d", grid=False),
    )
    base = alt.Chart(rows(records)).encode(worth, _PIXEL_Y)
    bars = base.mark_rule(strokeWidth=12, clip=True).encode(
        x2=alt.X2Datum(0), color=alt.Color("colour:N", scale=None)
    )
    numbers = base.mark_text(align="left", dx=5, fontWeight="bold").encode(text="worth:Q")
    title = _title(words("chart.districts"), words("chart.districts-note"))
    return describe.districts(state), _layers(title, height, headings, bars, numbers)


def _column_heads(names: list[str], width: float) -> tuple[list[str], list[str]]:
    """The names if they all fit, or else their initials and a key to them."""
    if all(text_width(name, 14, bold=True) <= width for name in names):
        return names, []
    marks = initials(names)
    return marks, [f"{mark} = {name}" for mark, name in zip(marks, names, strict=True)]


def points_chart(steps: Sequence[Step]) -> tuple[str, Chart]:
    """A row for each source and a column for each player, so that no colour has to be matched."""
    scored = frames.points([step.event for step in steps], steps[-1].table.state)
    gains: dict[str, Counter[str]] = {who: Counter() for who in steps[-1].table.players}
    for row in scored:
        gains[row["player"]][row["source"]] = row["points"]
    sources = list(dict.fromkeys(row["source"] for row in scored))
    captions = [*(say(f"rialto.points.{source}") for source in sources), words("chart.total")]
    left = max(text_width(caption, 14) for caption in captions) + 6
    column = (_WIDTH - left) / len(gains)
    names, key = _column_heads([display_name(who) for who in gains], column - 4)
    top = _LINE
    ys = [top + 13 + 24 * n for n in range(len(captions))]
    most = max(10, *(abs(points) for gained in gains.values() for points in gained.values()))
    bars, plain, bold = [], [], []
    for seat, (gained, name) in enumerate(zip(gains.values(), names, strict=True)):
        x = left + column * seat
        for source, y in zip(sources, ys, strict=False):
            if points := gained[source]:
                end = x + (column - 26) * max(points, 0) / most
                bars.append({"seat": seat, "source": source, "points": points, "x": x, "y": y})
                bars[-1]["end"] = end
                plain.append({"x": end + 3, "y": y, "words": signed(points)})
        bold.append({"x": x, "y": top / 2 - 2, "words": name})
        bold.append({"x": x, "y": ys[-1], "words": signed(gained.total())})
    plain += [{"x": 0, "y": y, "words": caption} for y, caption in zip(ys, captions, strict=True)]
    seats = alt.Scale(domain=list(range(len(gains))), range=list(theme.SEATS))
    lines_across = [{"y": top}, {"y": ys[-1] - 12}]
    return describe.sources(gains), _layers(
        _title(words("chart.points"), *key),
        ys[-1] + 10,
        alt.Chart(rows(lines_across)).mark_rule(color=theme.LINE).encode(_PIXEL_Y),
        alt.Chart(rows(bars))
        .mark_rule(strokeWidth=16)
        .encode(
            _PIXEL_X, _PIXEL_Y, x2="end:Q", color=alt.Color("seat:N", scale=seats, legend=None)
        ),
        _text(plain, align="left"),
        _text(bold, align="left", fontWeight="bold"),
    )
