"""The language that a user names, however they spell it."""

from boardgames.core.fields import Field
from boardgames.core.language import get_language, languages, speak


def find_language(language: str | None) -> str:
    """None is the current one."""
    return Field(language, "language").default(get_language()).choice(languages())


def set_language(language: str) -> None:
    """Switch every sentence, label and control made from now on to "en" or "zh-TW"."""
    speak(Field(language, "language").choice(languages()))
