"""A finished game's review as a chart: each player's chance of winning, move by move."""

from typing import TYPE_CHECKING

import altair as alt

from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.charts import Chart, ChartPicture, chart_picture, rows, seat_scale

if TYPE_CHECKING:
    from boardgames.analysis.coach.review import Review

_DASHES = [[1, 0], [9, 4], [2, 3], [9, 3, 2, 3], [5, 5]]


def review_chart(review: "Review") -> Chart:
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
    x = alt.X("move:Q", title=say("coach.review.moves"), axis=alt.Axis(format="d", grid=False))
    x = x.scale(domain=[0, max(length, 1)], nice=False)
    y = alt.Y("win:Q", title=say("coach.label.win"), axis=alt.Axis(format="%", tickCount=5))
    y = y.scale(domain=[0, 1])
    longest = max(map(len, players))
    legend = alt.Legend(title=None, symbolSize=700, columns=1 if longest > 12 else 5)
    colour = alt.Color("player:N", scale=seat_scale(players), legend=legend)
    dashes = alt.Scale(domain=list(players), range=_DASHES[: len(players)])
    plain = alt.Fill("player:N", scale=seat_scale(players), legend=None)
    base, turns = alt.Chart(rows(chances)), alt.Chart(rows(points))
    chart = alt.layer(
        base.mark_area(opacity=0.12).encode(x, y=alt.Y("low:Q"), y2="high:Q", fill=plain),
        turns.mark_rect(color=theme.MUTED, opacity=0.16).encode(x, x2="from:Q"),
        base.mark_line(strokeWidth=2.5).encode(
            x, y, colour, alt.StrokeDash("player:N", scale=dashes, legend=legend)
        ),
        turns.mark_point(size=160, strokeWidth=3, opacity=1, color=theme.INK).encode(x, y),
        turns.mark_text(fontWeight="bold", y=alt.expr("datum.top")).encode(x, text="label:N"),
    ).resolve_scale(fill="independent", color="independent", strokeDash="independent")
    title = alt.Title(say("coach.review.title"), subtitle=say("coach.review.subtitle"))
    sized: Chart = chart.properties(width=820, height=260, title=title)
    return sized


def review_picture(review: "Review") -> ChartPicture:
    alt_text = say("coach.review.alt", winners=review.game.winners, points=" ".join(review.swings))
    return chart_picture(review_chart(review), alt_text)
