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
// `model` has `get`, `on` and `send`, as anywidget's does.

const IDLE_MS = 250;
const SLIP = 12; // How many pixels the pointer may move within a double click.
const UPLOAD_BYTES = 2_000_000; // Past the kernel's limit, which refuses the file by its size.
const PANEL_KEYS = { f: { fullscreen: "" }, "[": { figure: -1 }, "]": { figure: 1 } };

// Puts up a line under the panel in `el`, or with no `words` takes it down.
function notify(el, name, words, remedy) {
  const panel = el.querySelector(".bg-panel"), notices = panel.querySelector(".bg-notices");
  const standing = notices.querySelector(`.bg-${name}`);
  if ((standing?.firstChild.data ?? "") === (words || "")) return;
  standing?.remove();
  if (words) {
    const add = (parent, tag, facts) => parent.appendChild(Object.assign(document.createElement(tag), facts));
    const notice = add(notices, "div", { className: `bg-alert bg-${name}`, textContent: words });
    if (remedy) add(notice, "button", { className: "bg-primary", ...remedy });
    if (isInUse(panel)) notice.scrollIntoView({ block: "nearest" });
  }
  panel.style.setProperty("--bg-notices", `${notices.offsetHeight}px`);
}

function render({ model, el }) {
  el.innerHTML = `<div class="bg-panel" tabindex="0"><div class="bg-page"></div>
    <div class="bg-unseen" role="status"></div><div class="bg-notices" role="alert"></div></div>`;
  const panel = el.firstChild;
  const [page, speaker] = panel.children;
  const prefix = `bg${Math.random().toString(36).slice(2)}-`;
  const sizes = watchSize(panel);
  let revision, depth, question, hasActed, idleTimer, autoTimer, isPlaying, clicked = {};

  // Shapes are found by id across the whole document, where another panel's may be hidden.
  function parse(html) {
    const template = document.createElement("template");
    template.innerHTML = html.replace(/ id="| href="#|="url\(#/g, (match) => match + prefix);
    return template.content;
  }

  function showPage() {
    const shown = model.get("page");
    const hadFocus = panel.contains(document.activeElement);
    const isWatched = isInUse(panel) && (hasActed || isDockInView(panel));
    revision = panel.dataset.revision = shown.revision;
    if (panel.lang !== shown.language) panel.lang = shown.language; // Setting it restyles it all.
    const pieces = pinDown(survey(page));
    land(panel, page);
    patchChildren(page, parse(shown.html));
    showMenu();
    if (speaker.textContent !== shown.spoken) speaker.textContent = shown.spoken;
    showSlots();
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => model.send({ idle: true, revision }), IDLE_MS);
    keepPlaying();
    // What measures comes last, so that the page is laid out only once.
    const hasFocus = panel.contains(document.activeElement) && isShown(document.activeElement);
    if (hadFocus && !hasFocus) panel.focus({ preventScroll: true });
    const asked = page.querySelector(".bg-question");
    const opening = depth !== shown.depth ? page : question !== asked?.textContent && asked;
    if (isWatched) bringIntoView(panel, opening);
    [depth, question, hasActed] = [shown.depth, asked?.textContent, false];
    travel(panel, page, pieces);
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

  function send(...message) {
    use(panel);
    hasActed = true;
    model.send(...message);
  }

  function press(target, isDoubleClick = false) {
    if (target.matches?.("[aria-disabled=true]")) return;
    const { act, repeat, fullscreen, autoplay, menu, figure } = target.dataset;
    if (figure) return goToFigure(panel, Number(figure));
    if (fullscreen !== undefined) return toggleFullScreen(panel);
    if (menu !== undefined) {
      showMenu(!panel.classList.contains("bg-menu-open"));
      use(panel);
      return bringIntoView(panel);
    }
    if (autoplay !== undefined) isPlaying = !isPlaying;
    else if (act && act !== "whole") isPlaying = act.startsWith("pick") && target.closest(".bg-posed");
    if (autoplay !== undefined) {
      const isOver = page.querySelector("[data-act=next][aria-disabled]");
      if (isPlaying) send({ act: isOver ? "first" : "next" });
      else keepPlaying();
    } else if (repeat !== undefined) send({ act });
    else if (!isDoubleClick) send({ act, revision });
  }

  async function report(field) {
    const { act } = field.dataset;
    isPlaying = false;
    if (field.type !== "file") {
      send({ act, values: [field.type === "checkbox" ? field.checked : field.value] });
    } else if (field.files.length) {
      const [file] = field.files;
      const bytes = await file.slice(0, UPLOAD_BYTES).arrayBuffer();
      send({ act, file: file.name, size: file.size }, undefined, [bytes]);
      field.value = "";
    }
  }

  panel.addEventListener("click", (event) => {
    const target = event.target.closest("[data-act], button[data-keys]");
    // A phone also counts quick taps on neighbouring cards as a double tap.
    const isNear = Math.hypot(event.clientX - clicked.x, event.clientY - clicked.y) < SLIP;
    const isDoubleClick = event.detail > 1 && (target === clicked.target || isNear);
    clicked = { target, x: event.clientX, y: event.clientY };
    if (target && !target.matches(FIELDS)) press(target, isDoubleClick);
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
    const { key, target } = event;
    // Many keyboards make [ and ] with AltGr or Option.
    const isChord = event.metaKey || ((event.ctrlKey || event.altKey) && !(event.altKey && "[]".includes(key)));
    if (isChord || (key === "Enter" && event.shiftKey) || /^F\d/.test(key)) return; // The notebook's.
    // Given a plain key, the notebook would move between cells, or cut this one.
    if (key !== "Escape") event.stopPropagation();
    if (key === "Enter" && target.dataset.enter) return send({ act: target.dataset.enter });
    if (target.matches("textarea, input:not([type=checkbox], [type=range])")) return;
    // A clicker must go on stepping after a choice from a list, which keeps the focus.
    if (target.matches("select") && !/^(Page|Arrow(Left|Right))/.test(key)) return;
    const isPress = key === "Enter" || key === " ";
    if (isPress && target.matches("button, summary, input, a")) return;
    const name = key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
    const keyed = [...page.querySelectorAll("[data-keys]")].find(({ dataset }) => dataset.keys.split(" ").includes(name));
    const own = PANEL_KEYS[name] && { dataset: PANEL_KEYS[name] };
    const pressed = isPress && target.matches("[data-act]") ? target : (keyed ?? own);
    if (!pressed || (key === "Escape" && pressed.matches("[aria-disabled=true]"))) return;
    event.preventDefault();
    event.stopPropagation();
    press(pressed, event.repeat);
  });

  model.on("change:page", showPage);
  model.on("change:_slot_html change:_fresh_slots", showSlots);
  showPage();
  return () => {
    [idleTimer, autoTimer].forEach(clearTimeout);
    sizes.disconnect();
  };
}

export default { render };
