// Stands in for the kernel behind panel.js. It looks each act up in the screen's recording, and
// hands the screen over to the engine at the first act that is not there.

const decode = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

async function readRecording(text) {
  const packed = new Blob([decode(text)]).stream();
  const recording = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();
  const { blocks, pieces } = recording;
  const assemble = (block) =>
    blocks[block].map((piece) => pieces[piece]).join("<").replace(/<!--(\d+)-->/g, (_, n) => assemble(n));
  return { ...recording, assemble };
}

class Player {
  static count = 0;

  // `opening` tells the engine which screen this is. `key` is what the browser keeps its work under.
  // `giveUp` is called with the reason when there is nothing left to show.
  constructor(el, { recording, opening, key, giveUp, opened }) {
    Object.assign(this, { el, recording, opening, key, giveUp, opened });
    this.number = ++Player.count;
    this.language = recording?.language ?? document.documentElement.lang;
    this.values = { _slot_html: {}, _fresh_slots: [] };
    this.listeners = [];
    this.waiting = [];
    this.revision = 0; // A recording counts down, so that the engine can tell a click aimed at it.
    this.earlier = key && recall(key);
    if (recording) {
      const kept = key && recall(`${key} place`);
      this.goTo(kept in recording.pages ? kept : recording.start);
    }
    for (const kind of ["pointerdown", "keydown", "input", "click"]) {
      el.addEventListener(kind, () => (this.isTouched = true), true);
    }
    if (!this.hasPlaces) el.addEventListener("click", () => this.wake());
    if (!this.hasPlaces && el.querySelector("[data-auto]")) notify(el, "engine", words.waiting); // A bot is to move.
    if (!recording || (this.earlier && !engine.failure)) this.wake();
  }

  // Whether the recording has more than the page that the screen opens with.
  get hasPlaces() {
    return Boolean(this.recording?.start);
  }

  // What panel.js asks of a model

  get = (name) => this.values[name];
  on = (events, listener) => this.listeners.push([events.split(" "), listener]);

  send = (message, _, [bytes] = []) => {
    if (this.isLive) return this.post({ message }, bytes);
    if (!message.act) return;
    const lead = this.recording.pages[this.place][2][message.act];
    if (typeof lead === "string") {
      this.goTo(lead.replace("\t", () => message.values?.[0]));
      this.keepPlace(this.place);
      // Recorded charts are those of the last whole turn or stage.
      if (this.el.querySelector("[data-slot]") && !engine.failure) this.wake(true);
    } else if (lead === null && engine.failure) this.goTo(this.recording.start);
    else if (this.isTouched) {
      this.waiting.push([message, bytes]);
      this.wake();
    }
  };

  set(values) {
    Object.assign(this.values, values);
    const events = Object.keys(values).map((name) => `change:${name}`);
    if (!this.panel) {
      this.stop = render({ el: this.el, model: this });
      this.panel = this.el.querySelector(".bg-panel");
    } else for (const [heard, listener] of this.listeners) if (heard.some((e) => events.includes(e))) listener();
    this.el.dispatchEvent(new Event("bg-shown", { bubbles: true }));
  }

  // From the recording

  goTo(place) {
    const { pages, pieces, assemble } = this.recording;
    const [page, spoken, , slots = {}] = pages[(this.place = place)];
    const filled = Object.entries(slots).map(([name, block]) => [name, assemble(block)]);
    this.set({
      _slot_html: Object.fromEntries(filled),
      _fresh_slots: Object.keys(slots),
      page: { html: assemble(page), spoken: pieces[spoken], language: this.language, revision: --this.revision, depth: 1 },
    });
  }

  keepPlace(place) {
    if (!this.key || !(place in (this.recording?.pages ?? {}))) return;
    this.place = place;
    keep(`${this.key} place`, place === this.recording.start ? "" : place);
  }

  // From the engine

