"""A group of controls that screens embed, with its own line for news, errors and questions."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.language import say
from boardgames.draw.html import tag
from boardgames.screens.parts import controls
from boardgames.screens.parts.acting import Acting
from boardgames.screens.parts.requests import Request


class ControlGroup(Acting):
    """Its acts start with its `verb`: "file save" calls the file bar's `act_save`."""

    verb: str

    def __init__(self, at_stake: Callable[[], object] = lambda: None) -> None:
        """A question is about what `at_stake` gives, and is withdrawn when that changes."""
        self.news = self.error = ""
        self._at_stake = at_stake
        self._if_yes: Callable[[], None] | None = None
        self._asked_about: object = None

    @property
    def is_asking(self) -> bool:
        if self._if_yes and self._asked_about != self._at_stake():
            self.news, self._if_yes = "", None
        return self._if_yes is not None

    def act(self, verb: str, *values: Any) -> Request | None:
        if verb != self.verb:
            return None
        if_yes, self._if_yes = self.is_asking and self._if_yes, None
        self.news = self.error = ""
        try:
            return if_yes() if if_yes and values == ("yes",) else super().act(*values)
        except (IllegalMove, InputError) as error:
            self.error = str(error)
        return None

    def confirm(self, question: str, if_yes: Callable[[], None]) -> None:
        """Any other use of these controls is a no."""
        self.news, self._if_yes, self._asked_about = question, if_yes, self._at_stake()

    def notice(self) -> Markup:
        answers = self.is_asking and controls.bar(
            controls.button(say("filebar.yes"), f"{self.verb} yes", class_="bg-primary"),
            controls.button(say("filebar.no"), f"{self.verb} no"),
        )
        line = controls.message(self.error, [tag("span", self.news), answers])
        return tag("div", line, class_="bg-notice", role="status")
