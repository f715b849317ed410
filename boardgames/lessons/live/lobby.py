"""`play.html`: choose a game and its seats, or open what a link holds."""

from markupsafe import Markup

from boardgames.analysis.bots import BOTS
from boardgames.core.language import say
from boardgames.core.ruleset import find_ruleset, game_names
from boardgames.core.setup import NAMES
from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag
from boardgames.lessons.front import cover
from boardgames.screens.playing.settings import PERSON

_USUAL_COUNT, _USUAL_BOT = 3, "heuristic"


def play_page() -> tuple[str, Markup]:
    """Its title and its body. `play.js` shows either the lobby or the stage."""
    title, games = say("play.title"), game_names()
    lobby = tag("h1", title), tag("p", say("play.about"), class_="lead")
    ways = (
        tag("span", tag("a", say("play.new"), href=f"#{game}"), _tools(game), data_game=game)
        for game in games
    )
    stage = tag("p", id="asked"), tag("div", id="panel"), tag("p", ways, class_="ways")
    return title, join(
        tag("p", say("play.no-script"), id="notice", role="status", class_="refused"),
        tag("div", lobby, tag("div", map(_form, games), class_="games"), id="lobby"),
        tag("div", stage, id="stage", hidden=True),
    )


def _tools(game: str) -> Content:
    return [tag("a", say(f"play.{tool}"), href=f"#{tool}={game}") for tool in ("editor", "scorer")]


def _form(game: str) -> Markup:
    counts = find_ruleset(game).player_counts
    chips = (
        tag(
            "label", tag("input", type="radio", name="count", value=n, checked=n == _USUAL_COUNT), n
        )
        for n in counts
    )
    return tag(
        "form",
        cover(game),
        tag("h2", say(f"{game}.about.title")),
        tag("a", say("play.resume"), href="#", class_="resume button", hidden=True),
        tag("fieldset", tag("legend", say("play.count")), chips),
        tag("div", map(_seat, range(counts[-1])), class_="seats"),
        tag(
            "p",
            tag("button", say("play.deal"), class_="button primary"),
            tag("button", say("play.pass-round"), name="people", class_="button"),
            class_="choices",
        ),
        tag("p", _tools(game), class_="ways"),
        id=game,
        class_="game",
    )


def _seat(seat: int) -> Markup:
    chosen = _USUAL_BOT if seat else PERSON
    options = (
        tag("option", say(f"table.seat.{kind}"), value=kind, selected=kind == chosen)
        for kind in (PERSON, *BOTS)
    )
    name = tag("b", NAMES[seat], style=f"background:{theme.SEATS[seat]}")
    return tag("label", name, tag("select", options))
