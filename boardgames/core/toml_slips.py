"""What people type that TOML refuses: naming the slip, and showing its line mended."""

import re
import tomllib
import unicodedata

from boardgames.core.fields import quote
from boardgames.core.language import say

_LONGEST_LINE = 300
_SIGNS = str.maketrans("、。【】“”‘’「」『』−–", ",.[]" + 8 * '"' + "--")
_PIECE = re.compile(
    r"""(?P<kept>"(?:\\.|[^"\\])*"|'[^']*'|\#.*)
    | [“”‘「『＂"](?P<curly>[^“”"]*?)[”“’」』＂"]
    | (?P<word>[^\W\d][\w-]*(?:\ +[\w-]+)*)
    | .""",
    re.VERBOSE,
)
_BARE = re.compile(r"[A-Za-z0-9_-]+")


def explain_slip(text: str, number: int) -> str:
    """What to change in line `number`, from 1: a general hint, unless TOML takes a mended line."""
    lines = text.split("\n")
    line = lines[number - 1]
    if len(line) > _LONGEST_LINE:
        return say("input.slip.unknown")
    slips: dict[str, None] = {}
    # Signs first: whether a word is a key depends on the sign after it.
    mended = _PIECE.sub(lambda piece: _plain_signs(piece, slips), line)
    mended = _PIECE.sub(lambda piece: _quoted(piece, slips), mended)
    lines[number - 1] = mended
    if not slips or _fails_at("\n".join(lines), number):
        return say("input.slip.unknown")
    return say("input.slip.mend", slips=" ".join(slips), line=mended.strip())


def _plain_signs(piece: re.Match[str], slips: dict[str, None]) -> str:
    typed = piece[0]
    if piece["curly"] is not None:
        slips[say("input.slip.curly")] = None
        return f'"{piece["curly"]}"'
    if piece["kept"] or piece["word"]:
        return typed
    plain = unicodedata.normalize("NFKC", typed.translate(_SIGNS))
    if plain != typed:
        kind = {",": "comma", " ": "space"}.get(plain, "sign")
        slips[say(f"input.slip.{kind}", typed=typed, plain=plain)] = None
    return plain


def _quoted(piece: re.Match[str], slips: dict[str, None]) -> str:
    word, before, after = piece["word"], piece.string[: piece.start()], piece.string[piece.end() :]
    if not word or before[-1:].isdigit():
        return piece[0]
    is_heading = before.lstrip().startswith("[") and "=" not in before
    if is_heading or after.lstrip().startswith(("=", ".")):
        if _BARE.fullmatch(word):
            return word
        slips[say("input.slip.key", word=quote(word))] = None
    elif word.lower() in ("true", "false"):
        if not word.islower():
            slips[say("input.slip.flag")] = None
        return word.lower()
    else:
        slips[say("input.slip.text", word=quote(word))] = None
    return f'"{word}"'


def _fails_at(text: str, number: int) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        later = re.search(r"at line (\d+)", str(error))
        return not later or int(later[1]) <= number
    return False
