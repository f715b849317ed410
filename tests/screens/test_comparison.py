import re
from html import unescape

import pytest

import boardgames
from boardgames import InputError, play_out, rialto, rights
from boardgames.draw import theme
from boardgames.draw.art import draw_table
from boardgames.draw.differences import differences
from boardgames.widgets import compare
from tests.screens.waiting import settled

PLAYERS = ["Ann", "Bo", "Cy"]

# Bo's next card face up ends the game. Ann owns the 9s, and nobody shares any other pattern.
ENDING = {
    "deck": [9, 5],
    "players": {
        "Ann": {"hand": [9, 9, 9]},
        "Bo": {"hand": [10, 10, 10], "table": [10, 10, 10, 10, 6, 6, 6, 6, 6]},
        "Cy": {"hand": [8, 8, 8]},
    },
}
OFFERED = rights.new_game(PLAYERS, seed=1, position=ENDING).play("offer 9")
TAKEN, REFUSED = OFFERED.play("take"), OFFERED.play("pay", "take")


def rows(markup):
    cells = (re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row) for row in markup.split("<tr")[1:])
    return [[re.sub("<[^>]*>", "", cell) for cell in row] for row in cells]


def test_a_comparison_names_the_fork_the_differences_and_the_scores():
    panel = compare(TAKEN, REFUSED, names=["Takes", "Pays"])
    assert panel.game == REFUSED
    for markup in (panel.page["html"], panel._repr_mimebundle_()[0]["text/html"]):
        assert "part at move 2, where Bo plays" in markup
        # Taking costs Bo the fee of 2. Paying costs 1, and Cy gets that coin and the fee to pay.
        for row in (["Ann", "12", "12", "0"], ["Bo", "8", "9", "+1"], ["Cy", "10", "9", "−1"]):
            assert row in rows(markup)
        assert ["Cy: face-up cards", "none", "9"] in rows(markup)
        assert ["Bo: coins", "10", "9"] in rows(markup)
        assert not any(row[0].startswith("Ann:") for row in rows(markup))
    assert theme.CHANGED in panel.page["html"]


def test_a_finished_lines_picture_shows_the_coins_that_its_list_does():
    assert TAKEN.is_over and TAKEN.scores["Bo"] == 8
    html = compare(TAKEN, REFUSED).page["html"]
    assert ["Bo: coins", "10", "9"] in rows(html)
    before_scoring = next(step for step in TAKEN.last_steps if step.table.to_move is None)
    assert before_scoring.table.state.purses in (None, (10, 10, 10))
    assert draw_table(before_scoring.table).alt in unescape(html)


def test_both_lines_step_together_back_to_the_fork():
    panel = compare(TAKEN, REFUSED)
    for _ in range(5):
        panel.act("back")
    assert panel.screen.games == [OFFERED, OFFERED]
    assert "Nothing differs on the table." in panel.page["html"]
    panel.act("next")
    panel.act("step 1")
    assert panel.game == OFFERED.play("pay")


def test_this_deal_stands_beside_the_average():
    panel = compare(TAKEN, REFUSED)
    assert "On this deal" not in panel.page["html"]
    assert "On this deal" in settled(panel)["hindsight"]
    panel.act("last")
    header, taken, _ = rows(panel.page["html"])[-3:]
    assert header[1:] == ["On this deal", "On average over the unseen cards"]
    assert taken[1] == "loses, scoring 8"
    assert re.fullmatch(r"wins \d+% \(\d+% to \d+%\), scores .*", taken[2])


@pytest.mark.parametrize(
    ("other", "words"),
    [
        (TAKEN, "are the same"),
        (OFFERED, "stops after move 1"),
        (rights.new_game(PLAYERS, seed=2), "start from different tables"),
    ],
)
def test_lines_that_do_not_fork(other, words):
    assert words in compare(TAKEN, other).page["html"]


def test_what_cannot_be_compared():
    with pytest.raises(InputError, match="same game"):
        compare(TAKEN, rialto.new_game(PLAYERS, seed=1))
    with pytest.raises(InputError, match="two names"):
        compare(TAKEN, REFUSED, names=["Only one"])


def test_every_difference_in_rialto_has_chinese_words():
    boardgames.set_language("zh-TW")
    one, other = (play_out(rialto.new_game(["甲", "乙"], seed=n, neutral=True)) for n in (1, 2))
    for number in range(0, one.move_count, 5):
        found = differences(one.at(number).table, other.at(other.move_count // 2).table)
        assert found
        assert re.findall("[A-Za-z]{4,}", str(found)) == []


def test_two_decks_are_told_from_where_they_differ():
    deck = rights.new_game(PLAYERS, 1).position()["deck"]
    depth = next(n for n in range(10, len(deck)) if deck[n] != deck[n + 1])
    swapped = [*deck[:depth], deck[depth + 1], deck[depth], *deck[depth + 2 :]]
    position = rights.new_game(PLAYERS, 1).position()
    one, other = (
        rights.new_game(PLAYERS, 1, position=position | {"deck": cards})
        for cards in (deck, swapped)
    )
    ((name, first, second),) = differences(one.table, other.table)
    # The first card has been drawn, so the one at index `depth` is now card number `depth`.
    assert name == "Deck" and f"From card {depth}: {deck[depth]}, {deck[depth + 1]}," in first
    assert f"From card {depth}: {deck[depth + 1]}, {deck[depth]}," in second
