"""Ask, and only then reveal."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from markupsafe import Markup

from boardgames.core.ask import Choice
from boardgames.core.language import say
from boardgames.core.table import Table
from boardgames.draw import theme
from boardgames.draw.html import Content, tag
from boardgames.draw.prose import mark_up
from boardgames.screens.parts import controls

_FOLD = f"margin:.3em 0;padding:.3em .6em;border:2px solid {theme.OPEN};border-radius:6px"


class Question:
    """Every choice has its label and its reason. Any can be tried, one after another."""

    def __init__(self, prompt: str, choices: Sequence[Choice], table: Table) -> None:
        """`table` gives the colours of the players and the icons of the cards that it names."""
        self.prompt, self.choices, self.table = prompt, choices, table
        self.given: int | None = None

    @property
    def outcome(self) -> str | None:
        return None if self.given is None else _outcome(self.choices[self.given])

    def heading(self) -> Markup:
        return tag("p", tag("b", mark_up(self.prompt, self.table)), class_="bg-question")

    def buttons(self) -> Markup:
        digits = _digits([choice.label for choice in self.choices])
        return tag(
            "div",
            (
                controls.button(
                    choice.label,
                    f"pick {index}",
                    class_=index == self.given and f"bg-{self.outcome}",
                    data_choice=str(index),
                    data_keys=f"{ascii_lowercase[index]} {digits[index]}".strip(),
                    aria_keyshortcuts=ascii_lowercase[index].upper(),
                    aria_pressed=str(index == self.given).lower(),
                )
                for index, choice in enumerate(self.choices)
            ),
            class_="bg-options",
        )

    def verdict(self, can_retry: bool = False) -> Content:
        if self.given is None:
            return None
        choice, outcome = self.choices[self.given], self.outcome
        told = [_judged(choice), " ", mark_up(choice.reason, self.table)]
        retry = can_retry and not choice.right and [" ", tag("i", say("stepper.try-again"))]
        return tag("p", told, retry, class_=f"bg-verdict bg-{outcome}", data_verdict=outcome)

    @property
    def spoken(self) -> str:
        if self.given is None:
            return ""
        return f"{say(f'stepper.verdict.{self.outcome}')} {self.choices[self.given].reason}".strip()

    def still(self, position: Content, outcomes: Sequence[Content]) -> Content:
        """For a page with no script: a fold for each choice, which holds what comes of it."""
        folds = (
            tag(
                "details",
                tag("summary", choice.label, style="font-weight:bold;cursor:pointer"),
                tag("p", _judged(choice), " ", choice.reason),
                outcome,
                data_choice=str(index),
                style=_FOLD,
            )
            for index, (choice, outcome) in enumerate(zip(self.choices, outcomes, strict=True))
        )
        heading = tag("p", tag("b", self.prompt), class_="bg-question")
        return tag("div", heading, position, folds, data_question=True)


def _digits(labels: Sequence[str]) -> list[str]:
    """Each choice's number key: its place, unless the labels' own numbers tell them apart."""
    wordings = {re.sub(r"\d+", "", label) for label in labels}
    if len(wordings) == len(labels) and not any(re.match(r"[\d+−-]", label) for label in labels):
        return [str(place) for place, _ in enumerate(labels, 1)]
    own = [" ".join(re.findall(r"[−-]?\d+", label)) for label in labels]
    return [number if len(number) == 1 and own.count(number) == 1 else "" for number in own]


def _outcome(choice: Choice) -> str:
    return "right" if choice.right else "wrong"


def _judged(choice: Choice) -> Content:
    return tag("b", say(f"stepper.verdict.{_outcome(choice)}"))
