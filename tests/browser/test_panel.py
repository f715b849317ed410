from playwright.sync_api import expect

from tests.browser.lab import click, redraw

COUNTER = """
from boardgames.screens.parts import controls
from boardgames.screens.parts.requests import Download
from boardgames.screens.parts.screen import Job, Screen
from boardgames.widgets.panel import Panel

class Counter(Screen):
    count, word = 0, ""
    def render(self):
        return [
            controls.button(f"count {self.count}", "add", data_keys="ArrowRight"),
            controls.entry("word", "type", self.word.upper()),
            controls.upload("upload", "echo", ".txt"),
            controls.button("fail", "fail"),
            controls.slot("double"),
            controls.message(self.error),
        ]
    def still(self): return "a counter"
    def summary(self): return "a counter"
    def act_add(self): self.count += 1
    def act_type(self, word): self.word = word
    def act_echo(self, name, content): return Download(name, content[::-1])
    def act_fail(self): 1 / 0
    def jobs(self): return {"double": Job(lambda stop: [f"double {2 * self.count}"], self.count)}

Panel(Counter())
"""


def test_a_panel_carries_clicks_keys_text_files_and_faults(lab):
    page = lab.run(COUNTER)
    panel = page.locator(".bg-panel")
    click(panel, "add")
    with redraw(panel):
        page.keyboard.press("ArrowRight")
    with redraw(panel):
        panel.locator("[data-act=add]").dblclick(delay=150)
    expect(panel).to_contain_text("double 6")
    expect(panel).to_contain_text("count 3")

    word = panel.get_by_label("word")
    word.press_sequentially("add x")
    word.press("Enter")
    expect(word).to_have_value("ADD X")
    expect(word).to_be_focused()

    chooser = panel.locator("[type=file]")
    with page.expect_download() as download:
        chooser.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"abc"})
    assert download.value.path().read_bytes() == b"cba"
    chooser.set_input_files({"name": "b.txt", "mimeType": "text/plain", "buffer": bytes(3_000_000)})
    expect(panel.locator(".bg-error")).to_contain_text("b.txt: This is larger than the limit")

    click(panel, "fail")
    expect(panel.locator(".bg-error")).to_contain_text("ZeroDivisionError")
    assert page.refused == []
