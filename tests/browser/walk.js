// Uses a panel as a reader would, and lists whatever is out of sight after each tap.
// It runs in the page, since a trip to the browser costs more than a step does.
async (panel, { most, leastText }) => {
  const all = (selector) => [...panel.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const usable = (selector) => all(selector).filter((each) => !each.matches("[aria-disabled=true]"));
  const find = (selector) => usable(selector)[0];
  const isFull = document.fullscreenElement === panel;
  const faults = new Set(), acts = new Set();
  let taps = 0;

  function isInSight(element) {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isCovered = !element.closest(".bg-dock") && onTop?.closest(".bg-dock");
    return top > -1 && bottom < innerHeight + 1 && left > -1 && right < innerWidth + 1 && !isCovered;
  }

  function textSize(element) {
    const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
    return parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
  }

  function check(...more) {
    const where = (find("[data-verdict], .bg-caption, .bg-prompt") ?? panel).textContent.slice(0, 50);
    const fault = (what) => faults.add(`${what}: ${where}`);
    const needed = "[data-verdict], [data-choice], .bg-choices button, .bg-error, .bg-dock [data-act=next], [data-act=another], .bg-menu";
    const pieces = find(".bg-choices button, [data-choice]") ? [] : all(".bg-open");
    for (const each of [...usable(find(".bg-menu") && !isFull ? ".bg-menu" : needed), ...more]) {
      if (!isInSight(each)) fault(`${each.dataset.act ?? each.className} is out of sight`);
    }
    if (pieces.length && !pieces.some(isInSight)) fault("Nothing to tap is in sight");
    if (document.documentElement.scrollWidth > innerWidth) fault("The page is too wide");
    if (isFull && panel.scrollHeight > panel.clientHeight) fault("The screen overflows");
    if (isFull && !all(".bg-board > *").every(isInSight)) fault("The figure is cut");
    for (const each of all(".bg-asks, .bg-message, .bg-choices button")) {
      if (each.scrollHeight > each.clientHeight + 2) fault(`${each.className} is cut`);
    }
    const texts = find(".bg-menu") ? [] : all(".bg-board text:not(defs *), .bg-dock :is(p, button)");
    const least = Math.min(...texts.map(textSize));
    if (least < leastText - 0.1) fault(`Text of ${least.toFixed(1)} px`);
  }

  async function tap(control) {
    if (!isInSight(control)) control.scrollIntoView({ block: control.closest(".bg-dock") ? "nearest" : "start" });
    const redrawn = new Promise((done) => {
      const watcher = new MutationObserver(() => done(watcher.disconnect()));
      watcher.observe(panel, { attributeFilter: ["data-revision"] });
    });
    const { act } = control.dataset;
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    if (act) {
      await redrawn;
      acts.add(act.split(" ").slice(0, 2).join(" "));
    }
    taps++;
    check(...(act === "another" ? all(".bg-question") : []));
  }

  const next = () => taps < most && find(".bg-dock [data-act=next]");
  const choices = () => [...all("[data-choice]").keys()];
  const pick = (index) => tap(all("[data-choice]")[index]);

  async function question() {
    for (const index of choices()) {
      await pick(index);
      while (next()) await tap(next());
    }
  }

  async function steps() {
    while (next()) {
      for (const index of choices().slice(1)) {
        await pick(index);
        await tap(find("[data-act=back]"));
        await tap(find(".bg-dock [data-act=next]"));
      }
      await (choices().length ? pick(0) : tap(find(".bg-dock [data-act=next]")));
    }
  }

  async function game() {
    const wishes = [
      ".bg-dock [data-act=next]",
      ".bg-choices button:not([data-act='play pass'], [data-act='play done'], [data-act=known])",
      ".bg-open:not([aria-pressed])",
      ".bg-choices button",
    ];
    for (let wish; taps < most && (wish = wishes.map(usable).find((found) => found.length)); ) await tap(wish.at(-1));
  }

  if (!isFull) panel.scrollIntoView({ block: "start" });
  await (find(".bg-play") ? game() : find(".bg-posed") ? question() : steps());
  while (taps < most && find("[data-act=another]")) {
    await tap(find("[data-act=another]"));
    await question();
  }
  for (const _ of find("[data-menu]") ? ["open", "shut"] : []) await tap(find("[data-menu]"));
  return { faults: [...faults], taps, acts: [...acts] };
}
