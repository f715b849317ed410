from boardgames.widgets import quiz


def test_a_wrong_pick_is_met_with_its_refusal_and_the_rule():
    panel = quiz("rialto", "build")
    assert "Answer:" not in panel.page["html"]
    wrong = next(n for n, option in enumerate(panel.screen.problem.options) if not option.is_right)
    panel.act(f"pick {wrong}")
    for words in ("You answered", "allowance is only", "Rule 27", "0 right out of 1"):
        assert words in panel.page["html"]


def test_an_answer_counts_once_and_another_one_is_fresh():
    panel = quiz("rights", "score")
    first = panel.game
    panel.act("type", f" {panel.screen.problem.number} ")
    panel.act("check")
    panel.act("check")
    assert "1 right out of 1" in panel.page["html"]
    panel.act("another")
    assert panel.game != first
    assert "Answer:" not in panel.page["html"]


def test_a_non_number_is_asked_for_again():
    panel = quiz("rights", "coins")
    panel.act("type", "<b>many")
    panel.act("check")
    assert panel.screen.error == "Type a whole number first."
    assert (panel.screen.given, "<b>many" in panel.page["html"]) == (None, False)


def test_without_a_kernel_the_answer_is_folded():
    question, answer = quiz("rights", "owner")._repr_mimebundle_()[0]["text/html"].split("<details")
    assert "Who owns" in question
    assert ("Answer:" in question, "Answer:" in answer) == (False, True)
