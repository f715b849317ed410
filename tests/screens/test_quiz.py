from bs4 import BeautifulSoup

from boardgames.screens.practice.quiz import Quiz
from boardgames.widgets import quiz


def choice(screen, right):
    return next(n for n, each in enumerate(screen.question.choices) if each.right == right)


def text(panel):
    return BeautifulSoup(panel.page["html"], "html.parser").get_text()


def test_a_wrong_pick_is_met_with_its_own_reason_and_a_second_try_does_not_count():
    panel = quiz("rialto", "build")
    wrong = choice(panel.screen, False)
    reason = panel.screen.question.choices[wrong].reason
    assert reason not in text(panel) and "may take a building of value" not in text(panel)
    panel.act(f"pick {wrong}")
    assert reason in text(panel)
    panel.act(f"pick {choice(panel.screen, True)}")
    assert "Problem 1 · 0 right" in text(panel)


def test_an_answer_counts_once_and_another_one_is_fresh():
    panel = quiz("rights", "score")
    first = panel.game
    for _ in range(2):
        panel.act(f"pick {choice(panel.screen, True)}")
    panel.act("another")
    assert "Problem 2 · 1 right" in text(panel)
    assert panel.game == quiz("rights", "score", seed=2).game != first
    assert "data-outcome" not in panel.page["html"]


def test_a_quiz_is_taken_up_at_its_place_and_each_problem_is_a_new_subject():
    screen, subjects = Quiz("rights", None, 1), set()
    for _ in range(3):
        screen.act("another")
        screen.act("pick", str(choice(screen, True)))
        board = BeautifulSoup(screen.render(), "html.parser").select_one(".bg-board")
        subjects.add(board["data-subject"])
    again = Quiz("rights", None, 1)
    again.place = screen.place
    assert again.render() == screen.render() and "Problem 4 · 3 right" in screen.render()
    assert len(subjects) == 3


def test_without_a_kernel_each_choice_has_a_fold_and_nothing_else_tells():
    panel = quiz("rights", "owner")
    bundle = panel._repr_mimebundle_()[0]
    cold = BeautifulSoup(bundle["text/html"], "html.parser")
    folds = [fold.extract() for fold in cold.select("details[data-choice]")]
    assert [fold.summary.text for fold in folds] == ["Ann", "Bo", "Cy", "Nobody"]
    assert sum("✓" in fold.text for fold in folds) == 1
    assert "Who owns" in cold.text
    assert "hands counted in" not in str(cold) + bundle["text/plain"]


def test_a_wrong_choice_invites_another_and_no_sentence_is_shown_twice():
    for seed in range(1, 9):
        panel = quiz("rights", seed=seed)
        panel.act(f"pick {choice(panel.screen, False)}")
        assert "Try another choice." in text(panel)
        panel.act(f"pick {choice(panel.screen, True)}")
        assert "Try another choice." not in text(panel)
        dock = BeautifulSoup(panel.page["html"], "html.parser").select_one(".bg-dock")
        assert dock.text.count(panel.screen.shown.step.text) <= 1
