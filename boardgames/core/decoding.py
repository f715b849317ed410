"""From a user's bytes to text. No guess at an encoding is sure, so each one is named."""

import codecs
import re

from boardgames.core import limits
from boardgames.core.errors import InputError
from boardgames.core.events import Event
from boardgames.core.fields import Field, quote

_SELF_EVIDENT = {"utf-8": "UTF-8", "utf-8-sig": "UTF-8", "utf-16": "UTF-16"}
_NAMES = {
    **_SELF_EVIDENT,
    "utf-16-le": "UTF-16-LE",
    "utf-16-be": "UTF-16-BE",
    "utf-32": "UTF-32",
    "cp1252": "Windows-1252",
    "big5hkscs": "Big5",
    "gb18030": "GBK",
}
"""By chardet's name for each encoding that it may guess, the name that users know."""

_AS_WINDOWS_WRITES = {"big5": "cp950", "gbk": "gb18030", "gb2312": "gb18030"}
_WORDS_SHOWN = 5


def decode(
    content: bytes, complaint: str, encoding: str | None = None
) -> tuple[str, tuple[Event, ...]]:
    """A file's text, and a note of any guess. `complaint` is the error if it is no text."""
    name = _guess(content, complaint) if encoding is None else Field(encoding, "encoding").text()
    text = _decoded(content, name).lstrip("\ufeff")
    if encoding is not None or name in _SELF_EVIDENT.values():
        return text, ()
    words = list(dict.fromkeys(re.findall(r"""[^\0- ,;|"'=\[\]]+""", text)))
    shown = ([word for word in words if not word.isascii()] or words)[:_WORDS_SHOWN]
    sample = ", ".join(word[: limits.NAME_LENGTH] for word in shown)
    return text, (Event("encoding.guessed", {"name": name, "words": sample}),)


def _guess(content: bytes, complaint: str) -> str:
    import chardet  # Slow to load, for those who only play.

    # Given the whole file, its digits and English words would outvote the names.
    words = (word for word in re.split(rb'[\s,;"]', content) if 0 in word or not word.isascii())
    found = chardet.detect(
        b",".join(words), max_bytes=limits.FILE_BYTES, include_encodings=_NAMES, compat_names=False
    )
    if found["encoding"] is None:
        raise InputError(complaint)
    return _NAMES[found["encoding"]]


def _decoded(content: bytes, name: str) -> str:
    try:
        codec = codecs.lookup(name).name
        codec = _AS_WINDOWS_WRITES.get(codec, codec)
        return content.decode(codec)
    except UnicodeDecodeError as error:
        line = len(re.split(r"\r\n?|\n", content[: error.start].decode(codec, "ignore")))
        raise InputError("encoding.unfit", name=name, line=line) from None
    except (LookupError, ValueError):
        raise InputError("encoding.unknown", value=quote(name)).at("encoding") from None
