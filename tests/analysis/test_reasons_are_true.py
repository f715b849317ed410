"""Every reason that the coach can give, checked against what the engine then does.

Each key of a game's `why` catalogue has a claim here: a function of the move as it was really
played, and of the reason's facts. Seeded games must meet every key, and every claim must hold.
"""

from functools import cached_property
from random import Random
from types import SimpleNamespace

import pytest

from boardgames import rialto, rights
from boardgames.analysis.bots import bot_move
from boardgames.analysis.game_bots import bots_of
from boardgames.core.language import catalogue
from boardgames.rialto.engine.components import COLOUR, ROUNDS, STAGES, VALUE
from boardgames.rialto.engine.scoring import ranking

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


class Played:
    """A move, with the state before it and the state once the game next waits for someone."""

    def __init__(self, game, move):
        self.game, self.move, self.who, self.then = game, move, game.to_move, game.play(move)
        self.before, self.after = game.table.state, self.then.table.state
        self.seat = self.before.mover

    def seat_of(self, name):
        return self.before.players.index(name)


class PlayedRights(Played):
    @property
    def gain(self):
        return self.after.coins[self.seat] - self.before.coins[self.seat]

    def lead(self, f):
        """The mover's lead over the best that is face up, if the reason's counts are right."""
        after, seat = self.after, self.seat
        drew = after.mover == seat and after.drawn == f.card
        shown = [table.count(f.card) for s, table in enumerate(after.tables) if s != seat]
        assert f.mine == after.holding(seat, f.card) - drew and f.fee == after.box.fee
        assert f.theirs == after.tables[self.seat_of(f.rival)].count(f.card) == max(shown)
        return f.mine - f.theirs

    def passes_on(self, f):
        return self.after.offer.card == f.card


RIGHTS = {
    "pays": lambda p, f: p.gain == -f.coins,
    "spare": lambda p, f: p.passes_on(f) and p.lead(f) > 0,
    "sheds": lambda p, f: p.passes_on(f) and p.lead(f) < 0,
    "risks": lambda p, f: p.passes_on(f) and abs(p.lead(f)) <= 1,
    "unclaimed": lambda p, f: p.passes_on(f) and p.lead(f) == f.mine,
    "forces": lambda p, f: (
        (p.then.to_move, p.then.legal_moves) == (f.who, ("take",))
        and p.after.coins[p.seat_of(f.who)] < f.coins
    ),
    "collects": lambda p, f: p.gain == f.coins,
    "saves": lambda p, f: p.gain - PlayedRights(p.game, "pay").gain == f.coins,
    "alone": lambda p, f: p.lead(f) == f.mine,
    "ahead": lambda p, f: p.lead(f) > 0,
    "level": lambda p, f: p.lead(f) == 0,
    "behind": lambda p, f: p.lead(f) < 0,
    "ends": lambda p, f: p.then.is_over,
    "next-turn": lambda p, f: p.then.to_move == p.who and not p.after.offer,
}


