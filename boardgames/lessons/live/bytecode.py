"""Python compiled beforehand, since compiling is most of what a browser waits for at the start.

Only Pyodide can write its own bytecode, so this needs Node.js. Without it, sources do as well.
"""

import shutil
import subprocess
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from boardgames.core.language import say
from boardgames.lessons.live.fetching import VERSION, cache_folder

_SCRIPT = Path(__file__).with_name("compile.mjs")


def compiled(library: dict[str, bytes], progress: Callable[[str], object]) -> dict[str, bytes]:
    """By the name of its source, each module of `library` and of Python's own that screens use."""
    digest = sha256(b"".join([VERSION.encode(), _SCRIPT.read_bytes(), *library.values()]))
    kept, mark = cache_folder() / "bytecode.zip", digest.hexdigest().encode()
    with suppress(OSError, BadZipFile), ZipFile(kept) as archive:
        if archive.comment == mark:
            return {name: archive.read(name) for name in archive.namelist()}
    if not (node := shutil.which("node")):
        return {}
    progress(say("export.compiling"))
    try:
        with TemporaryDirectory(dir=kept.parent) as scratch:
            sources, made = Path(scratch, "library.zip"), Path(scratch, kept.name)
            with ZipFile(sources, "w") as archive:
                for name, content in library.items():
                    archive.writestr(name, content)
            command = [node, str(_SCRIPT), str(kept.parent), str(sources), str(made)]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
            with ZipFile(made, "a") as archive:
                archive.comment = mark
                found = {name: archive.read(name) for name in archive.namelist()}
            made.replace(kept)
            return found
    except (OSError, subprocess.CalledProcessError):  # A read-only cache, or too old a Node.js.
        return {}
