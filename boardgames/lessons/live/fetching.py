"""The parts of the runtime that are built for WebAssembly, fetched once into the user's cache."""

import logging
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import pooch

from boardgames.core.language import say

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
CACHE_VARIABLE = "BOARDGAMES_CACHE"

_PLATFORM, _MSGSPEC = "pyemscripten_2026_0_wasm32", "0.23.0"
WHEEL = f"msgspec-{_MSGSPEC}-cp314-cp314-{_PLATFORM}.whl"
"""Pyodide's own build is too old for us, so this one comes through pip."""

PINNED = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    WHEEL: "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
}
_PATIENCE_SECONDS = 60


class Unavailable(Exception):
    """Says why, in one line."""


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or pooch.os_cache("boardgames")).absolute()


def fetch(progress: Callable[[str], object]) -> dict[str, bytes]:
    """Each pinned file. One that does not have its hash is never kept, and is fetched again."""
    pooch.get_logger().setLevel(logging.WARNING)
    cache = pooch.create(cache_folder(), CDN, registry=PINNED)
    with TemporaryDirectory() as scratch:

        def download(url: str, target: str, _: object) -> None:
            name = url.removeprefix(CDN)
            progress(say("export.fetching", name=name))
            if name == WHEEL:
                _through_pip(Path(scratch), target)
            elif npm := shutil.which("npm"):
                _through_npm(npm, name, Path(scratch), target)
            else:
                bar = sys.stderr.isatty()
                pooch.HTTPDownloader(bar, timeout=_PATIENCE_SECONDS)(url, target, cache)

        try:
            return {name: Path(cache.fetch(name, None, download)).read_bytes() for name in PINNED}
        except (OSError, ValueError, EOFError, KeyError, tarfile.TarError) as error:
            raise Unavailable(str(error).partition("\n")[0]) from None


def _through_npm(npm: str, name: str, scratch: Path, target: str) -> None:
    archive = scratch / f"pyodide-{VERSION}.tgz"
    if not archive.exists():
        patience = "--fetch-retries=0", f"--fetch-timeout={_PATIENCE_SECONDS * 1000}"
        _run([npm, "pack", f"pyodide@{VERSION}", "--loglevel=error", *patience], scratch)
    with tarfile.open(archive) as package:
        member = package.extractfile(f"package/{name}")
        Path(target).write_bytes(member.read() if member else b"")


def _through_pip(scratch: Path, target: str) -> None:
    command = [sys.executable, "-m", "pip", "download", f"msgspec=={_MSGSPEC}", "--no-deps"]
    command += ["--only-binary=:all:", f"--platform={_PLATFORM}", "--python-version=3.14"]
    command += ["--retries=1", f"--timeout={_PATIENCE_SECONDS}", "--disable-pip-version-check"]
    _run(command, scratch)
    shutil.copyfile(scratch / WHEEL, target)


def _run(command: list[str], folder: Path) -> None:
    """These clients know the user's own registry, proxy and certificates."""
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        lines = done.stderr.splitlines() or [f"{Path(command[0]).name}: {done.returncode}"]
        raise Unavailable(next((line for line in lines if "err" in line.lower()), lines[0]))
