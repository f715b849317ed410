"""One stage of Rialto as an auction, solved again at every change."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import asdict

from boardgames.core.errors import InputError
from boardgames.core.language import say
from boardgames.core.setup import NAMES
from boardgames.draw.html import Content, tag
from boardgames.draw.numbers import signed
from boardgames.rialto.analysis.auction import BIDDERS, Auction, solve_auction
from boardgames.rialto.draw.auction import draw_auction
from boardgames.rialto.engine.components import JOKER
from boardgames.rialto.engine.parameters import PRINTED
from boardgames.screens.parts.controls import bar, entry, message, select
from boardgames.screens.parts.screen import Screen

_SLIDER_ENDS = {"bonus": 10, "kept": 4, "action": 4}


class AuctionScreen(Screen):
    def __init__(self, start: Auction | None = None, **problem: Any) -> None:
        """From an auction, or from what `solve_auction` takes, or else from an example."""
        example = {"Ann": ["gondola"] * 3, "Bo": ["gondola", JOKER], "Cy": ["gondola"] * 2}
        if start is not None and not isinstance(start, Auction):
            raise InputError("rialto.error.needs-auction")
        problem = problem or {"hands": example, "doge_order": ["Bo", "Cy", "Ann"]}
        self.auction = start or solve_auction(**problem)
        self._fuller: list[Auction] = []
        """As it stood each time that players were taken away, for when they come back."""

    @property
    def names(self) -> list[str]:
        """In an order that no control changes, so that a player's controls stay put."""
        return sorted(self.auction.hands)

    def arguments(self) -> dict[str, Any]:
        now = self.auction
        given = {"hands": dict(now.hands), "doge_order": now.doge_order, "stage": now.stage}
        return given | asdict(now.worths)

    def _change(self, **changes: Any) -> None:
        self.auction = solve_auction(**self.arguments() | changes)

    # Acts

    def act_hold(self, player: str, kind: str, count: str) -> None:
        name, hands = self.names[int(player)], self.auction.hands
        hand = [card for card in hands[name] if card != kind] + [kind] * int(count)
        self._change(hands={**hands, name: hand})

    def act_seat(self, player: str, place: str) -> None:
        hands = self.auction.hands
        order = _moved(list(hands), self.names[int(player)], int(place))
        self._change(hands={name: hands[name] for name in order})

    def act_doge(self, player: str, place: str) -> None:
        order = _moved(self.auction.doge_order, self.names[int(player)], int(place))
        self._change(doge_order=order)

    def act_worth(self, what: str, value: str) -> None:
        self._change(**{what: float(value)})

    def act_players(self, count: str) -> None:
        now = self.auction
        seats, doge_order, held = list(now.hands), list(now.doge_order), dict(now.hands)
        for earlier in reversed(self._fuller):
            held = {**earlier.hands, **held}
            seats = _put_back(seats, list(earlier.hands))
            doge_order = _put_back(doge_order, earlier.doge_order)
        names = list(dict.fromkeys([*self.names, *sorted(held), *NAMES]))[: int(count)]
        hands = {name: held.get(name, ()) for name in _kept_first(seats, names)}
        self._change(hands=hands, doge_order=_kept_first(doge_order, names))
        if len(names) < len(now.hands):
            self._fuller.append(now)

    # Showing

    def render(self) -> Content:
        counts = {count: str(count) for count in BIDDERS}
        return tag(
            "div",
            bar(_slider(*worth) for worth in asdict(self.auction.worths).items()),
            self._seats(select(say("rialto.auction.players"), "players", counts, len(self.names))),
            draw_auction(self.auction).live(),
            message(self.error),
            class_="bg-auction",
        )

    def _seats(self, corner: Content) -> Content:
        """A column of controls for each player."""
        now, places = self.auction, range(1, len(self.names) + 1)

        def line(title: str, act: str, options: range, values: Mapping[str, int]) -> Content:
            cells = (
                select(
                    None,
                    act.format(player),
                    {n: str(n) for n in sorted({*options, values[name]})},
                    values[name],
                    aria_label=say("rialto.auction.control", who=name, what=title),
                )
                for player, name in enumerate(self.names)
            )
            return tag("tr", tag("th", title, scope="row"), (tag("td", cell) for cell in cells))

        lines = [
            line(
                say("rialto.auction.cards", kind=kind),
                f"hold {{}} {kind}",
                range(PRINTED["hand_limit"] + 1),
                {name: hand.count(kind) for name, hand in now.hands.items()},
            )
            for kind in (now.stage, JOKER)
        ]
        for act, order in (("seat", now.hands), ("doge", now.doge_order)):
            values = dict(zip(order, places, strict=True))
            lines.append(line(say(f"rialto.auction.{act}"), f"{act} {{}}", places, values))
        heads = (tag("th", name, scope="col") for name in self.names)
        return tag("table", tag("tbody", tag("tr", tag("td", corner), heads), lines))

    def still(self) -> Content:
        return draw_auction(self.auction).still()

    def summary(self) -> str:
        return draw_auction(self.auction).alt

    announcement = summary


def _slider(what: str, value: float) -> Content:
    title, end = say(f"rialto.auction.{what}"), max(_SLIDER_ENDS[what], value)
    slider = entry(title, f"worth {what}", value, "range", max=end, step=0.25, data_eager=True)
    return slider, tag("output", signed(value))


def _moved(order: Sequence[str], name: str, place: int) -> list[str]:
    others = [other for other in order if other != name]
    return [*others[: place - 1], name, *others[place - 1 :]]


def _put_back(order: Sequence[str], earlier: Sequence[str]) -> list[str]:
    """`order`, with those that it lacks in the places that they had."""
    whole = list(order)
    for place, name in enumerate(earlier):
        if name not in whole:
            whole.insert(place, name)
    return whole


def _kept_first(order: Sequence[str], names: Sequence[str]) -> list[str]:
    """`names`, with those that are in `order` keeping it, and newcomers last."""
    return [name for name in dict.fromkeys([*order, *names]) if name in names]
