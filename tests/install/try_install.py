"""Install the package in a clean environment outside the checkout, and use its commands there.

    python tests/install/try_install.py          from a wheel
    python tests/install/try_install.py --git    from this repository's last commit, by its URL
    python tests/install/try_install.py --lowest with the lowest declared version of each library

It needs uv and a package index, so `.ci/run` calls it and pytest does not.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

CHECKOUT = Path(__file__).resolve().parents[2]
SCRIPTS = Path("venv", "Scripts" if os.name == "nt" else "bin")
LESSONS = sorted(path.name for path in (CHECKOUT / "notebooks").glob("*.ipynb"))


def run(*command, status=0):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, f"{command} gave {done.returncode}:\n{done.stderr}"
    return done.stdout if status == 0 else done.stderr


def boardgames(*arguments, status=0):
    return run(SCRIPTS / "boardgames", *arguments, status=status)


def install_lowest(*extras):
    wanted = ["--requirement", CHECKOUT / "pyproject.toml", *(f"--extra={e}" for e in extras)]
    run("uv", "pip", "install", "--python", "venv", "--resolution=lowest-direct", *wanted)


def install(from_git, lowest):
    if from_git:
        source = f"git+{CHECKOUT.as_uri()}"
    else:
        run("uv", "build", "--out-dir", "dist", CHECKOUT)  # The wheel is built from the sdist.
        (source,) = Path("dist").glob("*.whl")
    run("uv", "venv", "--python", sys.executable, "venv")
    if lowest:
        install_lowest()
    run("uv", "pip", "install", "--python", "venv", source)


def try_score():
    for game, winner in (("rights", "Ann"), ("rialto", "White")):
        script = f"import boardgames; print(boardgames.sample_sheet({game!r}))"
        sheet = run(SCRIPTS / "python", "-c", script).strip()
        assert Path(sheet).is_relative_to(Path.cwd())
        assert json.loads(boardgames("score", game, sheet, "--json"))["winners"] == [winner]


def try_replay():
    scenario = 'game = "rights"\nplayers = ["Ann", "Bo", "Cy"]\nmoves = ["offer 9", "pay"]\n'
    Path("ours.toml").write_text(scenario + "position.deck = [9]", encoding="utf-8")
    assert "Bo pays 1 to refuse the 9" in boardgames("replay", "ours.toml")
    assert "規則 7" in boardgames("replay", "ours.toml", "--lang", "zh-TW")


def try_libraries():
    run(SCRIPTS / "python", Path(__file__).with_name("use_libraries.py"))


def try_export():
    Path("talks").mkdir()  # One lesson is enough here, and all of them take a minute.
    shutil.copy(CHECKOUT / "notebooks" / LESSONS[5], "talks")
    boardgames("export", "site", "--from", "talks")
    index = Path("site", "index.html").read_text(encoding="utf-8")
    for page in (LESSONS[5].replace(".ipynb", ".html"), "rules.html"):
        assert page in index and Path("site", page).is_file(), page
    boardgames("export", "ours.html", "--game", "ours.toml")
    words = re.sub("<[^>]*>", "", Path("ours.html").read_text(encoding="utf-8"))
    assert "Ann offers the 9 to Bo" in words


def listening(record):
    """A server's address, once it answers. It may write its record before that."""
    try:
        server = json.loads(record.read_text(encoding="utf-8"))
        socket.create_connection(("127.0.0.1", server["port"])).close()
    except (OSError, ValueError):
        return None
    return server["url"]


@contextmanager
def lab_server(*arguments):
    """Gives the server's address."""
    command = [SCRIPTS / "boardgames", "lab", *arguments, "--no-browser", "--ip=127.0.0.1"]
    server = subprocess.Popen(
        [*command, "--port=0", "--IdentityProvider.token=t", "--log-level=40"]
    )
    try:
        record = Path("runtime", f"jpserver-{server.pid}.json")
        deadline = time.monotonic() + 180
        while not (url := listening(record)):
            assert server.poll() is None and time.monotonic() < deadline, "Lab did not start."
            time.sleep(0.2)
        yield url
    finally:
        server.terminate()
        server.wait(60)


def try_lab():
    mine = Path("class", LESSONS[-1])
    mine.parent.mkdir()
    mine.write_text("my own work", encoding="utf-8")
    fetch = build_opener(ProxyHandler({})).open
    with lab_server("class") as url:
        listing = json.load(fetch(f"{url}api/contents?token=t"))["content"]
        assert set(LESSONS) <= {entry["name"] for entry in listing}
        assert f"/lab/tree/{LESSONS[0]}" in fetch(f"{url}?token=t").url
    assert mine.read_text(encoding="utf-8") == "my own work"
    boardgames("rebuild", f"class/{LESSONS[0]}")  # A lesson runs on what the package ships.


def try_missing_extra():
    python = SCRIPTS / "python"
    assert f'{python} -m pip install "voila' in boardgames("present", status=2)
    run(python, "-m", "pip", "--version")  # uv's environments have none unless we ask for it.


def try_present():
    install_lowest("present")
    log = Path("present.log")
    with log.open("wb") as output:
        command = [SCRIPTS / "boardgames", "present", "--no-browser"]
        server = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 180
        while not (url := re.search(rb"http://127\.0\.0\.1:\d+/", log.read_bytes())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_bytes()
            time.sleep(0.2)
        assert b"widget-view" in build_opener(ProxyHandler({})).open(url[0].decode()).read()
    finally:
        server.terminate()
        server.wait(60)


def main():
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        for name in ("PYTHONPATH", "VIRTUAL_ENV"):
            os.environ.pop(name, None)
        os.environ |= {"JUPYTER_RUNTIME_DIR": str(Path("runtime").resolve()), "PYTHONUTF8": "1"}
        lowest = "--lowest" in sys.argv
        install(from_git="--git" in sys.argv, lowest=lowest)
        trials = [try_score, try_replay, try_libraries, try_missing_extra, try_export, try_lab]
        for trial in [*trials, try_present] if lowest else trials:
            trial()
            print(trial.__name__, "passed", flush=True)
        os.chdir(CHECKOUT)


if __name__ == "__main__":
    main()
