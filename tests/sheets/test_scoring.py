import csv
import io
import pickle

import pytest

import boardgames
from boardgames import InputError, rialto, rights

RIGHTS = boardgames.sample_sheet("rights").read_text(encoding="utf-8")
RIALTO = boardgames.sample_sheet("rialto").read_text(encoding="utf-8")
PUBLISHED = {"White": 67, "Red": 61, "Green": 56, "Yellow": 50}
WITH_NEUTRAL = """\
player,points,doge rank,gold,reserve,buildings,Castello,b,c,d,e,f
Ann,-2,3,2,1,4,2,1
Neutral,,1,,,,20,,1
Bo,3,2,0,0,0,2,,1
district value,,,,,,12,0,8,0,0,0
"""


def gains(result, who):
    return [part.gains.get(who, 0) for part in result.parts]


def test_the_rights_example(saved):
    result = rights.score_sheet(saved(RIGHTS))
    assert (result.scores, result.winners) == ({"Ann": 18, "Bo": 0, "Cy": 15}, ("Ann",))
    assert gains(result, "Bo") == [3, -2, -1, 2, 0, -2, 0]  # The box pays 3 of the 4 for the 6s.
    assert result.warnings == ()
    assert pickle.loads(pickle.dumps(result)) == result


def test_house_rules_are_keywords(saved):
    assert rights.score_sheet(saved(RIGHTS), debt=True).scores["Bo"] == 3 - 2 - 4 + 2 - 2
    # Cy pays 2 for one 8 to each of Ann and Bo.
    paying = rights.score_sheet(saved(RIGHTS), tied_majority="pay-each")
    assert paying.scores == {"Ann": 20, "Bo": 2, "Cy": 11}
    with pytest.raises(InputError, match=r"^rules: 'dept'.*Did you mean 'debt'"):
        rights.score_sheet(saved(RIGHTS), dept=True)


def test_a_rights_tie_goes_to_the_high_cards(saved):
    result = rights.score_sheet(saved("player,coins,5,6,7,8,9,10\nA,11,3\nB,11,,,,,3\nC,8,,,,,,3"))
    assert result.winners == ("B",)
    assert result.events[-1].rule == "rights.high-cards"


@pytest.mark.parametrize("seed", range(6))
def test_a_played_game_of_rights_scores_the_same_from_its_sheet(saved, seed):
    game = boardgames.play_out(rights.new_game(list("ABCDE")[: 3 + seed % 3], seed), "random")
    rows = ["player,coins,5,6,7,8,9,10"]
    for name, seat in game.to_dict()["players"].items():
        held = [(seat["hand"] + seat["table"]).count(pattern) for pattern in range(5, 11)]
        rows.append(",".join(map(str, [name, seat["coins"], *held])))
    result = rights.score_sheet(saved("\n".join(rows)))
    assert (result.scores, result.winners, result.warnings) == (game.scores, game.winners, ())
    assert all(sum(gains(result, name)) == game.scores[name] for name in game.players)


def test_six_5s_are_refused_at_the_cell_that_makes_them_six(saved):
    with pytest.raises(InputError, match=r"row 4, column C \(5\).* 6 cards of pattern 5"):
        rights.score_sheet(saved(RIGHTS.replace("Cy,15,0", "Cy,15,2")))


def test_a_likely_miscount_is_scored_with_a_warning(saved):
    money, cards = rights.score_sheet(saved(RIGHTS + "Di,9,,,1")).warnings
    assert "add up to 39" in money and "40 were dealt" in money
    assert cards.startswith("Di has fewer than 3 cards")


def test_the_published_game(saved):
    result = rialto.score_sheet(saved(RIALTO))
    assert (result.scores, result.winners) == (PUBLISHED, ("White",))
    assert gains(result, "Red") == [17, 1, 10, 13, 2, 5, 0, 5, 8]


def test_the_neutral_rival_takes_its_rank_but_no_score(saved):
    result = rialto.score_sheet(saved(WITH_NEUTRAL))
    # Castello pays 12 to nobody, then 6 to Bo, who wins the tie with Ann by Doge order, and 3.
    assert result.scores == {"Ann": -2 + 2 + 4 + 3, "Bo": 3 + 6 + 4}


