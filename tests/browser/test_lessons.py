"""Every lesson as a newcomer meets it: first cold, then after Run All."""

import re

import pytest
from playwright.sync_api import expect

from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.rebuild import lesson_paths
from tests.browser.lab import run_all

LESSONS = [path.relative_to(NOTEBOOKS).as_posix() for path in lesson_paths()]
IS_DRAWN = "images => images.every((image) => image.naturalWidth > 0 && image.alt)"


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_reads_cold_and_its_steppers_move_once_it_is_run(lab, name):
    page = lab.open(name)
    saved = (NOTEBOOKS / name).read_text(encoding="utf-8")
    outputs = page.locator(".jp-OutputArea-output")
    pictures = outputs.locator("img")
    expect(pictures).to_have_count(saved.count("<img "))
    assert pictures.count() > 0 and pictures.evaluate_all(IS_DRAWN)
    assert_no_error(outputs)

    run_all(page)
    expect(page.locator(".bg-panel")).to_have_count(saved.count("boardgames-still"))
    steppers = page.locator(".bg-panel", has=page.locator(".bg-steps"))
    assert steppers.count() == saved.count("data-stepper=") - saved.count("guided(")
    for stepper in steppers.all():
        assert_moves(stepper)
    assert_no_error(outputs)
    assert page.refused == []


def assert_no_error(outputs):
    text = " ".join(outputs.all_inner_texts())
    text = re.sub(r"Raised \w+", "", text)  # Why a bot forfeited, in the tournament's standings.
    assert not any(words in text for words in ("model not found", "Error", "Loading widget"))


def assert_moves(stepper):
    if stepper.locator("[data-choice]").count():
        stepper.locator("[data-choice]").first.dispatch_event("click")
        stepper.locator("[data-outcome]").wait_for(state="attached")
        return
    slider = stepper.locator("[type=range]")
    start = int(slider.input_value())
    if str(start) != slider.get_attribute("max"):
        stepper.locator("[data-act=next]").dispatch_event("click")
        expect(slider).to_have_value(str(start + 1))
