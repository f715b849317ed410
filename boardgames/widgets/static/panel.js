// Shows the HTML that a screen writes, and reports what the user does. It acts on these attributes:
//   data-act="go 3"          sent on a click, or with the value when an input changes
//   data-repeat              the act is safe to send again before the page has caught up
//   data-eager               an input that is sent at each keystroke or drag, not when it is left
//   data-enter="check"       an input's Enter key sends this act
//   data-keys="ArrowLeft p"  keys that click this element while the panel has the focus
//   data-auto="1500"         clicks itself after that many milliseconds
//   data-autoplay            a click starts or stops pressing Next, for as long as it has data-ms.
//                            So does a choice, in a question whose outcome has several steps
//   data-fullscreen          a click toggles full screen
//   data-menu                a click opens or shuts the panel's menu
//   data-figure="1"          a click goes that many panels down the document
//   data-slot="name"         filled from the model's slots, when they arrive

const IDLE_MS = 250;
const UPLOAD_BYTES = 2_000_000; // Past the kernel's limit, which refuses the file by its size.
const NEAR = 5;
const FIELDS = "input, select, textarea";

// Patch in place, so that the focus, a drag and half-typed text all survive a redraw.
function patchChildren(old, next) {
  const wanted = [...next.childNodes];
  wanted.forEach((node, index) => {
    if (old instanceof SVGElement) lineUp(old.childNodes[index], wanted.slice(index, index + NEAR));
    const present = old.childNodes[index];
    if (!present) old.append(node);
    else if (present === node) return;
    else if (present.nodeName !== node.nodeName) present.replaceWith(node);
    else if (node.nodeType === Node.ELEMENT_NODE) patchElement(present, node);
    else if (present.nodeValue !== node.nodeValue) present.nodeValue = node.nodeValue;
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

// A ring that comes or goes would shift every later shape, and each would be drawn afresh.
function lineUp(present, [node, ...later]) {
  if (!present || present.isEqualNode(node)) return;
  const gone = [present];
  for (let other; gone.length < NEAR && (other = gone.at(-1).nextSibling); gone.push(other)) {
    if (other.isEqualNode(node)) return gone.forEach((each) => each.remove());
  }
  if (later.some((each) => present.isEqualNode(each))) present.before(node);
}

function patchElement(old, next) {
  const isField = old.matches(FIELDS);
  if (!isField && old.isEqualNode(next) && !old.querySelector(FIELDS)) return;
  const { value, checked } = next;
  const isSameField = old.dataset.act === next.dataset.act;
  const keepsSlot = old.dataset.slot && old.dataset.slot === next.dataset.slot;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!keepsSlot) {
    old.shown = undefined;
    patchChildren(old, next);
  }
  if (isField && old.type !== "file" && !(old.isBeingEdited && isSameField)) {
    if (old.value !== value) old.value = value;
    old.checked = checked;
  }
}

// Each figure that went full screen from another lies on top of it.
async function leaveFullScreen() {
  while (document.fullscreenElement) await document.exitFullscreen();
}

function goToFigure(panel, by) {
  const panels = [...document.querySelectorAll(".bg-panel")].filter((each) => each.checkVisibility());
  const other = panels[panels.indexOf(panel) + by];
  if (!other) return;
  if (document.fullscreenElement) other.requestFullscreen().then(() => other.focus());
  else other.scrollIntoView({ block: "center" });
  other.focus({ preventScroll: true });
}

function render({ model, el }) {
  el.innerHTML = `<div class="bg-panel" tabindex="0" data-lm-suppress-shortcuts="true">
    <div class="bg-page"></div><div class="bg-unseen" role="status" aria-live="polite"></div></div>`;
  const panel = el.firstChild;
  const [page, speaker] = panel.children;
  const prefix = `bg${Math.random().toString(36).slice(2)}-`;
  let revision, depth, idleTimer, autoTimer, isPlaying;

  // Shapes are found by id across the whole document, where another panel's may be hidden.
  function parse(html) {
    const template = document.createElement("template");
    template.innerHTML = html.replace(/ id="| href="#|="url\(#/g, (match) => match + prefix);
    return template.content;
  }

  function showPage() {
    const shown = model.get("page");
    const hadFocus = panel.contains(document.activeElement);
    revision = panel.dataset.revision = shown.revision;
    if (panel.lang !== shown.language) panel.lang = shown.language; // Setting it restyles it all.
    const pieces = pinDown(survey(page));
    land(panel, page);
    patchChildren(page, parse(shown.html));
    showMenu();
    if (speaker.textContent !== shown.spoken) speaker.textContent = shown.spoken;
    if (hadFocus && !panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
    // Another screen may be opened from far down this one.
    if (depth && depth !== shown.depth && hadFocus) panel.scrollIntoView({ block: "start" });
    depth = shown.depth;
    showSlots();
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => model.send({ idle: true, revision }), IDLE_MS);
    keepPlaying();
    travel(panel, page, pieces); // Last, so that the page is laid out only once.
  }

  function keepPlaying() {
    const auto = page.querySelector(isPlaying ? "[data-ms]" : "[data-auto]");
    isPlaying &&= Boolean(auto);
    page.querySelector("[data-autoplay]")?.setAttribute("aria-pressed", Boolean(isPlaying));
    clearTimeout(autoTimer);
    if (!auto) return;
    const { act, ms = auto.dataset.auto } = auto.dataset;
    autoTimer = setTimeout(() => model.send({ act, revision }), Number(ms));
  }

  function showMenu(isOpen = panel.classList.contains("bg-menu-open")) {
    panel.classList.toggle("bg-menu-open", isOpen);
    page.querySelector("[data-menu]")?.setAttribute("aria-expanded", isOpen);
  }

  function showSlots() {
    for (const slot of page.querySelectorAll("[data-slot]")) {
      const html = model.get("_slot_html")[slot.dataset.slot] ?? "";
      if (slot.shown !== html) patchChildren(slot, parse((slot.shown = html)));
      slot.setAttribute("aria-busy", !model.get("_fresh_slots").includes(slot.dataset.slot));
    }
  }

  function press(target, isDoubleClick = false) {
    if (target.getAttribute("aria-disabled") === "true") return;
    const { act, repeat, fullscreen, autoplay, menu, figure } = target.dataset;
    if (menu !== undefined) return showMenu(!panel.classList.contains("bg-menu-open"));
    if (figure) return goToFigure(panel, Number(figure));
    if (autoplay !== undefined) isPlaying = !isPlaying;
    else if (act && act !== "whole") isPlaying = act.startsWith("pick") && target.closest(".bg-posed");
    if (autoplay !== undefined) {
      const isOver = page.querySelector("[data-act=next][aria-disabled]");
      if (isPlaying) model.send({ act: isOver ? "first" : "next" });
      else keepPlaying();
    } else if (fullscreen !== undefined) {
      if (document.fullscreenElement) leaveFullScreen();
      else panel.requestFullscreen();
    } else if (repeat !== undefined) model.send({ act });
    else if (!isDoubleClick) model.send({ act, revision });
  }

  async function report(field) {
    const { act } = field.dataset;
    isPlaying = false;
    if (field.type !== "file") {
      model.send({ act, values: [field.type === "checkbox" ? field.checked : field.value] });
    } else if (field.files.length) {
      const [file] = field.files;
      const bytes = await file.slice(0, UPLOAD_BYTES).arrayBuffer();
      model.send({ act, file: file.name, size: file.size }, undefined, [bytes]);
      field.value = "";
    }
  }

  panel.addEventListener("click", (event) => {
    const target = event.target.closest("[data-act], button[data-keys]");
    if (target && !target.matches(FIELDS)) press(target, event.detail > 1);
  });
  panel.addEventListener("input", ({ target }) => {
    target.isBeingEdited = true;
    if (target.matches("[data-act][data-eager]")) report(target);
  });
  panel.addEventListener("change", ({ target }) => {
    target.isBeingEdited = false;
    if (target.matches("[data-act]:not([data-eager])")) report(target);
  });
  panel.addEventListener("focusout", ({ target }) => (target.isBeingEdited = false));
  panel.addEventListener("keydown", (event) => {
    event.stopPropagation(); // The notebook would move between cells.
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter" && target.dataset.enter) return model.send({ act: target.dataset.enter });
    if (target.matches("textarea, input:not([type=checkbox], [type=range])")) return;
    // A clicker must go on stepping after a choice from a list, which keeps the focus.
    if (target.matches("select") && !/^(Page|Arrow(Left|Right))/.test(key)) return;
    const isPress = key === "Enter" || key === " ";
    if (isPress && target.matches("button, summary, input, a")) return;
    const name = key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
    const pressed =
      isPress && target.matches("[data-act]")
        ? target
        : [...page.querySelectorAll("[data-keys]")].find((control) =>
            control.dataset.keys.split(" ").includes(name),
          );
    if (!pressed) return;
    event.preventDefault();
    press(pressed, event.repeat);
  });

  model.on("change:page", showPage);
  model.on("change:_slot_html change:_fresh_slots", showSlots);
  showPage();
  return () => [idleTimer, autoTimer].forEach(clearTimeout);
}

export default { render };
