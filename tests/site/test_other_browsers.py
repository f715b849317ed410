"""Firefox and WebKit, from disk. Playwright cannot drive them, so the page drives itself."""

import json
import os
import shutil
import signal
import subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue
from threading import Thread
from urllib.parse import unquote

import pytest

from tests.site.conftest import lacking
from tests.site.sample import WIDGETS


def firefox(profile, port):
    # Its own calls home go to the test's server, as a proxy that refuses them.
    proxy = {
        "type": 1,
        "http": "127.0.0.1",
        "http_port": port,
        "ssl": "127.0.0.1",
        "ssl_port": port,
    }
    settings = (f'user_pref("network.proxy.{k}", {json.dumps(v)});' for k, v in proxy.items())
    (profile / "user.js").write_text("\n".join(settings), encoding="utf-8")
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    return found and [found, "--headless", "--no-remote", "--profile", profile]


def webkit(profile, port):
    found = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    return found and shutil.which("xvfb-run") and ["xvfb-run", "--auto-servernum", found]


@pytest.mark.slow
@pytest.mark.parametrize("command_for", [firefox, webkit])
def test_questions_a_table_charts_and_a_reload_work(site, tmp_path, command_for):
    reports = Queue()

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/report?"):
                reports.put(json.loads(unquote(self.path.removeprefix("/report?"))))
            self.send_error(404)

    with ThreadingHTTPServer(("127.0.0.1", 0), Listener) as server:
        if not (command := command_for(tmp_path, server.server_port)):
            lacking(f"This test needs {command_for.__name__}.")
        Thread(target=server.serve_forever, daemon=True).start()
        given = [list(WIDGETS), f"http://127.0.0.1:{server.server_port}/report"]
        script = Path(__file__).with_name("drive.js").read_text(encoding="utf-8")
        script = (
            f'<script type="module">const [NAMES, REPORT] = {json.dumps(given)};{script}</script>'
        )
        driven = site / f"{command_for.__name__}.html"
        driven.write_bytes((site / "all.html").read_bytes() + script.encode())
        home = os.environ | {"HOME": str(tmp_path)}
        browser = subprocess.Popen([*command, driven.as_uri()], env=home, start_new_session=True)
        try:
            assert reports.get(timeout=400) == [
                *("drawn", "answered", "live", "moved", "charts", "fits"),
                *("drawn", "answer kept", "game kept"),
            ]
        finally:
            os.killpg(browser.pid, signal.SIGTERM)
            browser.wait()
            server.shutdown()
