"""Fetching the runtime, from a server, an npm and a folder of wheels that the tests set up."""

import os
import sys
import tarfile
import warnings
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from zipfile import ZipFile

import pytest

from boardgames.lessons.export import NO_RUNTIME_VARIABLE, export_lessons
from boardgames.lessons.live import fetching
from boardgames.lessons.live.fetching import Unavailable, fetch
from tests.lessons.test_export import write_lesson

FILES = {"pyodide.mjs": b"loader", "pyodide.asm.wasm": b"\0asm" * 999}


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(FILES[self.path[1:]][: self.server.most])

    def log_message(self, *_):
        pass


def pin(monkeypatch, files):
    monkeypatch.setattr(fetching, "PINNED", {n: sha256(c).hexdigest() for n, c in files.items()})


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    """Stands for the CDN, on a machine with no npm and an empty cache."""
    with HTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.asked, server.most = [], None
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(fetching, "CDN", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv(fetching.CACHE_VARIABLE, str(tmp_path / "cache"))
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        pin(monkeypatch, FILES)
        yield server
        server.shutdown()


def test_it_is_fetched_once_and_says_so(mirror):
    lines = []
    assert fetch(lines.append) == fetch(pytest.fail) == FILES
    assert len(mirror.asked) == len(lines) == 2 and "pyodide.asm.wasm" in lines[1]


def test_a_cut_download_or_a_damaged_cache_is_never_used(mirror, tmp_path):
    mirror.most = 100
    with pytest.raises(Unavailable, match="does not match"):
        fetch(print)
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["pyodide.mjs"]
    mirror.most = None
    (tmp_path / "cache" / "pyodide.mjs").write_bytes(b"load")
    assert fetch(print) == FILES


@pytest.mark.skipif(os.name == "nt", reason="The stand-in for npm is a script.")
def test_npm_is_asked_once_where_there_is_one(mirror, tmp_path):
    def npm(code):
        (tmp_path / "npm").write_text(f"#!{sys.executable}\n{code}", encoding="utf-8")
        (tmp_path / "npm").chmod(0o755)

    npm("raise SystemExit('npm error code ENOTFOUND')")
    with pytest.raises(Unavailable, match="ENOTFOUND"):
        fetch(print)
    packed = tmp_path / f"pyodide-{fetching.VERSION}.tgz"
    with tarfile.open(packed, "w:gz") as archive:
        for name, content in FILES.items():
            (tmp_path / name).write_bytes(content)
            archive.add(tmp_path / name, f"package/{name}")
    npm(f"import shutil; shutil.move({str(packed)!r}, '.')")  # A second call would fail.
    assert fetch(print) == FILES and not mirror.asked


def test_the_wheel_comes_through_pip(mirror, monkeypatch, tmp_path):
    name, version, *_ = fetching.WHEEL.split("-")
    with ZipFile(wheel := tmp_path / fetching.WHEEL, "w") as archive:
        about = f"{name}-{version}.dist-info"
        archive.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    pin(monkeypatch, wanted := {wheel.name: wheel.read_bytes()})
    assert fetch(print) == wanted


def test_a_failed_fetch_warns_once_and_the_pages_are_written(mirror, monkeypatch, tmp_path):
    mirror.most = 1
    monkeypatch.delenv(NO_RUNTIME_VARIABLE, raising=False)
    for name in ("a", "b"):
        write_lesson(tmp_path / "in" / f"{name}.ipynb", "# Lesson")
    with warnings.catch_warnings(record=True, action="always") as heard:
        site = export_lessons(tmp_path / "site", tmp_path / "in").parent
    [warning] = (str(each.message) for each in heard)
    assert "written without it" in warning and "Export again with a network" in warning
    assert "data-recording=" in (site / "b.html").read_text(encoding="utf-8")
    assert not (site / "runtime").exists()
