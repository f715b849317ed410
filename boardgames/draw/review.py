"""A finished game's review as a chart: each player's chance of winning, move by move."""

from typing import TYPE_CHECKING

from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.charts import Spec, channel, rows, seat_scale

if TYPE_CHECKING:
    from boardgames.analysis.coach.review import Review

_DASHES = [[1, 0], [9, 4], [2, 3], [9, 3, 2, 3], [5, 5]]


def review_chart(review: "Review") -> tuple[Spec, str]:
    """And its alt text."""
    players, length = review.game.players, review.game.move_count
    chances = [
        {"move": number, "player": player, "win": win.value, "low": win.low, "high": win.high}
        for number, by_player in review.by_move.items()
        for player, win in by_player.items()
    ]
    # Neighbouring numbers take turns at two heights, as their moves may be close together.
    points = [
        {"move": point.move_number, "from": point.first_move - 1, "win": point.after.value}
        | {"label": "–".join(map(str, dict.fromkeys([point.first_move, point.move_number])))}
        | {"top": -16 - 15 * (index % 2)}
        for index, point in enumerate(review.turning_points)
    ]
    axis = {"format": "d", "grid": False, "tickCount": 6, "tickMinStep": 1}
    whole = {"domain": [0, max(length, 1)], "nice": False}
    x = channel("move", title=say("coach.review.moves"), axis=axis, scale=whole)
    percent = {"format": "%", "tickCount": 5}
    y = channel("win", title=say("coach.label.win"), axis=percent, scale={"domain": [0, 1]})
    legend = {"title": None, "symbolSize": 500, "columns": 1 if max(map(len, players)) > 8 else 3}
    colour = channel("player", "nominal", scale=seat_scale(players), legend=legend)
    dashes = colour | {"scale": {"domain": list(players), "range": _DASHES[: len(players)]}}
    band = {"y": channel("low"), "y2": {"field": "high"}, "fill": colour | {"legend": None}}
    ring = {"size": 160, "strokeWidth": 3, "opacity": 1, "color": theme.INK}
    label = {"fontWeight": "bold", "y": {"expr": "datum.top"}}

    def layer(data: list[Spec], mark: str, look: Spec, **encoding: Spec) -> Spec:
        return {
            "data": rows(data),
            "mark": {"type": mark, **look},
            "encoding": {"x": x, **encoding},
        }

    chart = {
        "title": {
            "text": say("coach.review.title"),
            "subtitle": say("coach.review.subtitle").split("\n"),
        },
        "layer": [
            layer(chances, "area", {"opacity": 0.12}, **band),
            layer(points, "rect", {"color": theme.MUTED, "opacity": 0.16}, x2={"field": "from"}),
            layer(chances, "line", {"strokeWidth": 2.5}, y=y, color=colour, strokeDash=dashes),
            layer(points, "point", ring, y=y),
            layer(points, "text", label, text=channel("label", "nominal")),
        ],
        "resolve": {"scale": dict.fromkeys(("fill", "color", "strokeDash"), "independent")},
        "width": 380,
        "height": 220,
    }
    turns = " ".join(review.swings)
    return chart, say("coach.review.alt", winners=review.game.winners, points=turns)
