"""After any tap, the verdict and the next control are on the screen, a phone's or a projector's."""

import ast
import re
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

import boardgames
from boardgames import load, play_out, scenario, set_language, widgets
from boardgames.core.language import languages
from boardgames.core.paths import DATA, NOTEBOOKS
from boardgames.widgets.panel import Panel
from tests.browser.bare import Bare
from tests.browser.lab import PHONE, PROJECTOR, redraw

WALK = Path(__file__).with_name("walk.js").read_text(encoding="utf-8")
GAMES = ("rights", "rialto")
ENDLESS = 100_000

settings = pytest.mark.parametrize("setting", ["phone", "projector"])


def show(bare, shown, setting):
    """Amid a long page, or in full screen."""
    panel = bare(shown, PHONE if setting == "phone" else PROJECTOR)
    bare.page.add_style_tag(content="main { padding: 100vh 0 }")
    if panel.locator("[data-act=pace]").count():
        with redraw(panel):
            panel.locator("[data-act=pace]").select_option("manual")
    if setting == "projector":
        panel.press("f")
        expect(bare.page.locator(".bg-full:fullscreen")).to_be_visible()
    return panel


def out_of_sight(bare, shown, setting, most=ENDLESS):
    limits = {"most": most, "leastText": 12 if setting == "phone" else 16}
    walked = show(bare, shown, setting).evaluate(WALK, limits)
    assert walked["taps"] > 1
    print(*walked["faults"], sep="\n")
    return walked["faults"]


def figures(lesson):
    """The widgets that a lesson's cells show."""
    names = {}
    for cell in nbformat.read(lesson, 4).cells:
        if cell.cell_type == "code":
            for statement in ast.parse(cell.source).body:
                run = eval if isinstance(statement, ast.Expr) else exec
                if isinstance(shown := run(ast.unparse(statement), names), Panel):
                    yield shown.screen


@settings
@pytest.mark.parametrize("game", GAMES)
def test_a_quiz_and_a_guided_game_stay_in_view(bare, game, setting):
    assert out_of_sight(bare, widgets.quiz(game), setting, 15) == []
    assert out_of_sight(bare, widgets.guided(game), setting, 30) == []


@pytest.mark.slow
@settings
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("lesson", ["00", "01", "02"])
def test_every_question_and_guess_of_a_walkthrough_stays_in_view(bare, lesson, language, setting):
    [path] = (NOTEBOOKS if language == "en" else NOTEBOOKS / language).glob(f"{lesson}_*.ipynb")
    set_language(language)
    screens = [screen for screen in figures(path) if not hasattr(screen, "topic")]
    assert screens
    assert [fault for screen in screens for fault in out_of_sight(bare, screen, setting)] == []


@pytest.mark.slow
@settings
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES)
def test_a_long_quiz_stays_in_view(bare, game, language, setting):
    set_language(language)
    assert out_of_sight(bare, widgets.quiz(game), setting, 150) == []


def test_a_choice_shows_its_key_and_a_digit_never_picks_another_number(bare):
    panel = bare(widgets.stepper(load(DATA / "questions/rialto/11-the-price-of-passing.toml")))
    choices = panel.locator("[data-choice]")
    assert choices.all_inner_texts() == ["2", "3", "4"]
    shown = "all => all.map((each) => getComputedStyle(each, '::before').content[1])"
    assert choices.evaluate_all(shown) == ["A", "B", "C"]
    for key, label in {"3": "3", "a": "2", "4": "4", "B": "3"}.items():
        with redraw(panel):
            panel.press(key)
        expect(panel.locator("[data-choice][aria-pressed=true]")).to_have_text(label)


def test_every_kind_of_figure_takes_the_projectors_keys(bare):
    game = scenario("all-the-way-round")
    panels = [bare(widgets.guided("rialto"))]
    for shown in (widgets.quiz("rights"), widgets.compare(game, game.at(1)), widgets.editor(game)):
        panels.append(bare.add(shown))
    panels[0].press("f")
    for panel, key in zip([*panels, panels[-2]], "]]][f", strict=True):
        expect(panel).to_have_class(re.compile("bg-full"))
        expect(panel).to_be_focused()
        assert panel.evaluate("panel => panel.scrollHeight <= panel.clientHeight")
        bare.page.keyboard.press(key)
    expect(bare.page.locator(":fullscreen")).to_have_count(0)


def test_the_auctions_refusal_is_in_view(bare):
    panel = bare(widgets.auction(), {"width": 1024, "height": 600})
    for act, value in (("players", "5"), *((f"hold {n} joker", "7") for n in range(5))):
        with redraw(panel):
            panel.locator(f"[data-act='{act}']").select_option(value)
        if panel.locator(".bg-error").count():
            break
    expect(panel.locator(".bg-error")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", GAMES)
def test_no_widget_is_wider_than_a_phone(bare, game):
    played = play_out(getattr(boardgames, game).new_game(["Ann", "Bo", "Cy"], 7)).at(20)
    bare(widgets.compare(played, played.at(10)), PHONE)
    for shown in (widgets.editor(played), widgets.table(played), widgets.auction()):
        bare.add(shown)
    for open_widget in (widgets.scorer, widgets.picker):
        bare.add(open_widget(game))
    bare.add(widgets.lookup(game=game))
    bare.page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    assert bare.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


AS_AN_OLD_IPHONE = """
delete Element.prototype.requestFullscreen;
delete Element.prototype.checkVisibility;
for (const name of ["fullscreenEnabled", "fullscreenElement", "exitFullscreen"]) {
    delete Document.prototype[name];
}"""


def test_an_old_iphone_is_offered_no_full_screen_and_goes_from_figure_to_figure(browser, tmp_path):
    bare = Bare(browser, tmp_path)
    bare.page.add_init_script(AS_AN_OLD_IPHONE)
    first, second = bare(widgets.quiz("rights"), PHONE), bare.add(widgets.table("rights"))
    first.press("m")
    expect(bare.page.locator("[data-fullscreen]:visible")).to_have_count(0)
    first.press("f")
    first.get_by_role("button", name="Figure below").click()
    expect(second).to_be_focused()
    expect(second.locator(".bg-dock")).to_be_in_viewport()
    assert bare.faults == []
    bare.page.context.close()
