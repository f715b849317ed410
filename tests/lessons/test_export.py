import base64
import gzip
import json
import re
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup

import boardgames
from boardgames import InputError, play_out, rialto, rights
from boardgames.core.language import get_language, speaking
from boardgames.lessons.export import export_game, export_lessons
from boardgames.screens.stepping.stepper import Stepper
from boardgames.widgets import stepper, table
from boardgames.widgets.jupyter.code_run import CODE_RUN

GAME = boardgames.scenario("tied-majority")


def saved_output(widget):
    data = {"text/html": widget._repr_mimebundle_()[0]["text/html"]}
    return nbformat.v4.new_output("display_data", data, metadata={CODE_RUN: []})


def write_lesson(path, prose, widget=None, **options):
    output = saved_output(widget or stepper(GAME, **options))
    cells = [
        nbformat.v4.new_markdown_cell(prose),
        nbformat.v4.new_code_cell("stepper(game)", outputs=[output]),
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(nbformat.writes(nbformat.v4.new_notebook(cells=cells)), encoding="utf-8")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebooks")
    links = "[Chinese](zh-TW/01_a.ipynb), [next](02_b.ipynb#Two), [manual](../docs/python.md)"
    write_lesson(folder / "01_a.ipynb", f"# One\n\n{links}", first=2, start=3, viewer="Bo")
    write_lesson(folder / "02_b.ipynb", "# Two\n\n[source](https://example.org/a.ipynb)")
    with speaking("zh-TW"):
        write_lesson(folder / "zh-TW" / "01_a.ipynb", "# 一\n\n[English](../01_a.ipynb)")
    return folder


@pytest.fixture(scope="module")
def site(source, tmp_path_factory):
    with pytest.warns(UserWarning, match=r"Left out.*docs/python\.md"):
        return export_lessons(tmp_path_factory.mktemp("site") / "new", source).parent


def read(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def links(path, within="main"):
    return [link["href"] for link in read(path).select(f"{within} a")]


class Playback:
    """A page's first recording, read as its script reads it."""

    def __init__(self, path):
        packed = read(path).select_one("[data-recording]")["data-recording"]
        self.data = json.loads(gzip.decompress(base64.b64decode(packed)))
        self.place = self.data["start"]

    def act(self, act, value=""):
        self.place = self.data["pages"][self.place][2][act].replace("\t", str(value))
        return self

    @property
    def spoken(self):
        return self.data["pieces"][self.data["pages"][self.place][1]]

    @property
    def html(self):
        return self._block(self.data["pages"][self.place][0])

    def _block(self, number):
        html = "<".join(self.data["pieces"][n] for n in self.data["blocks"][number])
        return re.sub(r"<!--(\d+)-->", lambda inner: self._block(int(inner[1])), html)


def test_the_index_lists_every_page_and_links_lead_to_pages(site):
    pages = {path.relative_to(site).as_posix() for path in site.rglob("*.*")}
    assert {"01_a.html", "02_b.html", "zh-TW/01_a.html"} <= pages
    assert {link.partition("#")[0] for link in links(site / "index.html", "")} == pages
    assert links(site / "01_a.html") == ["zh-TW/01_a.html", "02_b.html#Two"]
    assert links(site / "02_b.html") == ["https://example.org/a.ipynb"]
    assert read(site / "02_b.html").select("#Two")
    assert links(site / "zh-TW" / "01_a.html") == ["../01_a.html"]


def test_every_page_leads_to_the_next_and_to_its_other_language(site):
    def ways(name):
        other = read(site / name).select_one(".top [lang]")["href"]
        return *links(site / name, ".onward"), other

    assert ways("01_a.html") == ("index.html", "02_b.html", "zh-TW/01_a.html")
    assert ways("02_b.html") == ("01_a.html", "play.html", "zh-TW/index.html")
    assert ways("zh-TW/01_a.html") == ("index.html", "play.html", "../01_a.html")
    for path in site.rglob("*.html"):
        inside = (link.partition("#")[0] for link in links(path, "") if ":" not in link)
        assert all((path.parent / link).exists() for link in inside), path


def test_the_front_page_opens_on_the_games_and_a_long_page_has_contents(tmp_path):
    chapters = "# Rights\n\n## A b\n\n## C\n\n## D\n\n## 戊"
    write_lesson(tmp_path / "1_rights_walkthrough.ipynb", chapters)
    index = export_lessons(tmp_path / "site", tmp_path)
    assert len(read(index).select(".game img")) == 2
    first = ["1_rights_walkthrough.html", "play.html#rights", "rules.html#rights"]
    assert links(index, ".game") == [*first, "play.html#rialto", "rules.html#rialto"]
    page = read(index.with_name(first[0]))
    targets = [page.find(id=unquote(link["href"][1:])).text for link in page.select(".toc a")]
    assert targets == ["A b", "C", "D", "戊"]


def test_a_table_with_ones_own_bot_stays_a_picture_and_the_teacher_is_told(tmp_path):
    own = table(rights.new_game(["Ann", "Bo", "Cy"], 1), {"Bo": lambda view, rng: "pay"})
    write_lesson(tmp_path / "own.ipynb", "# Own", own)
    with pytest.warns(UserWarning, match="own.ipynb.*your own function"):
        page = read(export_lessons(tmp_path / "site", tmp_path).with_name("own.html"))
    assert not page.select("[data-recording]") and "This is a picture" in page.text


def test_a_stepper_keeps_its_options_and_its_language(site):
    english, chinese = Playback(site / "01_a.html"), Playback(site / "zh-TW" / "01_a.html")
    assert GAME.steps[3].seen_by("Bo").text in english.spoken
    assert GAME.steps[2].seen_by("Bo").text in english.act("first").spoken
    assert GAME.events[-1].render("zh-TW") in chinese.act("last").spoken
    assert read(site / "zh-TW" / "01_a.html").html["lang"] == "zh-TW"
    assert get_language() == "en"


def test_a_recording_gives_the_very_pages_of_the_live_stepper(site):
    played, live = Playback(site / "02_b.html"), Stepper(GAME)
    for act in (
        ["eyes", "Cy"],
        ["next"],
        ["hold"],
        ["next"],
        ["whole"],
        ["next"],
        ["go", 5],
        ["back"],
    ):
        live.act(*act)
        assert played.act(*act).html == live.render()


def test_an_export_replaces_only_its_own_pages(source, tmp_path):
    mine, notes = tmp_path / "02_b.html", tmp_path / "notes.txt"
    for path in (mine, notes):
        path.write_text("mine", encoding="utf-8")
    with pytest.raises(InputError, match=r"02_b\.html: This already exists"):
        export_lessons(tmp_path, source)
    with pytest.raises(InputError, match="already exists"):
        export_game(GAME, mine)
    with pytest.raises(InputError, match="Cannot make this folder"):
        export_game(GAME, notes / "game.html")
    assert {path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == {"mine"}
    page = export_game(GAME, tmp_path / "game.html")
    assert GAME.setup.answer in read(export_game(GAME, page)).text


def test_names_stay_text(tmp_path):
    game = rights.new_game(["</script><i>", "Bo", "Cy"], seed=1)
    page = read(export_game(game, tmp_path / "game.html"))
    assert page.title.text == page.h1.text == "Rights: </script><i>, Bo and Cy"
    assert not page.select("h1 i")


@pytest.mark.slow
def test_the_longest_kind_of_game_stays_under_three_megabytes(tmp_path):
    game = play_out(rialto.new_game(["Ann", "Bo", "Cy", "Di", "Ed"], seed=1))
    page = export_game(game, tmp_path / "game.html")
    assert page.stat().st_size < 3_000_000
    assert game.steps[-1].text in Playback(page).act("eyes", "Ed").act("last").spoken
