"""A seeded clicker uses whatever each widget offers: nothing fails, and no work goes unasked."""

from random import Random

import pytest
from bs4 import BeautifulSoup

from boardgames import play_out, rialto, rights, scenario, widgets
from boardgames.core.scenario import dumps
from boardgames.screens.editing.editor import Editor
from boardgames.screens.parts.work import read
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
CLICKS = 80
TYPED = ["", "0", "2", "13", "-1", "2.5", "ours", "keep 5", "<b>安", "9" * 30]
FILES = [dumps(RIGHTS.at(3)).encode(), dumps(RIALTO).encode(), b"player,coins\nAnn,3", b"\0\xff"]
SLOW_BOTS = {"search", "expert"}
MEANT_TO_DISCARD = ("yes", "undo", "reset")


def any_message(page, rng):
    """A kind of control is chosen first, so that a board's many spots do not crowd out the rest."""
    kinds = {}
    for control in BeautifulSoup(page["html"], "html.parser").select("[data-act]"):
        if not control.has_attr("aria-disabled"):
            kinds.setdefault(control["data-act"].split()[0], []).append(control)
    eager = [kind for kind in ("spot", "play", "edit", "whatif", "uncover") if kind in kinds]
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


def at_risk(screen):
    """The moves or the edits that exist nowhere else."""
    if isinstance(screen, TableScreen):
        is_safe = screen.live.line in (screen.live.first, screen.files.saved)
        return () if is_safe else screen.game.moves
    if isinstance(screen, Editor) and screen.game != screen.files.saved:
        return tuple(screen.edited.edits)
    return ()


def is_kept(work, screen, act):
    if isinstance(screen, TableScreen):
        return screen.live.line.moves[: len(work)] == work
    others = [path for path in work if not act.startswith(f"edit {path.partition('.')[0]}")]
    return set(others) <= set(screen.edited.edits)


def click_about(name, seed):
    screen, rng = WIDGETS[name]().screen, Random(seed)
    session = Session(screen)
    for _ in range(CLICKS):
        message, content = any_message(session.page, rng)
        screen, act = session.screen, message["act"]
        work = at_risk(screen)
        session.receive(message, content)
        assert "Something went wrong" not in session.page["html"] + screen.error, message
        if work and act.split()[-1] not in MEANT_TO_DISCARD:
            assert is_kept(work, screen, act), message
    return session


def made(record):
    kept = read(record)
    return kept and (kept.first, [branch.work for branch in kept.branches])


@pytest.mark.parametrize("name", WIDGETS)
def test_clicking_about_breaks_nothing_and_what_was_made_comes_back(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record = click_about(name, seed=1).record
    later = Session(WIDGETS[name]().screen)
    later.receive({"earlier": record})
    later.act("kept resume")
    assert later.screen.error == ""
    assert made(later.record) == made(record)
