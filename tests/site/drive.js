// Plays a reader's part from inside the sample page, and reports by going to REPORT.

const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
const panel = (name) => document.querySelectorAll(".output")[NAMES.indexOf(name)].querySelector(".bg-panel");
const find = (name, selector) => panel(name)?.querySelector(selector);
const isLive = (name) => panel(name)?.hasAttribute("data-live");
const press = (target) => target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
const seen = JSON.parse(sessionStorage.getItem("seen") ?? "[]");

async function until(what, check) {
  for (const end = Date.now() + 150_000; Date.now() < end; await pause()) {
    const found = check();
    if (found) return seen.push(what), found;
    if (what !== "drawn" && document.querySelector(".boardgames-still")) break;
  }
  throw new Error(`${what}: ${document.querySelector(".bg-live-only")?.textContent}`);
}

try {
  const isFirstVisit = !seen.length;
  await until("drawn", () => !document.querySelector(".boardgames-still"));
  if (isFirstVisit) {
    press(find("question", "[data-act='pick 0']"));
    await until("answered", () => find("question", "[data-outcome]"));
    press(find("table", ".bg-open"));
    press(await until("live", () => isLive("table") && find("table", ".bg-choices button")));
    await until("moved", () => find("table", "[data-act=undo]:not([aria-disabled])"));
    press(find("charted", "[data-act=next]"));
    await until("charts", () => find("charted", "img.bg-chart"));
    if (document.documentElement.scrollWidth <= innerWidth) seen.push("fits");
    sessionStorage.setItem("seen", JSON.stringify(seen));
    location.reload();
    await new Promise(() => {});
  }
  await until("answer kept", () => find("question", "[data-outcome]"));
  await until("game kept", () => find("table", "[data-act='kept resume']"));
} catch (error) {
  seen.push(String(error));
}
location = `${REPORT}?${encodeURIComponent(JSON.stringify(seen))}`;
