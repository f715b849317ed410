import re
from xml.etree import ElementTree

import pytest

from boardgames import rialto, set_language
from boardgames.draw import theme
from boardgames.draw.prose import mark_up, mark_up_names


def marks(markup):
    """The text, the words with an icon, and the names with their colours."""
    root = ElementTree.fromstring(f"<p>{markup}</p>")
    icons = ["".join(span.itertext()) for span in root if span.find("img") is not None]
    names = [(s.text, re.search(r"#\w+", s.get("style"))[0]) for s in root if s.text]
    return "".join(root.itertext()), icons, names


def test_names_stay_text_and_take_their_seats_colours():
    text = 'Anna pays <b>&" and Ann. A coin goes to 9 Annex.'
    seen, _, names = marks(mark_up_names(text, "rights", ["Ann", "Anna", '<b>&"', "A", "9"]))
    assert seen == text
    assert names == [("Anna", theme.SEATS[1]), ('<b>&"', theme.SEATS[2]), ("Ann", theme.SEATS[0])]


@pytest.mark.parametrize(
    ("language", "game", "text", "icons"),
    [
        ("en", "rights", "Bo offers a 9 with 5 coins, and owns the 10s.", ["9", "10s"]),
        ("en", "rights", "The 6 coins and the 7 cards: 10 − 1 = 9.", []),
        ("en", "rialto", "Two Jokers and a Joker make a Gold card for 1 gold.", ["Jokers", "Gold"]),
        ("en", "rialto", "Green 1 is used in Doge order.", ["Green 1"]),
        ("zh-TW", "rights", "Bo 收下 9 和上面的 5 元。", ["9"]),
        (
            "zh-TW",
            "rialto",
            "用黃 2 把萬用牌當作金幣牌，付 1 枚金幣，看總督軌。",
            ["黃 2", "萬用牌", "金幣"],
        ),
    ],
)
def test_a_card_has_its_icon_and_a_mere_number_has_none(language, game, text, icons):
    set_language(language)
    assert marks(mark_up_names(text, game))[:2] == (text, icons)


def test_neutral_is_grey_under_its_translated_name():
    set_language("zh-TW")
    table = rialto.new_game(["小明", "Bo"], 1, neutral=True).table
    names = marks(mark_up("中立玩家領先小明。", table))[2]
    assert names == [("中立玩家", theme.NEUTRAL), ("小明", theme.SEATS[0])]