class PlayedRialto(Played):
    @cached_property
    def steps(self):
        return self.then.steps[len(self.game.steps) :]

    @cached_property
    def at_once(self):
        """The state once the move itself is done, before the game carries on."""
        is_two_steps = self.move.args[1:2] == ("return",) or "yellow" in self.move
        laid = (step for step in self.steps if "laid" in step.event.facts)
        own = next(laid) if is_two_steps and self.move.verb == "bid" else self.steps[0]
        return own.table.state

    @property
    def board(self):
        return self.at_once.boards[self.seat]

    def change(self, field):
        return getattr(self.board, field) - getattr(self.before.boards[self.seat], field)

    def stage(self, choose):
        """The rest of the stage, with the others bidding by `choose` and the mover doing all."""
        game, now, asked = self.then, (self.before.round, self.before.stage), []
        while not game.is_over and (game.table.state.round, game.table.state.stage) == now:
            moves = [move for move in game.legal_moves if move.verb != "use"]
            if game.table.state.decision == "bid":
                asked += [game.to_move] * (game.to_move != self.who and len(moves) > 1)
                game = game.play(choose(moves, key=len if choose is max else "pass".__ne__))
            else:
                is_own_bid = game.to_move == self.who and self.move.verb == "bid"
                game = game.play("done" if "done" in moves and not is_own_bid else moves[0])
        steps = game.steps[len(self.game.steps) :]
        own = [s for s in steps if (s.table.state.round, s.table.state.stage) == now]
        bonus = next((s.event for s in own if s.rule == "rialto.bonus"), None)
        return SimpleNamespace(steps=own, asked=asked, bonus=bonus)

    @cached_property
    def unopposed(self):
        return self.stage(min)

    @cached_property
    def opposed(self):
        return self.stage(max)

    def winners(self):
        return {each.bonus.facts["who"] for each in (self.unopposed, self.opposed)}

    def unbid(self):
        """The rivals who have yet to bid, and might bid something."""
        state, sizes = self.before, [len(board.hand) for board in self.before.boards]
        waiting = [state.players[s] for s in state.queue if s != state.neutral and sizes[s]]
        return {*waiting, *self.opposed.asked}

    def got(self, field, n):
        """So much, by a bid's action or at once. Winning may add the 1 that a later phrase says."""
        if self.move.verb != "bid":
            before = getattr(self.before.boards[self.seat], field)
            own = [s for s in self.steps if s.event.facts.get("who") == self.who]
            return n in [getattr(s.table.state.boards[self.seat], field) - before for s in own[:2]]
        return self.action(field) == n + ("rialto.why.one-more" in self.keys)

    def action(self, field):
        steps = self.unopposed.steps
        begun = next(n for n, step in enumerate(steps) if step.rule == "rialto.bonus")
        own = [s for s in steps[begun:] if s.rule == f"rialto.{self.before.stage}"]
        own = [s for s in own if s.event.facts.get("who") == self.who]
        if field == "allowance":
            return own[0].table.state.allowance
        first, last = (s.table.state.boards[self.seat] for s in (steps[begun], own[-1]))
        if field == "councilmen":
            return last.present(self.before.district) - first.present(self.before.district)
        return getattr(last, field) - getattr(first, field)

    def place(self, district, state=None):
        seats = [seat for seat, _ in ranking(state or self.at_once, district)]
        return seats.index(self.seat) + 1 if self.seat in seats else 0

    def rise(self, district):
        return self.at_once.worth(district) - self.before.worth(district)

    def holds(self, f):
        return self.board.hand.count(f.kind) == f.n

    def drew(self, n):
        return n == sum(s.event.facts["count"] for s in self.steps if s.event.key.endswith("drew"))

    def missing(self, district):
        side = next(side for side in self.before.box.sides if district in side)
        return [other for other in side if not self.board.present(other)]

    def has_uses(self, f, building):
        """A round uses its greens in the draft, and its other buildings after stage C."""
        rounds = range(self.before.round, ROUNDS + 1)
        is_too_late = COLOUR[building] == "green" and self.before.stage != "setup"
        return building == self.move.args[0] and f.rounds == len(rounds) - is_too_late

    def scored(self, source):
        facts = (step.event.facts for step in self.unopposed.steps)
        return sum(
            f["points"] for f in facts if (f.get("source"), f.get("who")) == (source, self.who)
        )


def is_later(p, kind):
    return STAGES.index(kind) > STAGES.index(p.before.stage)


RIALTO = {
    "waits": lambda p, f: set(f.others) == p.unbid() and not p.change("gold"),
    "waits-idly": lambda p, f: not p.unbid(),
    "wins": lambda p, f: p.winners() == {p.who} and len(p.opposed.bonus.facts["tied"]) == 1,
    "wins-tie": lambda p, f: p.winners() == {p.who} and len(p.opposed.bonus.facts["tied"]) > 1,
    "leads": lambda p, f: p.unopposed.bonus.facts["who"] == p.who and set(f.others) == p.unbid(),
    "beaten": lambda p, f: p.unopposed.bonus.facts["who"] == f.who != p.who and p.unbid(),
    "lost": lambda p, f: p.winners() == {f.who} != {p.who},
    "one-more": lambda p, f: "rialto.why.leads" in p.keys,
    "penalty": lambda p, f: p.scored("bridge") == -f.n,
    "no-card": lambda p, f: f.kind == p.before.stage and f.kind not in p.board.hand,
    "doge": lambda p, f: p.got("doge", f.n),
    "gold": lambda p, f: p.got("gold", f.n),
    "building": lambda p, f: p.got("allowance", f.n),
    "scores": lambda p, f: p.got("points", f.n),
    "gondola": lambda p, f: p.got("reserve", f.n),
    "councilman": lambda p, f: p.got("councilmen", f.n) and f.district == p.before.district,
    "costs": lambda p, f: p.change("gold") == -f.gold,
    "saves": lambda p, f: p.board.gold and not p.change("gold"),
    "keeps-joker": lambda p, f: (
        p.board.hand.count("joker") == f.n and is_later(p, f.kind) and f.kind in p.board.hand
    ),
    "keeps": lambda p, f: p.holds(f) and p.before.round < ROUNDS,
    "holds-back": lambda p, f: p.holds(f) and p.before.round == ROUNDS,
    "unused": lambda p, f: p.holds(f) and (p.before.round, p.before.stage) == (ROUNDS, STAGES[-1]),
    "holds": PlayedRialto.holds,
    "holds-jokers": lambda p, f: p.holds(f) and f.kind == "joker",
    "then-draws": lambda p, f: p.drew(f.n),
    "draws": lambda p, f: p.drew(f.n),
    "limit": lambda p, f: (
        f.n == next(s.event.facts["limit"] for s in p.steps if "limit" in s.event.facts)
    ),
    "leaves": PlayedRialto.holds,
    "last-card": lambda p, f: f.kind not in p.board.hand and p.move.args == (f.kind,),
    "protects": PlayedRialto.holds,
    "worth": lambda p, f: (
        VALUE[p.move.args[0]] == f.n and p.move.args[0] in p.after.boards[p.seat].buildings
    ),
    "hands-back": lambda p, f: p.change("points") == f.n and f.building == p.move.args[2],
    "no-building": lambda p, f: p.board.buildings == p.before.boards[p.seat].buildings,
    "adds": lambda p, f: (
        p.rise(f.district) == f.n and ranking(p.at_once, f.district)[0][0] == p.seat_of(f.who)
    ),
    "adds-empty": lambda p, f: p.rise(f.district) == f.n and not ranking(p.at_once, f.district),
    "links": lambda p, f: [p.rise(district) for district in f.districts] == [1, 1],
    "takes-place": lambda p, f: f.place == p.place(f.district) != p.place(f.district, p.before),
    "adds-one": lambda p, f: f.place == p.place(f.district) == p.place(f.district, p.before),
    "holds-on": lambda p, f: f.place == p.place(f.district) == p.place(f.district, p.before),
    "drops": lambda p, f: f.place == p.place(f.district) > p.place(f.district, p.before),
    "quits": lambda p, f: not p.board.present(f.district),
    "stays": lambda p, f: p.board.councilmen == p.before.boards[p.seat].councilmen,
    "side": lambda p, f: p.scored("side") >= f.n == p.before.box.side_bonus,
    "side-near": lambda p, f: p.missing(f.missing[0]) == f.missing,
    "upgrades": lambda p, f: (
        f.building in p.board.buildings and VALUE[f.building] == VALUE[p.move.args[1]] + 1
    ),
    **{f"use.{tile}": lambda p, f, tile=tile: p.has_uses(f, tile) for tile in VALUE},
}


