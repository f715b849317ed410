import re

import pandas as pd
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from boardgames import InputError
from boardgames.analysis import experiments
from boardgames.analysis.experiments import index, load, run
from boardgames.analysis.statistics.findings import averages, effects
from boardgames.core.paths import DATA
from boardgames.draw import theme
from boardgames.draw.findings import draw_finding
from boardgames.draw.folds import fold

SLOW = ("search", "rialto-expert-variants")


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[pytest.mark.slow] * name.endswith(SLOW)) for name in index()],
)
def test_a_stored_experiment_begins_as_a_fresh_run_does(name):
    fresh = run(name, deals=3 if index()[name]["deals"] >= 1000 else 1)
    assert len(fresh) > 0
    stale = f"Play has changed. Run: python -m boardgames.analysis.experiments {name}"
    pd.testing.assert_frame_equal(load(name).head(len(fresh)), fresh, check_dtype=False, obj=stale)


def test_every_stored_file_is_listed():
    stored = {path.name for path in (DATA / "experiments").iterdir()}
    assert stored == {"index.toml", *(f"{name}.csv.gz" for name in index())}


def test_the_command_stores_the_same_bytes_with_any_number_of_workers(tmp_path, monkeypatch):
    small = {"rights-seats": index()["rights-seats"] | {"deals": 4}}
    monkeypatch.setattr(experiments, "index", lambda: small)
    monkeypatch.setattr(experiments, "DATA", tmp_path)
    (tmp_path / "experiments").mkdir()
    files = []
    for arguments in ([], ["rights-seats", "--workers", "2"]):
        assert CliRunner().invoke(experiments.main, arguments).exit_code == 0
        files.append((tmp_path / "experiments" / "rights-seats.csv.gz").read_bytes())
    assert files[0] == files[1]
    assert len(load("rights-seats")) == 4 * 2 * (3 + 4 + 5)  # Deals, bots and seats.


def test_a_run_takes_a_bot_of_ones_own():
    def first_move(view, moves, rng):
        return moves[0]

    rows = run("rights-seats", deals=5, seed=7, bot=first_move, players=[4])
    assert rows.groupby(["bot", "deal"])["win"].sum().to_dict() == pytest.approx(
        {("first_move", deal): 1 for deal in range(7, 12)}, abs=1e-3
    )


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("rights-seat", {}, "Did you mean 'rights-seats'"),
        ("rights-seats", {"bots": "random"}, "Did you mean 'bot'"),
        ("rights-seats", {"deals": 0}, "deals: 0 is too low"),
    ],
)
def test_a_mistake_is_named(name, changes, message):
    with pytest.raises(InputError, match=message):
        run(name, **changes)


ROWS = pd.DataFrame(
    [
        {"deal": deal, "bot": bot, "arm": arm, "score": luck + gift * size}
        for deal, luck in enumerate([0, 40, -30, 10])
        for bot, size in [("a", 1), ("b", 2)]
        for arm, gift in [("usual", 0), ("gift", 3)]
    ]
)


def test_pairing_cancels_the_luck_of_the_deal():
    paired = effects(ROWS, of="score", versus="usual")
    room = 3.182**2 / (4 + 3.182**2)  # Four deals that agree are no certainty.
    bounds = [end for f in paired.values() for end in (f["gift"].low, f["gift"].high)]
    assert bounds == pytest.approx([3 - room, 3 + room, 6 - room, 6 + room])
    unpaired = averages(ROWS, of="score")["a"]["gift"]
    assert unpaired.value == 5 + 3
    assert not unpaired.excludes(0)


def test_a_chart_states_its_figures_and_sample():
    alt = draw_finding(effects(ROWS, of="score", versus="usual"), "Gifts", "Points").alt
    assert "b, gift: 6.0 (5.3 to 6.7)" in alt
    assert "4 deals" in alt


def test_bars_are_sorted_in_a_players_words_with_no_legend_and_no_players_colour():
    rows = ROWS[ROWS.bot == "a"].assign(score=lambda rows: rows.score + 100)
    chart = draw_finding(averages(rows, "score"), "Gifts", "Points", labels={"gift": "A present"})
    assert chart.alt.index("a, A present: 108") < chart.alt.index("a, usual: 105")
    assert "role-legend" not in chart.svg and not any(seat in chart.svg for seat in theme.SEATS)
    width = float(re.search(r' width="([\d.]+)"', chart.svg)[1])
    assert min(map(int, re.findall(r'font-size="(\d+)px"', chart.svg))) * 350 / width >= 12


def test_numbers_keep_their_order_as_bars_and_as_a_line():
    found = averages(
        ROWS[ROWS.bot == "a"].assign(coins=lambda rows: rows.deal % 2), "score", "coins"
    )
    for line in (False, True):
        chart = draw_finding(found, "Coins", "Points", line=line)
        assert chart.alt.index("a, 0: −13.5") < chart.alt.index("a, 1: 26.5")
        assert ("mark-area" in chart.svg) == line and "role-legend" not in chart.svg


def test_a_verdict_is_held_to_the_whole_interval():
    paired, unpaired = effects(ROWS, of="score", versus="usual"), averages(ROWS, of="score")
    assert paired.deals == 4
    assert paired.within(2, 7) and paired.within(2, 4, bot="a") and not paired.within(2, 4, "gift")
    assert paired.about(6, "gift", bot="b") and not paired.about(6)
    assert unpaired.about(0) and not unpaired.within(0, 20)  # Its values are 5, 8 and 11.


def test_a_fold_starts_shut_and_holds_the_result():
    chart = draw_finding(effects(ROWS, of="score", versus="usual"), "Gifts", "Points")
    page = BeautifulSoup(fold("Open", chart, "1 < 2", answer="<Yes>")._repr_html_(), "html.parser")
    assert not page.details.has_attr("open") and page.summary.text == "Open"
    assert page.details.strong.text == "<Yes>"
    assert page.details.img["alt"] == chart.alt and "1 < 2" in page.details.text


def test_a_case_met_in_one_deal_is_drawn_with_no_interval():
    rare = pd.DataFrame([{"deal": 0, "bot": "a", "arm": "rare", "score": 7}])
    chart = draw_finding(averages(pd.concat([ROWS, rare]), of="score"), "Title", "Score")
    assert "rare: 7.0 (one deal)" in chart.alt
