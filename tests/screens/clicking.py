"""Using the table as a player does: by what its page offers, and nothing else."""

import re
from collections import deque
from html.parser import HTMLParser

from boardgames.core.moves import Move
from boardgames.core.scenario import dumps
from boardgames.core.spec import find_spec

# Most of a page is shapes that neither say nor do anything, and parsing them is slow.
SHAPE = re.compile(r"</?(?:path|rect|circle|ellipse|line|polygon|use|g)\b(?![^>]*data-act)[^>]*>")
MARKED = re.compile(
    r'<span style="(?:background-color|white-space)[^>]*>(?:<img[^>]*>)?([^<]*)</span>'
)


def unmarked(html):
    """With the names and the cards in its sentences as plain words."""
    return MARKED.sub(r"\1", html)


class Page(HTMLParser):
    """A panel's text, and the attributes of each control by its act."""

    def __init__(self, panel):
        super().__init__()
        self.controls, self.text = {}, ""
        self.feed(SHAPE.sub("", panel.page["html"]))

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes, tag=tag)
        if "data-act" in attributes:
            self.controls[attributes["data-act"]] = attributes

    def handle_data(self, data):
        self.text += data

    def can_tab_to(self, act):
        control = self.controls.get(act, {"aria-disabled": "true"})
        if control.get("aria-disabled"):
            return False
        return control["tag"] == "button" or control.get("tabindex") == "0"


def routes(game):
    """The fewest acts that make each move, using ringed spots and the prompt's buttons alone."""
    clicks, state = find_spec(game.name).clicks(), game.table.seen_by(game.to_move).state
    found, seen, queue = {}, set(), deque([((), [])])
    while queue:
        picked, acts = queue.popleft()
        prompt = clicks.prompt(state, picked)
        for move in filter(None, (*prompt.choices, prompt.decline)):
            found.setdefault(move, [*acts, f"play {move}"])
        for spot in sorted(prompt.open):
            meant, route = clicks.click(state, picked, spot), [*acts, f"spot {spot}"]
            assert meant is not None, f"{spot} is ringed, but does nothing"
            if isinstance(meant, Move):
                found.setdefault(meant, route)
            elif (key := _likeness(clicks.prompt(state, meant), meant)) not in seen:
                seen.add(key)
                queue.append((meant, route))
    return found


def _likeness(prompt, picked):
    """Picks that lead to the same moves need to be followed only once."""
    return tuple(prompt.choices) or picked


def do(panel, *acts):
    for act in acts:
        assert Page(panel).can_tab_to(act), act
        panel.act(act)
        assert panel.screen.error == ""
    return Page(panel)


def refused(panel, act):
    """Why a click is refused. It must change nothing."""
    game, picked = panel.game, panel.screen.live.picked
    assert act in Page(panel).controls
    panel.act(act)
    assert (panel.game, panel.screen.live.picked) == (game, picked)
    assert panel.screen.error in Page(panel).text
    return panel.screen.error


def upload(panel, game):
    panel.act("file upload", "other.toml", dumps(game).encode())
    return Page(panel)
