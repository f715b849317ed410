"""A question on paper: the position with its choices, and its answer for a key."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from boardgames.core.ask import Choice
from boardgames.core.language import say
from boardgames.draw.figure import Figure, caption
from boardgames.draw.html import Content, tag


def lettered(choices: Sequence[Choice]) -> Iterator[tuple[str, Choice]]:
    return zip(ascii_lowercase, choices, strict=False)


def _label(letter: str, choice: Choice) -> str:
    return say("handouts.choice", letter=letter, label=choice.label)


def on_paper(question: str, position: Figure, choices: Sequence[Choice]) -> Content:
    boxes = (tag("span", _label(*each), class_="option") for each in lettered(choices))
    return [tag("p", tag("b", question)), position.for_print(position.indexes[0]), tag("p", boxes)]


def solution(question: str, choices: Sequence[Choice], outcomes: Sequence[Figure]) -> Content:
    """The right choice played out, and the slip behind each wrong one."""
    letter, right = next(each for each in lettered(choices) if each[1].right)
    figure = outcomes[choices.index(right)]
    steps = (tag("li", caption(figure.step(index))) for index in figure.indexes[1:])
    slips = (
        tag("p", "✗ ", tag("i", _label(other, choice)), " · ", choice.reason)
        for other, choice in lettered(choices)
        if not choice.right
    )
    return [
        tag("p", tag("b", question)),
        figure.for_print(figure.indexes[-1]),
        tag("p", "✓ ", tag("b", _label(letter, right)), " · ", right.reason, class_="right"),
        slips,
        tag("ul", steps, class_="working"),
    ]
