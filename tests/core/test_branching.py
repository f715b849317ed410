import pytest

from boardgames import IllegalMove, InputError, play_out, rialto, rights
from boardgames.core.branching import change_move, replay_on, shared_moves

POSITION = {
    "deck": [9, 5, 6, 7, 8],
    "players": {"Ann": {"hand": [5, 7, 8]}, "Bo": {"hand": [6, 6, 10]}, "Cy": {"hand": [8, 9, 10]}},
}
START = rights.new_game(["Ann", "Bo", "Cy"], seed=1, position=POSITION)
LINE = START.play("keep 9  # why", "keep 6  # a later note", "keep 10", "keep 5", "keep 6")


def test_a_changed_move_keeps_the_later_moves_and_every_other_card():
    line = change_move(LINE, 1, "keep 8")
    assert line.game.moves == ("keep 8", *LINE.moves[1:])
    assert (line.kept, line.dropped, line.refusal) == (4, (), None)
    was, now = LINE.to_dict(), line.game.to_dict()
    assert now["players"].pop("Ann")["table"] == [5, 8]
    was["players"].pop("Ann")
    assert now == was
    assert line.game.notes == {}
    assert LINE.notes == {1: "why", 2: "a later note"}


def test_later_moves_stop_at_the_first_that_is_not_legal():
    line = change_move(LINE, 1, "keep 5")  # Ann's only 5, which she was to keep at move 4.
    assert line.game.moves == ("keep 5", "keep 6", "keep 10")
    assert (line.kept, line.dropped) == (2, ("keep 5", "keep 6"))
    assert line.refusal.rule == "rights.draw"
    assert "2 later moves are kept. Move 4, “keep 5”" in line.text
    assert "Ann has no 5 in hand" in line.text


def test_the_change_itself_must_be_legal_and_of_a_move_that_was_made():
    with pytest.raises(IllegalMove, match="Ann has no 10"):
        change_move(LINE, 1, "keep 10")
    for number in (0, 6):
        with pytest.raises(InputError, match="move number"):
            change_move(LINE, number, "keep 5")


def test_replaying_keeps_the_notes_it_is_given():
    assert replay_on(START, LINE.annotated_moves).game.notes == LINE.notes


def test_a_whole_game_survives_changing_a_move_to_itself():
    game = play_out(rialto.new_game(["Ann", "Bo", "Cy"], seed=2))
    assert change_move(game, 9, game.moves[8]).game == game


def test_where_lines_part():
    assert shared_moves(LINE, LINE.at(2).play("keep 9")) == 2
    assert shared_moves(LINE, LINE.at(3)) == 3
    assert shared_moves(LINE, rights.new_game(LINE.players, seed=1)) is None
