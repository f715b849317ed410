"""One question after another: the quiz, and the picker of scenarios."""
