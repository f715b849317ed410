// Carries pieces from where they were to where they are. A picture marks each with data-piece (its
// kind), data-place and data-count. Moves are worked out from those counts in the two pictures alone,
// so a move can show nothing that the pictures hide. The page is never held up for one.

const TRAVEL_MS = 380, STAGGER_MS = 70, COUNT_MS = 170, MOST_ALIKE = 6, MOST_MOVES = 40;

function survey(page) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return null;
  const heaps = new Map();
  for (const element of page.querySelectorAll("[data-piece]")) {
    const { piece: kind, place, count = 1 } = element.dataset;
    const key = `${kind}\n${place}`;
    if (!heaps.has(key)) heaps.set(key, { kind, place, count: 0, elements: [] });
    heaps.get(key).count += Number(count);
    heaps.get(key).elements.push(element);
  }
  const sums = new Map([...page.querySelectorAll("[data-turn]")].map((sum) => [sum, sum.textContent]));
  const [view, subject] = ["view", "subject"].map((key) => page.querySelector(`[data-${key}]`)?.dataset[key]);
  return { heaps, sums, view, subject };
}

// Before the page changes, while measuring is free.
function pinDown(surveyed) {
  for (const heap of surveyed?.heaps.values() ?? []) {
    heap.boxes = heap.elements.map((element) => element.getBoundingClientRect());
  }
  return surveyed;
}

// One entry for each piece that `heaps` has and `others` lacks.
function surplus(heaps, others, counts) {
  return [...heaps].flatMap(([key, heap]) => {
    const extra = counts(heap.place) ? heap.count - (others.get(key)?.count ?? 0) : 0;
    const length = Math.max(0, Math.min(extra, MOST_ALIKE));
    return Array.from({ length }, (_, n) => ({ ...heap, nth: Math.max(heap.elements.length - 1 - n, 0) }));
  });
}

function findMoves(before, after) {
  const isSameView = before.view === after.view;
  const places = (surveyed) => new Set([...surveyed.heaps.values()].map((heap) => heap.place));
  const [were, are] = [places(before), places(after)];
  const counts = (place) => isSameView || (were.has(place) && are.has(place));
  const left = surplus(before.heaps, after.heaps, counts);
  const moves = surplus(after.heaps, before.heaps, counts).map((to) => ({ to }));
  const family = ({ kind }) => kind.split(" ")[0];
  for (const fits of [(a, b) => a.kind === b.kind, (a, b) => family(a) === family(b)]) {
    for (const move of moves.filter(({ from }) => !from)) {
      const index = left.findIndex((from) => fits(from, move.to));
      if (index >= 0) [move.from] = left.splice(index, 1);
    }
  }
  // A piece from nowhere comes from the bank or the box, unless it is only the picture that is new.
  return moves.filter(({ from, to }) => (from ? from.place !== to.place : isSameView));
}

function land(panel, page) {
  for (const animation of page.getAnimations({ subtree: true })) animation.finish();
  for (const ghost of panel.querySelectorAll(".bg-ghost")) ghost.remove();
}

function travel(panel, page, before) {
  const after = before && survey(page);
  if (!after?.view || after.subject !== before.subject) return; // Another problem is another table.
  const moves = findMoves(before, after);
  if (moves.length > MOST_MOVES) return;
  const origin = panel.getBoundingClientRect();
  const [left, top] = [origin.x - panel.scrollLeft, origin.y - panel.scrollTop];
  const flights = moves.map(({ from, to }) => {
    const element = to.elements[to.nth];
    const end = element.getBoundingClientRect();
    const above = { x: end.x, y: end.y - 70, width: end.width, height: end.height };
    return { element, end, start: from?.boxes[from.nth] ?? above, shape: element.getBBox(), from, to };
  });
  flights.forEach(({ element, start, end, shape, from, to }, order) => {
    const ghost = document.createElementNS(element.namespaceURI, "svg");
    ghost.setAttribute("viewBox", `${shape.x} ${shape.y} ${shape.width} ${shape.height}`);
    ghost.setAttribute("class", "bg-ghost");
    ghost.setAttribute("aria-hidden", "true");
    ghost.append(...element.cloneNode(true).childNodes);
    const [x, y] = [end.x - left, end.y - top];
    ghost.style.cssText = `left:${x}px;top:${y}px;width:${end.width}px;height:${end.height}px`;
    const dx = start.x + start.width / 2 - end.x - end.width / 2;
    const dy = start.y + start.height / 2 - end.y - end.height / 2;
    const delay = Math.min(order, MOST_ALIKE) * STAGGER_MS;
    const path = { transform: [`translate(${dx}px, ${dy}px)`, "none"], opacity: [from ? 1 : 0, 1] };
    panel.append(ghost);
    ghost.animate(path, { duration: TRAVEL_MS, delay, easing: "ease-in-out", fill: "both" }).onfinish =
      () => ghost.remove();
    if (!element.dataset.count && to.kind !== "coin") element.animate({ opacity: [0, 0] }, TRAVEL_MS + delay);
  });
  for (const [sum, text] of after.sums) {
    if (before.sums.get(sum) === text) continue;
    const delay = TRAVEL_MS * Boolean(moves.length) + COUNT_MS * sum.dataset.turn;
    sum.animate({ opacity: [0, 1] }, { duration: COUNT_MS, delay, fill: "backwards" });
  }
}