def test_a_rialto_tie_goes_by_doge_order(saved):
    result = rialto.score_sheet(saved(WITH_NEUTRAL.replace("Ann,-2", "Ann,4")))
    assert (result.scores, result.winners) == ({"Ann": 13, "Bo": 13}, ("Bo",))
    assert "Doge order" in result.verdict[0].text


def test_totals_and_notes_are_not_districts(saved):
    extras = [",Total,notes,seat", ",67,,1", ",61,,2", ",56,3,3", ",50,,4", ",68,7,unsure"]
    rows = map(str.__add__, RIALTO.splitlines(), extras)
    assert rialto.score_sheet(saved("\n".join(rows))).scores == PUBLISHED


def test_a_chinese_sheet_in_big5(saved):
    sheet = WITH_NEUTRAL.replace("Neutral", "中立玩家").replace("district value", "區域價值")
    header = "玩家,分數,總督軌的順序,金幣,個人供應區,建築,一,二,三,四,五,六\n"
    result = rialto.score_sheet(saved((header + sheet.partition("\n")[2]).encode("big5")))
    assert result.scores == {"Ann": 7, "Bo": 13}


@pytest.mark.parametrize(
    ("sheet", "old", "new", "message"),
    [
        (RIALTO, "Red,17,2", "Red,17,1", "row 3, column C.*White has Doge rank 1 too"),
        (RIALTO, "Red,17,2", "Red,17,9", "row 3, column C.*from 1 .first. to 4"),
        (RIALTO, "Red,17,2", "Red,17,", "row 3, column C.*from 1 .first. to 4"),
        (RIALTO, "Red,17,2,1,0", "Red,17,2,1,6", "row 3, column L.*Red has 19 councilmen"),
        (RIALTO, ",0,0,14,", ",0,0,29,", "row 2, column F.*28 at most"),
        (RIALTO, "11,16", "11,25", "row 6, column L.*24 at most"),
        (RIALTO, "11,16", "11,", "row 6.*exactly 6 districts, but has 5"),
        (RIALTO, "11,16", "11,l6", r"row 6, column L \(District 6\).*'l6'"),
        (RIALTO, "District 6", "District 5", "row 1, column L.*'District 5' is given twice"),
        (RIALTO, "district value,,,,,,13,8,11,9,11,16", "", 'No row is named "district value"'),
        (RIALTO, "Yellow", "district value", "row 6, column A.*given twice"),
        (RIALTO, "Yellow", "Neutral", "row 5, column A.*two players only"),
        (WITH_NEUTRAL, "Neutral,,1,", "Neutral,,1,2", "row 3, column D.*only a Doge rank"),
    ],
    ids=lambda value: value[:12],
)
def test_an_impossible_rialto_sheet_is_refused(saved, sheet, old, new, message):
    with pytest.raises(InputError, match=message):
        rialto.score_sheet(saved(sheet.replace(old, new)))


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_names_stay_text_in_the_picture_and_the_export(saved, tmp_path, language):
    boardgames.set_language(language)
    names = {"White": '"<b>&"""', "Red": "=1+1", "Green": "小明", "District 1": "@<i>"}
    sheet = RIALTO
    for old, new in names.items():
        sheet = sheet.replace(old, new)
    result = rialto.score_sheet(saved(sheet))
    assert list(result.scores) == ['<b>&"', "=1+1", "小明", "Yellow"]

    html = result._repr_html_()
    assert "&lt;b&gt;&amp;" in html and '<b>&"' not in html and "<i>" not in html

    result.save(tmp_path / "out.csv")
    content = (tmp_path / "out.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbfplayer,points,")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert not any(cell.startswith(("=", "@", "+")) for row in rows for cell in row)
    assert rows[1][-2:] == ["67", "yes"]
    assert rows[-1] == [result.verdict[0].text]
    assert rialto.score_sheet(tmp_path / "out.csv") == result
