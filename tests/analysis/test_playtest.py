import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from pandas.testing import assert_frame_equal

from boardgames import BotError, InputError, play_out, playtest, rialto, rights, simulate
from boardgames.analysis import experiments
from boardgames.analysis.playtest import load_playtest
from boardgames.analysis.playtest.measures import measures_of
from boardgames.core.language import speaking
from tests.analysis.test_simulation import CELL_BOT, CLUMSY, NAMES

VARIANTS = {"printed": {}, "dear fees": {"fee": 4}}


def run(variants=VARIANTS, **how):
    return playtest("rights", variants, **{"games": 12, "bots": "random"} | how)


def test_a_variants_games_are_those_that_simulate_plays_under_its_rules():
    def refusals(game, player):
        return {"refusals": sum(move == "pay" for move in game.moves)}

    frame = run(seed=5, players=4).to_frame()
    assert list(frame) == ["variant", "measure", "value", "low", "high", "n"]
    assert ((frame.low <= frame.value) & (frame.value <= frame.high)).all()
    for variant, rules in VARIANTS.items():
        rows = simulate("rights", ["random"] * 4, 12, 5, rules, rotate=False, measure=refusals)
        first, found = rows[rows.seat == 0], frame[frame.variant == variant].set_index("measure")
        gaps = rows.groupby("game").score.agg(lambda s: sorted(s)[-1] - sorted(s)[-2])
        wanted = [first.win.mean(), first.moves.mean(), gaps.mean(), first.refusals.mean()]
        measures = ["first seat wins", "moves", "margin", "refusals"]
        assert found.value[measures].tolist() == pytest.approx(wanted)
        assert found.n[[*measures, "skill"]].tolist() == [12, 12, 12, 12, 12 / 4]


def test_the_same_rules_twice_differ_in_nothing():
    found = run({"a": {}, "b": {"fee": 2}})
    changes = found.to_frame(changes=True)
    assert set(changes.variant) == {"b"} and set(changes.value) == {0}
    assert not re.search(r"[▲▼] \d", found.picture().svg)


def test_with_no_money_nobody_refuses():
    found = run({"printed": {}, "penniless": {"coins": 0, "fee": 0}})
    none = found.values["penniless"]
    assert none["refusals"].value == none["margin"].value == none["lead changes"].value == 0
    assert found.changes["penniless"]["refusals"].high < 0
    assert "▼ 0.0" in found.picture("refusals").svg


def test_skill_counts_for_a_good_bot_and_not_for_a_random_one():
    def skill(bot):
        return playtest("rialto", {"printed": {}}, 12, bots=bot).values["printed"]["skill"]

    assert skill("heuristic").value > 0.5 and not skill("random").excludes(1 / 3)


def test_a_tie_leaves_the_lead_where_it_was():
    game = None
    for count, (a, b) in enumerate([(0, 0), (1, 0), (1, 1), (2, 1), (2, 2), (2, 3), (4, 3)]):
        game = SimpleNamespace(players="ab", scores={"a": a, "b": b}, move_count=count, past=game)
        game.at = lambda number, game=game: game.past
    assert measures_of("rights")["lead changes"](game) == 2


def test_neutral_is_no_player_in_a_district():
    end = play_out(rialto.new_game(NAMES[:2], 1, neutral=True))
    held = [end.table.state.boards[seat].councilmen for seat in (0, 1)]
    empty = sum(counts.count(0) for counts in held)
    assert measures_of("rialto")["players in a district"](end) == pytest.approx(2 - empty / 6)


def test_different_bots_take_each_seat_and_any_executor_gives_the_same_result():
    bots = [CELL_BOT, "heuristic", "random"]
    here = run(bots=bots, workers=1)
    assert set(here.to_frame().n) == {12 / 3} and here.bots == ("mine", "heuristic", "random")
    with ThreadPoolExecutor(2) as threads:
        assert_frame_equal(run(bots=bots, executor=threads).games, here.games)
    assert_frame_equal(run(bots=bots, workers=2).games, here.games)


def test_a_broken_bot_is_named():
    with pytest.raises(BotError, match="'clumsy' played 'keep 11'"):
        run(bots=CLUMSY)


@pytest.mark.filterwarnings("ignore:A bot or the measure remembers")
@pytest.mark.parametrize(("calls", "played"), [(0, 0), (40, 0), (900, 2)])
def test_an_interrupted_playtest_still_draws_what_it_has(calls, played):
    def impatient(view, moves, rng):
        made.append(1)
        if len(made) > calls:
            raise KeyboardInterrupt
        return moves[0]

    made = []
    with pytest.warns(UserWarning, match="Interrupted"):
        found = run(bots=impatient, games=100)
    assert found.interrupted and found.values["dear fees"]["moves"].n >= played
    assert "<img" in found._repr_html_()


def test_the_chart_says_what_changed_who_played_and_what_does_not_carry_over():
    found = run({"<b>if</b>": {}, "dear": {"fee": 4}}, games=2, bots="expert")
    assert "Played by expert: 2 games each" in repr(found) and "4 (printed: 2)" in repr(found)
    assert "tuned for the printed rules" in repr(found) and "tuned" not in repr(run(games=1))
    assert "<b>" not in found._repr_html_() + found.picture().svg
    with speaking("zh-TW"):
        assert "每場拒收的次數" in found.picture().svg


def test_a_stored_playtest_is_the_one_that_its_entry_describes():
    entry = experiments.index()["rights-playtest"]
    fresh = playtest("rights", entry["variants"], 2, entry["run"]).games
    stored = load_playtest("rights-playtest").games.head(len(fresh))
    assert_frame_equal(stored, fresh, check_dtype=False, atol=1e-4)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"variants": {"fee": 4}}, "variants: Expected house rules by name"),
        ({"variants": {}}, "variants: Expected house rules by name"),
        ({"variants": {"dear": {"fee": 11}}}, r"variants\.dear\.fee: 11 is too high"),
        ({"variants": {"dear": {"fees": 4}}}, r"variants\.dear: .*Did you mean 'fee'"),
        ({"players": 2}, "players: 2 is too low"),
        ({"players": ["A", "A", "B"]}, "^players"),
        ({"players": 4, "bots": ["random"] * 3}, "4 players and 3 bots"),
        ({"bots": "exprt"}, "Did you mean 'expert'"),
    ],
)
def test_bad_arguments_are_named(changes, message):
    with pytest.raises(InputError, match=message):
        run(**changes)


def test_simulate_plays_on_under_a_changed_number():
    start = rights.new_game(NAMES, 3, coins=5)

    def terms(game, player):
        return {key: game.variant.values[key] for key in ("coins", "fee")}

    rows = simulate("rights", ["random"] * 3, 1, start=start, rules={"fee": 4}, measure=terms)
    assert (set(rows.coins), set(rows.fee)) == ({5}, {4})
