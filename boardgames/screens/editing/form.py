"""The editor's controls. Each shows one path of a position, and records what it would do."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from markupsafe import Markup

from boardgames.core import limits
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.parameters import Parameter
from boardgames.core.rulebook import rules
from boardgames.draw.html import Content, join, tag
from boardgames.screens.editing.edits import EditedPosition, Packing, locate
from boardgames.screens.parts import controls, house_rules

MOST_PIECES = 99
DIVIDER = tag("span", class_="bg-divider")


class Form:
    """A `caption` is printed above its control. A screen reader hears its `owner` too."""

    def __init__(self, edited: EditedPosition, problems: Mapping[str, str]) -> None:
        self.edited = edited
        self.problems = dict(problems)
        self.changes: dict[str, tuple[str, Callable[..., Any]]] = {}
        """By control: the path that it edits, and the new value for what the browser sends."""

    def __getitem__(self, path: str) -> Any:
        holder, key = locate(self.edited.values, path)
        return holder[key]

    def _act(self, path: str, part: object, change: Callable[..., Any]) -> str:
        control = path if part is None else f"{path}:{part}"
        self.changes[control] = path, change
        return f"edit {control}"

    # Layout

    def row(self, title: Content, *fields: Content) -> Markup:
        heading = tag("b", title, title=title if type(title) is str else None)
        return tag("div", heading, tag("div", fields), class_="bg-row")

    def field(self, path: str, *content: Content, look: str = "") -> Markup:
        """The controls of one path, marked once edited, and followed by any objection."""
        problem = self.problems.get(path)
        mark = "bg-wrong" if problem else "bg-edited" if path in self.edited.edits else ""
        return join(
            tag("span", content, class_=f"bg-field {mark} {look}"),
            tag("p", problem, class_="bg-problem bg-error", hidden=not problem, data_for=path),
        )

    # Whole fields

    def number(
        self, path: str, caption: str, owner: str, low: int = 0, high: int = limits.NUMBER
    ) -> Markup:
        return self.counter(path, caption, owner, self[path], low, high)

    def counts(self, path: str, captions: Mapping[Any, str], owner: str) -> Markup:
        """How many there are of each piece."""
        return join(
            self.number(f"{path}.{piece}", caption, owner, high=MOST_PIECES)
            for piece, caption in captions.items()
        )

    def counter(
        self, path: str, caption: str, owner: str, number: int, low: int, high: int
    ) -> Markup:
        """A number between a minus and a plus. The keyboard uses the arrow keys instead."""
        name = _full_name(owner, caption)

        def typed(text: Any) -> int:
            with suppress(ValueError):
                text = float(text) if "." in str(text) else int(text)
            return Field(text).integer(low, high)

        def nudge(sign: str, way: str, to: int) -> Markup:
            return controls.button(
                sign,
                self._act(path, way, lambda: typed(to)),
                enabled=low <= to <= high,
                data_repeat=True,
                tabindex=-1,
                aria_label=say(f"editor.{way}", name=name),
            )

        act = self._act(path, None, typed)
        box = tag("input", type="number", value=number, min=low, data_act=act, aria_label=name)
        parts = [nudge("−", "less", number - 1), box, nudge("+", "more", number + 1)]
        look = "bg-counter" if number else "bg-counter bg-none"
        return self.field(path, _captioned(caption, tag("span", parts, class_=look)))

    def choice(
        self, path: str, caption: str, options: Mapping[Any, str], owner: str = "", look: str = ""
    ) -> Markup:
        select = self.select(path, None, owner, caption, options, self[path])
        return self.field(path, select, look=look)

    def choices(
        self, path: str, captions: Sequence[str], options: Mapping[Any, str], owner: str = ""
    ) -> Markup:
        """A choice for each place in a list."""
        return join(
            self.choice(f"{path}.{index}", caption, options, owner)
            for index, caption in enumerate(captions)
        )

    def order(self, path: str, captions: Sequence[str], names: Mapping[Any, str]) -> Markup:
        """A list that holds each of `names` once: choosing one swaps it with the one there."""
        items = self[path]

        def slot(index: int, caption: str) -> Markup:
            def swap(item: Any) -> list[Any]:
                partners = {item: items[index], items[index]: item}
                return [partners.get(each, each) for each in items]

            return self.select(path, index, "", caption, names, items[index], swap)

        return self.field(path, (slot(*each) for each in enumerate(captions)))

    def house_rules(self) -> Content:
        variant = self.edited.source.variant

        def field(parameter: Parameter) -> Markup:
            path = f"rules.{parameter.key}"

            def act(name: str | None) -> str:
                names = [name] if name else []
                return self._act(
                    path, name, partial(house_rules.chosen, parameter, self[path], *names)
                )

            return self.field(
                path, house_rules.control(parameter, self[path], variant.players, act)
            )

        # One that is no house rule, as Neutral is not, changes who sits at the table.
        offered = (
            each
            for each in variant.ruleset.parameters
            if not each.is_in_format_1 or rules[each.rule].source_id == "house"
        )
        return house_rules.laid_out(offered, field)

    def text(self, path: str, name: str) -> Markup:
        act = self._act(path, None, str)
        return self.field(path, tag("textarea", self[path], data_act=act, aria_label=name, rows=2))

    # Controls that share a field

    def select(
        self,
        path: str,
        part: object,
        owner: str,
        caption: str,
        options: Mapping[Any, str],
        chosen: Any,
        change: Callable[[Any], Any] = lambda value: value,
    ) -> Markup:
        values = {str(value): value for value in options}
        act = self._act(path, part, lambda text: change(values[Field(text).choice(list(values))]))
        name = _full_name(owner, caption)
        return _captioned(caption, controls.select(None, act, options, chosen, aria_label=name))

    def entry(
        self,
        path: str,
        part: object,
        owner: str,
        caption: str,
        text: str,
        change: Callable[[str], Any],
    ) -> Markup:
        act, name = self._act(path, part, change), _full_name(owner, caption)
        return _captioned(caption, controls.entry(None, act, text, aria_label=name))

    def switch(
        self, path: str, part: object, words: str, on: bool, change: Callable[[bool], Any]
    ) -> Markup:
        return controls.switch(words, self._act(path, part, change), on)

    def button(self, path: str, part: object, words: str, value: Any, **attributes: Any) -> Markup:
        return controls.button(words, self._act(path, part, lambda: value), **attributes)


class EditorParts(Packing, Protocol):
    """What a game supplies to have its positions edited."""

    def tabs(self, form: Form) -> dict[str, tuple[str, Content]]:
        """By name, each tab's title and rows."""

    def outcome(self, game: Game, edited: EditedPosition) -> Content: ...


def _full_name(owner: str, caption: str) -> str:
    return say("editor.owned", owner=owner, name=caption) if owner and caption else owner or caption


def _captioned(caption: str, control: Markup) -> Markup:
    return tag("span", tag("small", caption, aria_hidden="true"), control, class_="bg-captioned")