  async wake(isQuiet = false) {
    if (engine.failure) return this.hear({ failure: engine.failure });
    if (!isQuiet && !this.isLive) {
      this.el.setAttribute("aria-busy", true);
      this.el.classList.toggle("bg-covered", Boolean(this.earlier)); // It may show a player's hand.
      if (this.panel) notify(this.el, "engine", words.loading);
    }
    if (engine.panels.has(this.number)) return;
    engine.panels.set(this.number, (reply) => this.hear(reply));
    if (!(await engine.start()) || !engine.panels.has(this.number)) return;
    this.isLive = true;
    this.post({ ...this.opening, ...(this.hasPlaces && { place: this.place }) });
    if (this.earlier) this.post({ message: { earlier: this.earlier } });
    for (const [message, bytes] of this.waiting.splice(0)) this.post({ message }, bytes);
    this.post({ show: true });
  }

  post(request, bytes) {
    const text = JSON.stringify({ panel: this.number, language: this.language, ...request });
    engine.worker.postMessage({ text, bytes });
  }

  hear({ failure, refusal, about, page, place, slots, record, download, link }) {
    this.el.removeAttribute("aria-busy");
    this.el.classList.remove("bg-covered");
    if (failure || refusal) return this.fallBack(failure ?? refusal);
    if (page) {
      this.panel?.querySelector(".bg-link")?.remove();
      this.set({ page });
      this.panel.dataset.live = "";
      notify(this.el, "engine");
    }
    if (about) this.opened?.(about);
    if (slots) this.fill(slots);
    if (place) this.keepPlace(place);
    if (record !== undefined && this.key) notify(this.el, "unkept", !keep(this.key, record) && words.unkept);
    if (download) saveFile(download.name, decode(download.content));
    if (link) offerLink(this.panel, link);
  }

  async fill(slots) {
    this.slots = slots;
    const isWanted = () => this.slots === slots;
    const html = {};
    this.drawn ??= {};
    for (const [name, slot] of Object.entries(slots)) {
      if (this.drawn[name]?.[0] !== slot.html) {
        const made = slot.html.includes("data-chart") ? await withPictures(slot.html, isWanted) : slot.html;
        if (!isWanted()) return;
        this.drawn[name] = [slot.html, made];
      }
      html[name] = this.drawn[name][1];
    }
    this.set({ _slot_html: html, _fresh_slots: Object.keys(slots).filter((name) => slots[name].fresh) });
  }

  fallBack(reason) {
    const wasLive = this.panel?.hasAttribute("data-live");
    this.isLive = false;
    this.waiting = [];
    engine.panels.delete(this.number);
    if (!this.hasPlaces) {
      this.close();
      return this.giveUp(reason);
    }
    delete this.panel.dataset.live;
    if (wasLive) this.goTo(this.place);
    notify(this.el, "engine", reason);
  }

  close() {
    if (this.isLive) this.post({ close: true });
    engine.panels.delete(this.number);
    this.slots = null;
    this.stop?.();
    this.el.replaceChildren();
  }
}

// The saved form stays until its panel has been drawn, and comes back if the panel cannot work.
async function playBack(el) {
  const { key } = el.dataset;
  const still = el.nextElementSibling?.matches(".boardgames-still") ? el.nextElementSibling : null;

  function giveUp(reason) {
    el.replaceChildren();
    if (!still) return;
    for (const hint of still.querySelectorAll(".bg-live-only")) hint.textContent = reason;
    el.after(still);
  }

  try {
    const recording = await readRecording(el.dataset.recording);
    if (!recording.start && engine.failure) return giveUp(engine.failure);
    const opening = { recipe: recording.recipe };
    const player = new Player(el, { recording, opening, key: key && `${location.pathname} ${key}`, giveUp });
    still?.remove();
    return player;
  } catch (error) {
    console.error(error);
    giveUp(words.failed.replace("…", () => error));
  }
}

// With nothing in focus, the left and right arrows go to the stepper in the middle of the window.
document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
  if (target !== document.body || altKey || ctrlKey || metaKey) return;
  if (key !== "ArrowLeft" && key !== "ArrowRight") return;
  const panel = document.elementFromPoint(innerWidth / 2, innerHeight / 2)?.closest(".bg-panel");
  panel?.focus({ preventScroll: true });
  panel?.dispatchEvent(new KeyboardEvent("keydown", { key }));
});

const players = (await Promise.all([...document.querySelectorAll(".bg-playback")].map(playBack))).filter(Boolean);
document.querySelector(".bg-alone .bg-panel")?.focus({ preventScroll: true });
