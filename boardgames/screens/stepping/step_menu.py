"""All of a stepper's controls but Back and Next. They wait behind one button."""

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.draw.figure import Figure
from boardgames.draw.html import Content, tag
from boardgames.screens.parts import controls
from boardgames.screens.parts.cursor import Cursor


def moving_about(figure: Figure, cursor: Cursor) -> Content:
    count = f"{cursor.number} / {len(cursor.places)}"
    jumps = [
        controls.select("", "go", titles, here, aria_label=say("stepper.jump"))
        for titles, here in figure.jumps(cursor.index)
        if len(titles) > 1
    ]
    return [
        controls.bar(
            cursor.button("first"),
            cursor.button("last"),
            _page_button("play", "p", data_autoplay=True),
            cursor.slider(aria_label=say("stepper.slider"), aria_valuetext=count),
        ),
        controls.bar(jumps and [say("stepper.jump"), jumps]),
    ]


def ways_to_look(figure: Figure, holds_back: bool, has_secrets: bool) -> Content:
    eyes = {name: say("stepper.eyes.player", who=name) for name in figure.game.players}
    return [
        not has_secrets
        and controls.select(
            "",
            "eyes",
            {"": say("stepper.eyes.all"), **eyes},
            figure.viewer or "",
            aria_label=say("stepper.eyes.label"),
        ),
        controls.button(
            say("stepper.hold"),
            "hold",
            aria_pressed=str(holds_back).lower(),
            title=say("stepper.hint.hold"),
            data_keys="h",
            data_repeat=True,
        ),
    ]


def for_the_projector() -> Content:
    return [
        _page_button("full-screen", "f", data_fullscreen=True),
        _page_button("earlier-figure", "[", data_figure="-1"),
        _page_button("later-figure", "]", data_figure="1"),
    ]


def _page_button(name: str, key: str, **attributes: object) -> Markup:
    """One that the page acts on by itself."""
    hint = say(f"stepper.hint.{name}")
    return tag(
        "button", say(f"stepper.{name}"), type="button", title=hint, data_keys=key, **attributes
    )
