"""The ways from a page to the others: its header, its contents, and what comes next."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.draw.html import Content, tag

_LONG = 4
"""A page with so many chapters has contents."""


@dataclass(eq=False)
class Section:
    """One language's pages, each by its path within the site."""

    language: str
    folder: str
    front: str
    is_ours: bool
    lessons: list[str]
    handouts: list[str] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=dict)

    @property
    def play(self) -> str:
        return f"{self.folder}play.html"

    @property
    def rules(self) -> str:
        return f"{self.folder}rules.html"

    @property
    def in_order(self) -> list[str]:
        return [*self.lessons, self.play, self.rules, *self.handouts]


def address(target: str, page: str) -> str:
    """Relative, so that the site works from any folder and under any path."""
    path, mark, fragment = target.rpartition(".html#")
    path, fragment = (f"{path}.html", f"#{fragment}") if mark else (target, "")
    return quote(posixpath.relpath(f"/{path}", posixpath.dirname(f"/{page}"))) + fragment


def header(page: str, own: Section, sections: Sequence[Section], has_code: bool | None) -> Markup:
    """`has_code` is None with no code to show, and otherwise whether it starts shown."""

    def link(words: str, target: str, **attributes: object) -> Markup:
        here = target == page and "page"
        return tag("a", words, href=address(target, page), aria_current=here, **attributes)

    def translation(other: Section) -> Markup:
        twin = other.folder + page.removeprefix(own.folder)
        name, tags = say("export.language-name", other.language), {"lang": other.language}
        return link(name, twin if twin in other.titles else other.front, **tags)

    box = tag("input", type="checkbox", id="hide-code", checked=not has_code)
    return tag(
        "nav",
        link(say("export.home"), own.front, class_="home"),
        link(say("export.play"), own.play),
        link(say("export.rules"), own.rules),
        (translation(other) for other in sections if other is not own),
        has_code is not None and tag("label", box, say("export.hide-code")),
        class_="top",
        aria_label=say("export.site"),
    )


def contents(chapters: Sequence[tuple[str, str]]) -> Content:
    """From each chapter's id and title. `progress.js` marks those whose questions are answered."""
    items = (tag("li", tag("a", title, href=f"#{quote(name)}")) for name, title in chapters)
    again = tag("button", say("export.start-again"), type="button")
    return len(chapters) >= _LONG and tag(
        "nav",
        tag("p", say("export.answered"), " ", tag("span"), again, class_="progress", hidden=True),
        tag("details", tag("summary", say("export.contents")), tag("ol", items)),
        class_="toc",
        aria_label=say("export.contents"),
    )


def onward(page: str, own: Section) -> Markup:
    pages = [own.front, *own.in_order, own.front]
    at = pages.index(page, 1)
    links = (
        tag(
            "a",
            tag("small", say(f"export.{way}")),
            own.titles[target],
            href=address(target, page),
            rel=way,
        )
        for way, target in (("prev", pages[at - 1]), ("next", pages[at + 1]))
    )
    return tag("nav", links, class_="onward", aria_label=say("export.onward"))
