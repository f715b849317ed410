// Keeps what the reader needs on the screen. Under a figure, that is its .bg-dock: the choices, the
// verdict and the next control. Styles pin the dock to the window's foot; this scrolls the rest in.

const NARROW = 560, MARGIN = 6;

const isShown = (element) => element.getClientRects().length > 0;

// Only the panel that the reader last used may scroll the page.
const isInUse = (panel) => panel.classList.contains("bg-used");
function use(panel) {
  if (isInUse(panel)) return;
  for (const other of document.querySelectorAll(".bg-used")) other.classList.remove("bg-used");
  panel.classList.add("bg-used");
}

// Classes stand in for container queries and :fullscreen, which Safari 15 lacks. iPhones have no
// full screen at all.
function watchSize(panel) {
  panel.classList.toggle("bg-windowed", !document.fullscreenEnabled);
  panel.classList.toggle("bg-narrow", innerWidth < NARROW);
  // In the next frame, since the class changes the height of what is being watched.
  const watcher = new ResizeObserver(() =>
    requestAnimationFrame(() => isShown(panel) && panel.classList.toggle("bg-narrow", panel.offsetWidth < NARROW)),
  );
  watcher.observe(panel);
  panel.addEventListener("fullscreenchange", () => {
    panel.classList.toggle("bg-full", document.fullscreenElement === panel);
  });
  return watcher;
}

async function toggleFullScreen(panel) {
  if (!document.fullscreenElement) return panel.requestFullscreen?.();
  // Each figure that went full screen from another lies on top of it.
  while (document.fullscreenElement) await document.exitFullscreen();
  panel.scrollIntoView({ block: "nearest" });
  panel.focus({ preventScroll: true });
}

async function goToFigure(panel, by) {
  const panels = [...document.querySelectorAll(".bg-panel")].filter(isShown);
  const other = panels[panels.indexOf(panel) + by];
  if (!other) return;
  if (document.fullscreenElement) await other.requestFullscreen();
  else other.scrollIntoView({ block: other.offsetHeight < innerHeight ? "center" : "start" });
  other.focus({ preventScroll: true });
}

// What scrolls the panel, and how much of the window that shows.
function portOf(panel) {
  for (let node = panel; node !== document.body; node = node.parentElement) {
    const scrolls = node.scrollHeight > node.clientHeight + MARGIN && /auto|scroll/.test(getComputedStyle(node).overflowY);
    if (!scrolls && node !== document.fullscreenElement) continue;
    const { top, bottom } = node.getBoundingClientRect();
    return { scroller: node, top: Math.max(top, 0), bottom: Math.min(bottom, innerHeight) };
  }
  return { scroller: window, top: 0, bottom: innerHeight };
}

function isDockInView(panel) {
  const dock = panel.querySelector(".bg-dock")?.getBoundingClientRect();
  return dock?.top < innerHeight && dock.bottom > 0;
}

// Scrolls as little as will do, so that a control stays under the finger. `opening` is what has
// just begun, if anything has: a question, or another screen.
function bringIntoView(panel, opening) {
  if (!panel.isConnected) return;
  const port = portOf(panel), box = (element) => element.getBoundingClientRect();
  const dock = panel.querySelector(".bg-dock");
  let by = 0;
  // Each call overrules those before it. `covered` is how much of the window's foot is hidden.
  function show({ top, bottom }, covered = 0) {
    by = Math.min(Math.max(by, bottom + covered + MARGIN - port.bottom), top - MARGIN - port.top);
  }
  if (dock) {
    const { height } = box(dock), board = box(dock.previousElementSibling);
    const isPinned = box(dock).top < board.bottom - 1;
    const bottom = isPinned ? board.bottom + height + MARGIN : box(dock).bottom;
    if (board.top > port.top) show({ top: board.top, bottom });
    const pieces = dock.querySelector(".bg-choices button, .bg-options") ? [] : [...panel.querySelectorAll(".bg-open")].map(box);
    const isClear = (piece) => piece.top - by >= port.top && piece.bottom - by + height <= port.bottom;
    if (pieces.length && !pieces.some(isClear)) show(pieces[0], height);
    if (opening) show(box(opening));
    const canPin = port.scroller === window || port.scroller === panel;
    if (!canPin || bottom - height < port.top + by) show({ top: bottom - height, bottom });
  } else if (opening) show(box(opening));
  const menu = panel.querySelector(".bg-menu-open .bg-menu");
  const isTyping = document.activeElement.matches("input[type=text], textarea");
  const notice = panel.querySelector(".bg-notice button")?.closest(".bg-notice") ?? panel.querySelector(".bg-error:not(.bg-dock *)");
  for (const part of [menu, !isTyping && notice]) {
    if (part && isShown(part)) show(box(part));
  }
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (Math.abs(by) > MARGIN) port.scroller.scrollBy({ top: by, behavior: isCalm ? "instant" : "smooth" });
}
