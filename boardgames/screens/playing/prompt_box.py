"""The two boxes under the board. Each has one size whatever it holds, so no control moves."""

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.core.variant import Variant
from boardgames.draw.html import Content, join, tag
from boardgames.draw.svg import text_width, wrap
from boardgames.screens.parts.controls import button, message
from boardgames.screens.playing.clicks import Prompt

_BUTTON_EMS, _BUTTON_LINES = 8.5, 2
_CAPTION_EMS = 95


def caption_box(error: str, caption: Content) -> Markup:
    """A refusal, or else the caption. Long ones are set smaller."""
    is_long = text_width(error or join(caption).striptags(), 1) > _CAPTION_EMS
    return tag("div", message(error, caption), class_="bg-told bg-long" if is_long else "bg-told")


def box(heading: Content, detail: Content, choices: Content, kind: str = "bg-waiting") -> Markup:
    return tag(
        "div",
        tag("div", tag("strong", heading), tag("div", detail), class_="bg-asks"),
        tag("div", choices, class_="bg-choices"),
        class_=f"bg-prompt {kind}",
    )


def choice(label: str, act: str, key: int = 1, is_primary: bool = True) -> Markup:
    """The upper or lower button, which the key 1 or 2 presses too."""
    style = "bg-primary" if is_primary else None
    return button(label, act, class_=style, data_keys=key, aria_keyshortcuts=key)


def asking(variant: Variant, prompt: Prompt) -> Markup:
    detail, choices = prompt.detail, []
    for key, move in enumerate(prompt.choices, 1):
        label = variant.describe(move)
        if len(wrap(label, _BUTTON_EMS, 1)) > _BUTTON_LINES:
            label, detail = say("table.confirm"), say("table.spelled", move=label, detail=detail)
        choices.append(choice(label, f"play {move}", key))
    if prompt.decline:
        label = variant.describe(prompt.decline)
        choices.append(choice(label, f"play {prompt.decline}", 2, is_primary=not prompt.open))
    return box(prompt.text, detail, choices)
