"""The controls for a game's house rules, made from its declaration of them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.core.parameters import Counts, Number, Parameter, Switch
from boardgames.core.rulebook import rules
from boardgames.core.variant import Variant
from boardgames.draw.html import Content, tag
from boardgames.screens.parts import controls


def mark(variant: Variant) -> Content:
    """The line that says that a game is not the printed one."""
    style = "margin:.2em 0;padding:.1em .5em;border:2px dashed;border-radius:6px;font-weight:600"
    return bool(variant.text) and tag("p", variant.text, class_="bg-variant", style=style)


def control(
    parameter: Parameter, value: Any, players: int, act: Callable[[str | None], str]
) -> Content:
    """`act` names a control's act. It is told which count is set, if there are several."""
    label, printed, hint = parameter.label, parameter.printed(players), rules[parameter.rule].text
    if isinstance(parameter, Switch):
        is_on = value if isinstance(value, bool) else value == parameter.other
        return controls.switch(label, act(None), is_on, title=hint)
    if isinstance(parameter, Number):
        ends = {"min": parameter.low, "max": parameter.high}
        aside = say("house.as-printed") if value == printed else say("house.printed", value=printed)
        title = [label, " ", tag("b", value), " ", tag("small", aside)]
        return controls.entry(
            title, act(None), value, "range", **ends, aria_label=label, title=hint
        )
    if isinstance(parameter, Counts):
        options = {n: str(n) for n in range(parameter.low, parameter.high + 1)}
        game = parameter.rule.partition(".")[0]
        counts = (
            controls.select(say(f"{game}.editor.count-of", name=name), act(name), options, count)
            for name, count in value.items()
        )
        return controls.bar(tag("span", label), counts, role="group", aria_label=label)
    example = say("house.shares", printed=parameter.show(printed))
    return [controls.entry(label, act(None), parameter.show(value), size=12), tag("small", example)]


def form(
    parameters: Iterable[Parameter],
    values: Mapping[str, Any],
    players: int,
    act: Callable[[Parameter], str],
) -> Content:
    def field(each: Parameter) -> Content:
        return control(each, values[each.key], players, lambda n: f"{act(each)} {n or ''}".strip())

    return laid_out(parameters, field)


def laid_out(parameters: Iterable[Parameter], field: Callable[[Parameter], Content]) -> Content:
    """Controls of a kind go together."""
    ordered = sorted(
        parameters, key=lambda each: (isinstance(each, Switch), isinstance(each, Counts))
    )
    return tag("div", (tag("div", field(each)) for each in ordered), class_="bg-house-rules")


def chosen(parameter: Parameter, value: Any, *sent: Any) -> Any:
    """A rule's new value, from its old one and what its control sent."""
    *name, given = sent
    if isinstance(parameter, Switch):
        if isinstance(given, bool) and not isinstance(value, bool):
            given = parameter.other if given else parameter.default
    elif isinstance(parameter, Number | Counts):
        given = {**value, name[0]: int(given)} if name else int(given)
    return parameter.read(Field(given, parameter.label))
