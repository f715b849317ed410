"""A wrong argument to any widget function is named, and never gives a raw error."""

import inspect
from contextlib import nullcontext

import numpy as np
import pytest

from boardgames import InputError, rights, widgets

GAME = rights.new_game(["Ann", "Bo", "Cy"], 7).play("keep 5")
NEEDED = {"game": GAME, "a": GAME, "b": GAME}
OPTIONS = "first last start viewer public_notes hold_back whole_table ask charts key_steps"
WRONG = [-99, 1.5, "typo", b"x", ["a", None], {"x": 1}, {1}, GAME.view("Ann"), np.array([1, 2])]


@pytest.mark.parametrize("name", widgets.__all__)
def test_every_argument_is_checked(name):
    function = getattr(widgets, name)
    parameters = inspect.signature(function).parameters
    sound = {key: NEEDED[key] for key in NEEDED.keys() & parameters}
    if name in ("quiz", "scorer", "picker", "lookup", "rulings"):
        sound["game"] = "rights"
    function(**sound)
    keys = ["game", *OPTIONS.split()] if name == "stepper" else parameters
    for key in keys:
        for value in WRONG:
            is_sound = (key, repr(value)) in (("seed", "-99"), ("words", "'typo'"))
            with nullcontext() if is_sound else pytest.raises(InputError):
                function(**sound | {key: value})


def test_a_mistyped_option_or_switch_says_what_would_do():
    with pytest.raises(InputError, match="Did you mean 'first'"):
        widgets.stepper(GAME, frist=1)
    with pytest.raises(InputError, match="open_hands: Expected true or false, but found 'no'"):
        widgets.table(GAME, open_hands="no")
    assert widgets.stepper(GAME, hold_back=np.True_, charts=0).screen.shown.hold_back is True
