"""A real JupyterLab in Chromium, cut off from the network."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import urlparse

import nbformat
from playwright.sync_api import Error, expect, sync_playwright

from boardgames.core.paths import DATA, NOTEBOOKS

PATIENCE_MS = 120_000
PROJECTOR = {"width": 1024, "height": 768}
PHONE = {"width": 375, "height": 640}
NOTEBOOK = "jupyterapp.shell.currentWidget"

SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},  # Draw the cells out of view too.
    "apputils-extension/notification": {"fetchNews": "false"},
}

_OPEN = "(path) => jupyterapp.commands.execute('docmanager:open', {path}).then(() => null)"
_CLOSE = """async () => {
    if (document.fullscreenElement) await document.exitFullscreen();
    await jupyterapp.serviceManager.sessions.shutdownAll();
    for (const shown of [...jupyterapp.shell.widgets("main")]) if (shown.context) shown.dispose();
    localStorage.removeItem("boardgames.work");
}"""
# After a reload and a restart, a page can fail to bring the next notebook to an idle kernel.
_IS_SPENT = """document.body.dataset.jpThemeLight === "false"
    || performance.getEntriesByType("navigation")[0].type === "reload"
"""

expect.set_options(timeout=30_000)


def find_chromium():
    return next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )


@contextmanager
def chromium():
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    # Refusing requests one by one, with a route, would also turn off the browser's cache.
    flags += ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser
        browser.close()


def offline_page(browser, viewport=PROJECTOR, **options):
    """A page that reaches loopback alone. `page.refused` lists what else it asked for."""
    page = browser.new_context(viewport=viewport, **options).new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.refused = []

    def note(request):
        if request.url.startswith("http") and urlparse(request.url).hostname != "127.0.0.1":
            page.refused.append(request.url)

    def forgive(request):
        if request.failure == "csp" and request.url in page.refused:  # The page itself stopped it.
            page.refused.remove(request.url)

    page.on("request", note)
    page.on("requestfailed", forgive)
    return page


class Lab:
    """Serves a copy of the lessons from `folder`."""

    def __init__(self, browser, folder, url):
        self.browser, self.folder, self.url = browser, folder, url
        self.pages = []
        self.spare = None
        """A page that an earlier test has done with. Loading Lab is most of a test's cost."""
        self.numbers = count()

    def open(self, name, viewport=PROJECTOR, dark=False):
        """A notebook as it first opens: not trusted, and not run."""
        page, self.spare = self.spare, None
        if page:
            page.set_viewport_size(viewport)
            page.evaluate(_OPEN, name)
        else:
            page = offline_page(self.browser, viewport)
            page.goto(f"{self.url}lab/workspaces/w{next(self.numbers)}/tree/{name}?token=test")
        self.pages.append(page)
        wait_for_kernel(page)
        page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
        if dark:
            page.evaluate(
                "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
            )
            page.wait_for_selector("body[data-jp-theme-light=false]", state="attached")
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        return page

    def run(self, *cells, **options):
        """A new notebook of these code cells, after Run All."""
        name = f"scratch-{next(self.numbers)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        (self.folder / name).write_text(nbformat.writes(notebook), encoding="utf-8")
        page = self.open(name, **options)
        run_all(page)
        return page

    def close_pages(self):
        for page in self.pages:
            page.evaluate(_CLOSE)
            if self.spare or page.evaluate(_IS_SPENT):
                page.context.close()
            else:
                page.emulate_media(reduced_motion="null", color_scheme="null", media="null")
                page.refused.clear()
                self.spare = page
        self.pages.clear()
        for theme in self.folder.parent.glob("settings/*/*/themes.jupyterlab-settings"):
            theme.unlink()


def wait_for_kernel(page):
    status = f"window.jupyterapp && {NOTEBOOK}?.sessionContext?.session?.kernel?.status"
    try:
        page.wait_for_function(f"({status}) === 'idle'")
    except Error as error:
        dialogs = page.locator(".jp-Dialog").all_inner_texts()
        error.add_note(f"{page.title()}: kernel {page.evaluate(status)}, dialogs {dialogs}")
        raise


def run_all(page):
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => null)")
    errors = page.locator("[data-mime-type='application/vnd.jupyter.stderr']")
    assert not (said := errors.all_inner_texts()), said


@contextmanager
def redraw(panel):
    """Wait, on leaving, until the kernel has answered what was done to this `.bg-panel`."""
    revision = panel.get_attribute("data-revision")
    yield
    # `expect` would look again only after a tenth of a second, and most answers come sooner.
    redrawn = panel.page.locator(f'.bg-panel:not([data-revision="{revision}"])')
    panel.and_(redrawn).wait_for(state="attached")


def click(panel, act):
    with redraw(panel):
        panel.locator(f'[data-act="{act}"]').first.click()


@contextmanager
def serve(browser, home: Path):
    """Start a Lab that keeps all its files under `home`."""
    folder, runtime = home / "lessons", home / "runtime"
    exported = shutil.ignore_patterns("my-lesson")  # By an earlier run of a lesson.
    shutil.copytree(NOTEBOOKS, folder, ignore=exported, dirs_exist_ok=True)
    shutil.rmtree(runtime, ignore_errors=True)
    for plugin, values in SETTINGS.items():
        file = home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values), encoding="utf-8")
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *("--port=0", "--IdentityProvider.token=test", f"--ServerApp.root_dir={folder}"),
        "--FileContentsManager.pre_save_hook=boardgames.lessons.outputs.pre_save_hook",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    places = {
        "JUPYTER_PATH": DATA / "lab",
        "JUPYTER_RUNTIME_DIR": runtime,
        "JUPYTER_DATA_DIR": home / "data",
        "JUPYTER_CONFIG_DIR": home / "config",
        "JUPYTERLAB_SETTINGS_DIR": home / "settings",
        "JUPYTERLAB_WORKSPACES_DIR": runtime / "workspaces",
    }
    environment = os.environ | {name: str(place) for name, place in places.items()}
    with (home / "lab.log").open("wb") as log:
        server = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
    try:
        lab = Lab(browser, folder, _wait_for_url(server, home))
        yield lab
        if lab.spare:
            lab.spare.context.close()
    finally:
        server.terminate()
        try:
            server.wait(60)
        except subprocess.TimeoutExpired:  # Once stopped, Lab can hang on an idle AnyIO thread.
            server.kill()
            server.wait()


def _wait_for_url(server, home):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while server.poll() is None and time.monotonic() < deadline:
        time.sleep(0.2)
        for file in (home / "runtime").glob("jpserver-*.json"):
            if text := file.read_text(encoding="utf-8"):
                return json.loads(text)["url"]
    raise RuntimeError((home / "lab.log").read_text(encoding="utf-8"))
