"""Every lesson as a newcomer meets it: first cold, then after Run All."""

import re

import pytest
from playwright.sync_api import expect

from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.rebuild import lesson_paths
from tests.browser.lab import run_all

LESSONS = [path.relative_to(NOTEBOOKS).as_posix() for path in lesson_paths()]
IS_DRAWN = "images => images.every((image) => image.naturalWidth > 0 && image.alt)"
# In the page, since Playwright's selectors are slow in a long lesson.
MOVE_ALL = """() => Promise.all([...document.querySelectorAll(".bg-panel:has(.bg-steps)")].map(
    async (panel) => {
        const find = (selector) => panel.querySelector(selector);
        const choice = find("[data-choice]"), start = Number(find("[type=range]")?.value);
        if (!choice && start === Number(find("[type=range]").max)) return true;
        await new Promise((done) => {
            new MutationObserver(done).observe(panel, { attributeFilter: ["data-revision"] });
            setTimeout(done, 60_000);
            (choice ?? find("[data-act=next]")).click();
        });
        const hasMoved = choice ? find("[data-outcome]") : find("[type=range]").value == start + 1;
        return Boolean(hasMoved) || panel.textContent;
    },
))"""


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_reads_cold_and_its_steppers_move_once_it_is_run(lab, name):
    page = lab.open(name)
    page.emulate_media(reduced_motion="reduce")
    saved = (NOTEBOOKS / name).read_text(encoding="utf-8")
    outputs = page.locator(".jp-OutputArea-output")
    pictures = outputs.locator("img")
    expect(pictures).to_have_count(saved.count("<img "))
    assert pictures.count() > 0 and pictures.evaluate_all(IS_DRAWN)
    assert_no_error(outputs)

    run_all(page)
    expect(page.locator(".bg-panel")).to_have_count(saved.count("boardgames-still"))
    steppers = saved.count("data-stepper=") - saved.count("guided(")
    assert page.evaluate(MOVE_ALL) == [True] * steppers
    assert_no_error(outputs)
    assert page.refused == []


def assert_no_error(outputs):
    text = " ".join(outputs.all_inner_texts())
    text = re.sub(r"Raised \w+", "", text)  # Why a bot forfeited, in the tournament's standings.
    assert not any(words in text for words in ("model not found", "Error", "Loading widget"))
