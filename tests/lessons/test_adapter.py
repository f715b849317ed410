"""What the browser's worker runs, here in CPython."""

import base64
import json
import zlib

import pytest

import boardgames
from boardgames import InputError, rights
from boardgames.core.language import say
from boardgames.core.scenario import dumps
from boardgames.lessons.live.adapter import Adapter
from boardgames.lessons.live.addresses import game_address, open_address
from boardgames.screens.playing.table import TableScreen
from boardgames.screens.recipes import describe
from boardgames.screens.stepping.stepper import Stepper

GAME = boardgames.play_out(rights.new_game(["陳", "<b>", "Cy"], seed=1)).at(9)
LINK = game_address(dumps(GAME).encode())


class Worker:
    def __init__(self, language="en", **opening):
        self.replies, self.language = [], language
        self.adapter = Adapter(lambda text: self.replies.append(json.loads(text)))
        self.post(**opening)

    def post(self, **request):
        self.adapter.receive(json.dumps({"panel": 1, "language": self.language, **request}))
        return self.replies[-1] if self.replies else None


def test_a_link_is_the_scenario_file_in_zlib_and_base64():
    text = LINK.removeprefix("game=")
    assert text.replace("-", "").replace("_", "").isalnum()
    assert boardgames.loads(zlib.decompress(base64.urlsafe_b64decode(text + "=="))) == GAME
    for address in (LINK, f"{LINK}==", f"{LINK}).", f"{LINK}&utm_source=chat"):
        screen, _ = open_address(address)
        assert isinstance(screen, TableScreen) and screen.game == GAME


def test_a_link_cut_anywhere_opens_nothing():
    for length in range(len("game="), len(LINK)):
        with pytest.raises(InputError, match="cut short"):
            open_address(LINK[:length])


@pytest.mark.parametrize(
    ("address", "words"),
    [
        pytest.param(game_address(b" " * 5_000_000), "too large", id="swelling"),
        pytest.param("game=" + "A" * 3_000_000, "too large", id="long"),
        ("game=陳", "cut short or damaged"),
        (game_address(b"import os"), "cannot be opened"),
        (game_address(bytes(range(256))), "cannot be opened"),
        (game_address(b'game = "chess"'), "chess"),
        ("editor=chess", "does not lead to a game"),
        ("nonsense", "does not lead to a game"),
        ("table=rights&seats=person,person,person&seed=x", "does not lead to a game"),
        ("table=rights&seats=person&seed=1", "3 to 5"),
        ("table=rights&seats=person,person,os.system&seed=1", "heuristic"),
    ],
)
def test_an_odd_link_gets_a_clear_message(address, words):
    [reply] = Worker(address=address).replies
    assert words in reply["refusal"] and "page" not in reply


def test_a_copied_link_keeps_the_seats():
    worker = Worker(address="table=rights&seats=person,expert,person&seed=4")
    worker.post(show=True)
    table, about = open_address(worker.post(message={"act": "file link"})["link"])
    assert table.game == rights.new_game(["Ann", "Bo", "Cy"], 4) and about["game"] == "rights"
    assert table.live.seating.bots == {"Bo": "expert"}


def test_clicks_that_waited_land_at_the_recorded_place_and_a_second_is_stale():
    worker = Worker("zh-TW", recipe=describe(Stepper(GAME)), place="Cy\n4\n0\n0\n-2")
    for _ in range(2):
        assert worker.post(message={"act": "next", "revision": -7}) is None
    reply = worker.post(show=True)
    assert reply["place"] == "Cy\n5\n0\n0\n-2"
    assert say("stepper.next", "zh-TW") in reply["page"]["html"]


def test_a_click_is_answered_between_two_slices_of_the_coach():
    worker = Worker(address="table=rialto&seats=person,expert,expert&seed=1")
    worker.post(show=True)
    worker.post(message={"act": "skip"})
    page = worker.post(message={"act": "coach", "values": [True]})["page"]
    worker.post(message={"idle": True, "revision": page["revision"]})
    assert worker.adapter.work()
    assert worker.post(message={"act": "coach", "values": [False]})["page"] != page
    assert not worker.adapter.work()