def rights_games():
    yield from (rights.new_game(NAMES[:count], count) for count in (3, 4, 5))
    yield rights.new_game(NAMES[:3], 1, coins=4, refusal=3, fee=5, cards={5: 12, 10: 2})
    yield rights.new_game(NAMES[:4], 2, taker_plays_next=False, cards_to_end=15, fee=0)


def rialto_games():
    yield rialto.new_game(NAMES[:2], 1, neutral=True)
    yield rialto.new_game(NAMES[:3], 2, pass_penalty=3, side_bonus=8, payout=[100], hand_limit=5)
    # Every building, no supply, and a rival who can bid with an empty hand.
    players = {
        "Ann": {"buildings": ["green1", "green3", "yellow1", "yellow4", "blue1", "blue2"]},
        "Bo": {"buildings": ["yellow1", "yellow2", "blue3", "blue4", "green2"], "reserve": 12},
        "Cy": {"buildings": ["yellow3", "yellow3"], "hand": []},
    }
    position = {"round": 4, "stage": "doge", "lead": "Ann"}
    position["players"] = {name: own | {"gold": 9} for name, own in players.items()}
    position["players"]["Ann"]["hand"] = ["doge", "joker"]
    yield rialto.new_game(NAMES[:3], 3, position=position, row=8, hidden_draw=4, pass_penalty=0)
    # Ann has no reserve, and leads two districts by the Doge track alone.
    both = {"castello": 2, "san-polo": 2}
    players = {"Ann": {"hand": ["councilman"] * 3, "reserve": 0, "councilmen": both}}
    players["Bo"] = {"hand": [], "councilmen": both}
    position = {"round": 6, "stage": "councilman", "lead": "Bo", "doge_order": NAMES[:2]}
    yield rialto.new_game(NAMES[:2], 4, position=position | {"players": players}).play(
        "pass", "bid councilman councilman councilman"
    )


@pytest.mark.parametrize(
    ("name", "games", "played", "claims"),
    [
        ("rights", rights_games, PlayedRights, RIGHTS),
        ("rialto", rialto_games, PlayedRialto, RIALTO),
    ],
)
def test_every_reason_is_met_and_is_true(name, games, played, claims):
    prefix, rng, met = f"{name}.why.", Random(0), set()
    keys = {key.removeprefix(prefix) for key in catalogue("en") if key.startswith(prefix)}
    assert set(claims) == {key for key in keys if not key.startswith("nth.")}
    for game in games():
        while not game.is_over:
            seen, moves = game.view(game.to_move).state, game.legal_moves
            for move in {*moves[-2:], *rng.sample(moves, min(len(moves), 4))}:
                reasons, play = list(bots_of(name).reasons(seen, move)), played(game, move)
                play.keys = [reason.key for reason in reasons]
                for reason in reasons:
                    met.add(key := reason.key.removeprefix(prefix))
                    assert claims[key](play, SimpleNamespace(**reason.facts)), (game, move, reason)
            game = game.play(bot_move(game, rng.choice(["heuristic", "random"]), rng))
    assert met == set(claims)
