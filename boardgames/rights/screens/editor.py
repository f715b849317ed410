"""What the editor shows for Rights: its fields, and who would pay whom."""

from collections import Counter

from boardgames.core.events import Event
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.rulebook import rules
from boardgames.draw.html import Content, grid, tag
from boardgames.draw.rules import standing_badge
from boardgames.rights.engine.state import HAND_SIZE, PATTERNS
from boardgames.rights.trial_scoring import scoring_events
from boardgames.screens.editing.edits import EditedPosition, Values, restock
from boardgames.screens.editing.form import DIVIDER, Form

_TOP_CARDS = 5
_NUMBERS = {pattern: str(pattern) for pattern in PATTERNS}


def unpack(position: Values, rules: Values) -> Values:
    """From a `[position]` and its rules to the values that the fields edit."""
    names = list(position["players"])
    return {
        "names": names,
        "players": [
            {**seat, "table": {str(pattern): seat["table"].count(pattern) for pattern in PATTERNS}}
            for seat in position["players"].values()
        ],
        "to_move": position.get("to_move", names[0]),
        "deck": position["deck"],
        "top": [None] * _TOP_CARDS,  # The cards chosen for the top of the deck.
        "rules": rules,
    }


def pack(values: Values, original: Values) -> tuple[Values, Values]:
    """The reverse of `unpack`, with the deck holding whatever the players do not."""
    position = {
        "to_move": values["to_move"],
        "deck": _deck(values),
        "players": dict(zip(values["names"], _seats(values), strict=True)),
    }
    return position, values["rules"]


def _seats(values: Values) -> list[Values]:
    return [
        {**seat, "table": [int(card) for card in Counter(seat["table"]).elements()]}
        for seat in values["players"]
    ]


def _deck(values: Values) -> list[int]:
    chosen = {depth: card for depth, card in enumerate(values["top"]) if card}
    held = [card for seat in _seats(values) for card in (*seat["hand"], *seat["table"])]
    rest = [card for depth, card in enumerate(values["deck"]) if depth not in chosen]
    cards = Counter({int(pattern): n for pattern, n in values["rules"]["cards"].items()})
    wanted = cards - Counter([*held, *chosen.values()])
    deck = restock(rest, wanted)
    for depth, card in chosen.items():
        deck.insert(depth, card)
    return deck


def tabs(form: Form) -> dict[str, tuple[str, Content]]:
    players = [_player(form, seat, name) for seat, name in enumerate(form["names"])]
    return {
        "players": (say("rights.editor.players"), players),
        "turn": (say("rights.editor.turn"), _turn(form)),
    }


def _player(form: Form, seat: int, name: str) -> Content:
    cards = [say("rights.editor.hand", n=n + 1) for n in range(HAND_SIZE)]
    face_up = {pattern: say("rights.editor.face-up", pattern=pattern) for pattern in PATTERNS}
    return form.row(
        name,
        form.choices(f"players.{seat}.hand", cards, _NUMBERS, name),
        DIVIDER,
        form.counts(f"players.{seat}.table", face_up, name),
        DIVIDER,
        form.number(f"players.{seat}.coins", say("rights.editor.coins"), name),
    )


def _turn(form: Form) -> Content:
    def top_card(depth: int, card: int) -> Content:
        path, caption = f"top.{depth}", say("rights.editor.draw", n=depth + 1)
        return form.field(path, form.select(path, None, "", caption, _NUMBERS, card))

    names = {name: name for name in form["names"]}
    top = _deck(form.edited.values)[:_TOP_CARDS]
    return form.row(
        say("rights.editor.next"),
        form.choice("to_move", say("rights.editor.to-move"), names),
        [top_card(*each) for each in enumerate(top)],
    )


def outcome(game: Game, edited: EditedPosition) -> Content:
    state = game.table.state
    events = scoring_events(state)
    payments = [event for event in events if "fee" in event.facts]
    rows = (
        (
            event.facts["pattern"],
            _owners(event),
            [_payment(each) for each in payments if each.facts["pattern"] == event.facts["pattern"]]
            or (rules[event.rule].is_assumed and standing_badge(rules[event.rule]))
            or "–",
        )
        for event in events
        if "owners" in event.facts
    )
    money = [f"{name} {score}" for name, score in game.scores.items()]
    return [
        tag("p", tag("b", say("editor.scored-now")), " ", say("rights.editor.money", money=money)),
        tag("p", events[-1].text),
        grid([say(f"rights.editor.{column}") for column in ("pattern", "owner", "fees")], rows),
        state.drawn is not None
        and tag("p", say("rights.editor.drawn", who=game.to_move, card=state.drawn)),
    ]


def _owners(event: Event) -> str:
    owners = event.facts["owners"]
    if not owners:
        return "–"
    return say("rights.editor.tied" if owners[1:] else "rights.editor.owns", **event.facts)


def _payment(event: Event) -> Content:
    key = "rights.editor.pays-part" if event.facts["box"] else "rights.editor.pays"
    return tag("div", say(key, **event.facts), title=event.text)
