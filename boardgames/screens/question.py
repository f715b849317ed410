"""Ask, and only then reveal."""

from collections.abc import Sequence

from markupsafe import Markup

from boardgames.analysis.problems import Option
from boardgames.draw.html import Content
from boardgames.screens import controls


class Question:
    def __init__(self, prompt: str, answer: Content = None, options: Sequence[Option] = ()) -> None:
        self.prompt, self.options, self._answer = prompt, options, answer
        self.given: Option | None = None
        self.is_revealed = False

    def give(self, option: Option) -> None:
        """The first answer stands."""
        self.given, self.is_revealed = self.given or option, True

    def act_pick(self, index: str) -> None:
        self.give(self.options[int(index)])

    def act_reveal(self) -> None:
        self.is_revealed = not self.is_revealed

    @property
    def answer(self) -> Content:
        return self.is_revealed and self._answer

    def choices(self) -> Content:
        return [
            controls.button(
                option.label,
                f"pick {index}",
                enabled=self.given in (None, option),
                aria_pressed=str(option == self.given).lower(),
            )
            for index, option in enumerate(self.options)
        ]

    def folded(self, title: Content) -> Markup:
        """The answer, for a reader with no kernel."""
        return controls.folded(title, self._answer)
