"""Charts of Rialto: a stage's bids, the districts, and where the points came from."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from boardgames.core.language import display_name, say
from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.charts import Spec, channel, rows
from boardgames.draw.numbers import signed
from boardgames.draw.svg import text_width, wrap
from boardgames.rialto import frames
from boardgames.rialto.draw import describe
from boardgames.rialto.draw.scene import (
    bid_status,
    bidding_order,
    initials,
    name_of,
    seat_colours,
    stage_title,
    words,
)
from boardgames.rialto.engine.scoring import ranking
from boardgames.rialto.engine.state import Bid, State

_WIDTH, _LINE = 380, 17
_PIXEL_X = channel("x", scale=None)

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


def step_charts(steps: Sequence[Step]) -> list[tuple[str, Spec]]:
    return [bids_chart(steps), districts_chart(steps), points_chart(steps)]


def _layers(titles: Sequence[str], height: float, *layers: Spec) -> Spec:
    notes = [line for note in titles[1:] for line in wrap(note, _WIDTH, 14)]
    title = {"text": titles[0], "subtitle": notes}
    return {"title": title, "layer": layers, "width": _WIDTH, "height": height}


def _layer(records: Sequence[Spec], mark: Spec, **encoding: Spec) -> Spec:
    """Each record has its `y` in pixels."""
    encoding["y"] = channel("y", scale=None)
    return {"data": rows(records), "mark": mark, "encoding": encoding}


def _text(records: Sequence[Spec], **style: Any) -> Spec:
    """Names go in as data and never into a field or an expression, so any name is safe."""
    return _layer(records, {"type": "text", **style}, x=_PIXEL_X, text=channel("words", "nominal"))


def _rule(width: int, **style: Any) -> Spec:
    return {"type": "rule", "strokeWidth": width, "clip": True, **style}


def _headings(headings: Sequence[str], below: int) -> tuple[Spec, list[int], int]:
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


def bids_chart(steps: Sequence[Step]) -> tuple[str, Spec]:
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
    bar = _rule(28, stroke={"expr": f"datum.won ? '{theme.GLOW}' : '#ece5d5'"})
    bars = _layer(totals, bar, x=channel("end", title=words("strength")), x2={"datum": 0.5})
    parts = [words(f"chart.{part}") for part in _UNITS]
    shapes, colours = zip(*_UNITS.values(), strict=True)
    part = channel("part", "nominal", legend={"title": None, "symbolSize": 250})
    marks = _layer(
        units,
        {"type": "point", "filled": True, "opacity": 1, "size": min(22, _WIDTH / longest - 2) ** 2},
        x=channel(
            "strength",
            title=words("strength"),
            scale={"domain": [0.5, longest + 0.5], "nice": False, "zero": False},
            axis={"tickMinStep": 1, "format": "d", "grid": False},
        ),
        shape=part | {"scale": {"domain": parts, "range": shapes}},
        color=part | {"scale": {"domain": parts, "range": colours}},
    )
    if seats:
        title = words("chart.bids", round=state.round, stage=stage_title(state.stage))
        note = _outcome(steps)
        alt_text = words("alt.stage", title=title, bids=describe.bids(state), outcome=note)
    else:
        title = words("chart.no-stage")
        alt_text = note = words("chart.no-bids")
    return alt_text, _layers((title, note), max(height, 60), headings, bars, marks)


def _majority(state: State, district: str, seats: Sequence[int]) -> str:
    counts = [state.boards[seat].present(district) for seat in seats]
    key = "nobody" if not seats else "tied" if counts[:1] == counts[1:2] else "majority"
    who = state.players[seats[0]] if seats else ""
    return words(f"chart.{key}", district=district, who=who, counts="–".join(map(str, counts)))


def districts_chart(steps: Sequence[Step]) -> tuple[str, Spec]:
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
    worth = channel(
        "worth",
        title=words("worth"),
        scale={"domain": [0, longest], "nice": False},
        axis={"tickMinStep": 2, "format": "d", "grid": False},
    )
    colour = channel("colour", "nominal", scale=None)
    bars = _layer(records, _rule(12), x=worth, x2={"datum": 0}, color=colour)
    number = {"type": "text", "align": "left", "dx": 5, "fontWeight": "bold"}
    numbers = _layer(records, number, x=worth, text=channel("worth"))
    title = words("chart.districts"), words("chart.districts-note")
    return describe.districts(state), _layers(title, height, headings, bars, numbers)


def _column_heads(names: list[str], width: float) -> tuple[list[str], list[str]]:
    """The names if they all fit, or else their initials and a key to them."""
    if all(text_width(name, 14, bold=True) <= width for name in names):
        return names, []
    marks = initials(names)
    return marks, [f"{mark} = {name}" for mark, name in zip(marks, names, strict=True)]


def points_chart(steps: Sequence[Step]) -> tuple[str, Spec]:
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
    seats = {"domain": list(range(len(gains))), "range": theme.SEATS}
    colour = channel("seat", "nominal", scale=seats, legend=None)
    lines_across = [{"y": top}, {"y": ys[-1] - 12}]
    return describe.sources(gains), _layers(
        (words("chart.points"), *key),
        ys[-1] + 10,
        _layer(lines_across, {"type": "rule", "color": theme.LINE}),
        _layer(bars, _rule(16, clip=False), x=_PIXEL_X, x2={"field": "end"}, color=colour),
        _text(plain, align="left"),
        _text(bold, align="left", fontWeight="bold"),
    )
