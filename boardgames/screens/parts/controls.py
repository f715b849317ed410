"""A panel's controls. Each sends its `act` when it is used."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from boardgames.draw.html import Content, tag


def button(label: Content, act: str, *, enabled: bool = True, **attributes: Any) -> Markup:
    # A truly disabled button would drop the keyboard's focus.
    disabled = None if enabled else "true"
    return tag("button", label, type="button", data_act=act, aria_disabled=disabled, **attributes)


def _labelled(label: Content, control: Markup) -> Markup:
    return tag("label", tag("span", label), control)


def select(
    label: Content, act: str, options: Mapping[Any, str], chosen: object, **attributes: Any
) -> Markup:
    """`options` maps each value to its words. The act gets the value as text."""
    listed = (
        tag("option", words, value=str(value), selected=value == chosen)
        for value, words in options.items()
    )
    return _labelled(label, tag("select", listed, data_act=act, **attributes))


def entry(label: Content, act: str, value: object, type: str = "text", **attributes: Any) -> Markup:
    """A text, number or range input. The act gets what was typed, as text."""
    return _labelled(label, tag("input", type=type, value=str(value), data_act=act, **attributes))


def switch(label: Content, act: str, on: bool, **attributes: Any) -> Markup:
    """The act gets True or False."""
    box = tag("input", type="checkbox", checked=on, data_act=act, **attributes)
    return tag("label", box, tag("span", label))


def upload(label: Content, act: str, accept: str) -> Markup:
    """The act gets the file's name and its bytes."""
    chooser = tag("input", type="file", accept=accept, data_act=act, class_="bg-unseen")
    return tag("label", label, chooser, class_="bg-button")


def bar(*controls: Content, class_: str = "", **attributes: Any) -> Markup:
    return tag("div", controls, class_=f"bg-bar {class_}".strip(), **attributes)


def folded(title: Content, *content: Content, **attributes: Any) -> Markup:
    """Stays open or shut as the user left it."""
    return tag("details", tag("summary", title), content, **attributes)


def live_only(*words: Content) -> Markup:
    """A still's line on running its cell, which an exported page drops or rewords."""
    return tag("p", words, class_="bg-live-only", style="font-style:italic")


def slot(name: str, **attributes: Any) -> Markup:
    """A place that a `Job` fills later. It is dimmed while it lags behind the page."""
    return tag("div", data_slot=name, **attributes)


def message(error: str, news: Content = None) -> Markup:
    """A line that keeps its height when empty, so that the controls below it stay put."""
    return tag("div", error or news, class_="bg-message bg-error" if error else "bg-message")
