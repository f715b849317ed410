"""A site's front page: the games first, and then every other page."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from markupsafe import Markup

from boardgames.core.language import say, speaking
from boardgames.core.ruleset import find_ruleset, game_names
from boardgames.core.spec import find_spec
from boardgames.draw.html import Content, tag
from boardgames.lessons.navigation import Section, address


def front_page(own: Section, sections: Sequence[Section]) -> tuple[str, Content]:
    """Its title and its body. A teacher's own lessons come before the games."""
    title = say("export.title")
    games = tag("div", (_card(game, own) for game in game_names()), class_="games")
    others = []
    for section in sections:
        if section is not own:
            with speaking(section.language):
                name = tag("summary", say("export.language"))
                others.append(tag("details", name, _lists(section, own), lang=section.language))
    parts = [games, _lists(own, own)]
    return title, [
        tag("h1", title),
        tag("p", say("export.about"), class_="lead"),
        parts if own.is_ours else parts[::-1],
        others,
        tag("p", say("export.unofficial"), class_="small"),
    ]


def cover(game: str) -> Content:
    drawn = find_spec(game).art().cover
    return drawn is not None and drawn().img(None, class_="cover")


def _card(game: str, own: Section) -> Markup:
    counts = find_ruleset(game).player_counts
    walkthroughs = (page for page in own.lessons if page.endswith(f"_{game}_walkthrough.html"))
    ways = {
        "learn": next(walkthroughs, None),
        "play": f"{own.play}#{game}",
        "look-up": f"{own.rules}#{game}",
    }
    links = (
        tag("a", say(f"export.{way}"), href=address(page, own.front), class_=f"button {way}")
        for way, page in ways.items()
        if page
    )
    return tag(
        "article",
        cover(game),
        tag("h2", say(f"{game}.about.title")),
        tag("p", say("export.players", least=counts[0], most=counts[-1]), class_="small"),
        tag("p", say(f"{game}.about.goal"), class_="goal"),
        tag("p", links, class_="choices"),
        class_="game",
    )


def _lists(section: Section, own: Section) -> Markup:
    def item(page: str) -> Markup:
        number = re.match(r"\d{1,4}(?=_)", PurePosixPath(page).name)
        shown = tag("span", int(number[0]) if number else "·", aria_hidden="true")
        return tag("li", tag("a", shown, section.titles[page], href=address(page, own.front)))

    kinds = {
        "lessons": section.lessons,
        "handouts": section.handouts,
        "tools": [section.play, section.rules],
    }
    lists = (
        tag("section", tag("h2", say(f"export.{kind}")), tag("ul", map(item, pages)), class_=kind)
        for kind, pages in kinds.items()
        if pages
    )
    return tag("div", lists, class_="lists")
