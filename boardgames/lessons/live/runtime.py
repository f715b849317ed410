"""The files that a site's pages load to run the engine.

A page opened from disk may load classic scripts and nothing else, so each of them is one.
"""

import base64
import gzip
import json
import re
from collections.abc import Callable, Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import vl_convert

from boardgames.core.paths import DATA
from boardgames.lessons.live.bytecode import compiled
from boardgames.lessons.live.fetching import VERSION, WHEEL, fetch

FOLDER = "runtime"

_HERE = Path(__file__).parent
_LIBRARIES = (
    *("chardet", "et_xmlfile", "markupsafe", "openpyxl"),
    *("snowballstemmer", "tomli_w", "typing_extensions"),
)
"""What screens import besides msgspec. Each runs as plain Python, so ours are copied."""

_NOT_NEEDED = re.compile(
    r"boardgames/(data/(experiments|lab)|notebooks|widgets|lessons/(?!live|__init__))"
    r"|(_pydatetime|_pyio|_pyrepl|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|pdb"
    r"|pickletools|pydoc|smtplib|unittest|wsgiref|xmlrpc)\b"
    r"|snowballstemmer/(?!among|basestemmer|english)"  # Its __init__ would load every language.
    r"|.*(?<!emscripten)\.(pyc|pyi|so|pyd|c|css|js|mjs|yaml)$"
)

_NOTICE = f"""These files let the pages beside them run the boardgames engine. They hold:

Pyodide {VERSION}, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
    Its source is at https://github.com/pyodide/pyodide.
CPython, under the PSF License (https://docs.python.org/3/license.html).
Vega, Vega-Lite and Vega-Embed, under the BSD 3-Clause License (https://github.com/vega).
msgspec, whose licence is packed with it in engine.js, and the libraries below.
"""

Files = Iterator[tuple[str, bytes]]


def runtime_files(progress: Callable[[str], object]) -> dict[str, str]:
    """Each one's text, by its name. It raises `Unavailable`."""
    parts = fetch(progress)
    library = dict(_unzipped(parts.pop(WHEEL))) | dict(_installed())
    bytecode = compiled(library, progress)

    def quickest(files: Iterable[tuple[str, bytes]]) -> dict[str, bytes]:
        return dict((f"{n}c", bytecode[n]) if n in bytecode else (n, text) for n, text in files)

    library = quickest(library.items())
    parts["python_stdlib.zip"] = _zipped(quickest(_unzipped(parts["python_stdlib.zip"])))
    parts["library"] = b"".join(library.values())
    worker = (_HERE / "worker.js").read_text(encoding="utf-8")
    sizes = {name: len(content) for name, content in library.items()}
    return {
        "engine.js": engine_script(worker, parts, sizes),
        "charts.js": f"(() => {{{vl_convert.javascript_bundle()}}})();\n",  # type: ignore[call-arg]
        "NOTICE.txt": "\n\n".join([_NOTICE, *map(_licence, _LIBRARIES)]),
    }


def engine_script(worker: str, parts: dict[str, bytes], sizes: dict[str, int]) -> str:
    """The part `library` is files end to end, whose names and lengths are in `sizes`."""
    packed = {
        name: base64.b64encode(gzip.compress(content, 6, mtime=0)).decode("ascii")
        for name, content in parts.items()
    }
    engine = {"worker": worker, "packed": packed, "sizes": sizes}
    return f"self.boardgamesRuntime = {json.dumps(engine)};\n"


def _unzipped(content: bytes) -> Files:
    with ZipFile(BytesIO(content)) as archive:
        wanted = (name for name in archive.namelist() if not _NOT_NEEDED.match(name))
        yield from ((name, archive.read(name)) for name in wanted)


def _zipped(files: dict[str, bytes]) -> bytes:
    """Not compressed: the browser unpacks the whole far faster than Python would each file."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()


def _tree(root: Path, name: str) -> Files:
    for path in sorted(root.rglob("*")):
        if path.is_file() and not _NOT_NEEDED.match(
            inside := f"{name}/{path.relative_to(root).as_posix()}"
        ):
            yield inside, path.read_bytes()


def _installed() -> Files:
    yield from _tree(DATA, "boardgames/data")
    for name in ("boardgames", *_LIBRARIES):
        spec = find_spec(name)
        assert spec and spec.origin, name
        if spec.submodule_search_locations:
            yield from _tree(Path(spec.origin).parent, name)
        else:
            yield f"{name}.py", Path(spec.origin).read_bytes()


def _licence(name: str) -> str:
    found = metadata.distribution(name)
    files = (each for each in found.files or () if each.name.upper().startswith(("LICEN", "COPY")))
    return "\n".join([f"== {name} {found.version}", *(each.read_text("utf-8") for each in files)])
