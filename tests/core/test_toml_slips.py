import pytest

from boardgames import InputError, loads

START = 'game = "rights"\n'
PLAYERS = 'players = ["小明", "Bo", "Cy"]\n'


@pytest.mark.parametrize(
    ("typed", "cause", "mended"),
    [
        ("[position.players.小明]", "The key '小明' needs", '[position.players."小明"]'),
        ("position.players.小明.coins = 4", "'小明'", 'position.players."小明".coins = 4'),
        ("position.deck = [5，6、7]", "full-width comma", "position.deck = [5,6,7]"),
        ('title ＝ "好，棒"  # 對，', "＝ must be a plain =", 'title = "好，棒"  # 對，'),
        ("title = 「好，棒」", "straight", 'title = "好，棒"'),
        ("title\u3000= 'x'", "full-width or non-breaking space", "title = 'x'"),
        ("seed = １２", "plain 2", "seed = 12"),
        ("title = Friday night", "'Friday night' needs", 'title = "Friday night"'),
        ("rules.debt = True", "lower case", "rules.debt = true"),
    ],
)
def test_a_slip_is_named_and_its_line_is_shown_mended(typed, cause, mended):
    with pytest.raises(InputError) as refusal:
        loads(START + PLAYERS + typed)
    assert cause in str(refusal.value) and str(refusal.value).endswith(f": {mended}")
    assert loads(START + PLAYERS + mended).players[0] == "小明"


def test_a_later_slip_does_not_hide_the_first():
    with pytest.raises(InputError, match=r'as: "小明","Bo",$'):
        loads(START + 'players = [\n"小明"，"Bo",\n"Cy"，\n]')


def test_no_mend_is_offered_that_would_not_work():
    with pytest.raises(InputError, match=r"line 2.*lower case\.$"):
        loads(START + "players ＝ = 3\n")
