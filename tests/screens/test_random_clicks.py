"""A seeded clicker uses whatever each widget offers: nothing fails, and no work goes unasked."""

import re
from functools import cache
from random import Random

import pytest
from bs4 import BeautifulSoup

from boardgames import play_out, rialto, rights, scenario, widgets
from boardgames.core.scenario import dumps, loads
from boardgames.screens.editing.editor import Editor
from boardgames.screens.parts.work import unpack
from boardgames.screens.playing.table import TableScreen
from boardgames.screens.session import Session

NAMES = ["Ann", "Bo", "Cy"]
RIGHTS = play_out(rights.new_game(NAMES, 7))
RIALTO = play_out(rialto.new_game(NAMES, 7)).at(30)
WIDGETS = {
    "stepper": lambda: widgets.stepper(RIGHTS.at(12)),
    "stepper of rialto": lambda: widgets.stepper(scenario("yellow-bid")),
    "table": lambda: widgets.table(RIGHTS.at(4)),
    "table of friends": lambda: widgets.table(RIALTO, {}),
    "guided": lambda: widgets.guided("rights"),
    "compare": lambda: widgets.compare(RIGHTS.at(6), RIGHTS.at(0).play("offer 5")),
    "editor": lambda: widgets.editor(scenario("forced-take"), at=0),
    "editor of rialto": lambda: widgets.editor(scenario("neutral-rival")),
    "picker": widgets.picker,
    "quiz": lambda: widgets.quiz("rights"),
    "scorer": lambda: widgets.scorer("rialto"),
    "lookup": widgets.lookup,
    "auction": widgets.auction,
}
# Parsing the controls alone is several times as quick as parsing the pictures too.
CONTROL = re.compile(
    r"<select.*?</select>|<textarea.*?</textarea>|<\w+ [^<>]*data-act=[^>]*>", re.S
)
CLICKS = 80
TYPED = ["", "0", "2", "13", "-1", "2.5", "ours", "keep 5", "<b>安", "9" * 30]
FILES = [dumps(RIGHTS.at(3)).encode(), dumps(RIALTO).encode(), b"player,coins\nAnn,3", b"\0\xff"]
SLOW_BOTS = {"search", "expert"}
MEANT_TO_DISCARD = {"yes", "undo", "reset", "discard"}
MOVING = ("spot", "play", "accept")


def any_message(page, rng):
    """A kind of control is chosen first, so that a board's many spots do not crowd out the rest."""
    kinds = {}
    for control in BeautifulSoup("".join(CONTROL.findall(page["html"])), "html.parser")(
        attrs={"data-act": True}
    ):
        if not control.has_attr("aria-disabled"):
            kinds.setdefault(control["data-act"].split()[0], []).append(control)
    eager = [
        kind for kind in ("spot", "play", "edit", "whatif", "uncover", "steps") if kind in kinds
    ]
    control = rng.choice(kinds[rng.choice([*kinds, *eager * 3])])
    message, kind = {"act": control["data-act"]}, control.get("type")
    if control.name == "select":
        options = [each["value"] for each in control("option") if each["value"] not in SLOW_BOTS]
        return message | {"values": [rng.choice(options)]}, b""
    if kind == "file":
        content = rng.choice(FILES)
        return message | {"file": "theirs.toml", "size": len(content)}, content
    if kind == "checkbox":
        message["values"] = [not control.has_attr("checked")]
    elif kind == "range":
        message["values"] = [rng.choice([control.get("min", "0"), control["max"]])]
    elif control.name in ("input", "textarea"):
        message["values"] = [rng.choice(TYPED)]
    return message, b""


def holds(work, made):
    """Whether a screen's work, as a browser would keep it, has this move or edit."""
    kind, what = made
    if kind == "edit":
        return what in work.get("edits", ())
    return "line" in work and tuple(moves_of(work["line"])[: len(what)]) == what


@cache
def moves_of(text):
    return loads(text).moves


def works_in(record):
    pieces = ((each.first, *(branch.work for branch in each.branches)) for each in unpack(record))
    return [work for each in pieces for work in each if work]


class Clicker:
    """Keeps its own account of what it made, and strikes out only what it agreed to lose."""

    def __init__(self, name, seed):
        self.make, self.rng, self.made = WIDGETS[name], Random(seed), set()
        self.session = Session(self.make().screen)

    def turn(self):
        session, luck = self.session, self.rng.random()
        if luck < 0.1:  # The page is reloaded, or the kernel restarted.
            self.session = Session(self.make().screen) if luck < 0.06 else session
            self.session.receive({"earlier": session.record})
            self.check("earlier", may_lose=False)
        elif luck < 0.3 and "data-auto=" in session.page["html"]:
            session.receive({"act": self.rng.choice(["next", "skip"])})
            self.check("the bots' moves", may_lose=False)
        else:
            self.click(*any_message(session.page, self.rng))

    def click(self, message, content):
        screen, (verb, *words) = self.session.screen, message["act"].split()
        before = getattr(screen, "game", None)
        self.session.receive(message, content)
        assert "Something went wrong" not in self.session.page["html"] + screen.error, message
        agrees = verb != "play" and bool({verb, *words} & MEANT_TO_DISCARD)
        self.check(message, agrees, edit="".join(words) if verb == "edit" else None)
        if isinstance(screen, Editor):
            self.made |= {("edit", path) for path in screen.edited.edits}
        elif isinstance(screen, TableScreen) and verb in MOVING and screen.game != before:
            moves = screen.game.moves
            if screen.live.first.moves[: len(moves)] != moves:  # Not one that the game came with.
                self.made.add(("moves", moves))
        if (verb, *words) in (("file", "save"), ("file", "download"), ("undo",)):
            self.made.clear()  # It is in a file, or may be played over.

    def check(self, cause, may_lose, edit=None):
        works = works_in(self.session.record)
        lost = {made for made in self.made if not any(holds(work, made) for work in works)}
        taken_back = {made for made in lost if edit and made == ("edit", edit.partition(":")[0])}
        assert may_lose or lost == taken_back, cause
        self.made -= lost


def click_about(name, seed):
    clicker = Clicker(name, seed)
    for _ in range(CLICKS):
        clicker.turn()
    # All that the record holds is on offer, and each offer can be taken up.
    record, later = clicker.session.record, Session(WIDGETS[name]().screen)
    later.receive({"earlier": record})
    assert later.page["html"].count("kept resume") == len(unpack(record))
    for number in reversed(range(len(unpack(record)))):
        later.act(f"kept resume {later.page['html'].count('kept resume') - 1}")
        assert later.screen.error == "", number
    assert all(work in works_in(later.record) for work in works_in(record))


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3, 4))]
)
@pytest.mark.parametrize("name", WIDGETS)
def test_clicking_about_breaks_nothing_and_loses_nothing(name, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    click_about(name, seed)
