// Stands in for the kernel behind panel.js: answers a stage's acts with frames drawn beforehand.

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function project(el) {
  const { frames, fragments, first, language, ...opening } = await unpack(el.dataset.film);
  const last = first + frames[""].length - 1;
  const assemble = (pieces) => pieces.map((piece) => fragments[piece]).join("");
  const frame = () => frames[viewer][index - first];
  let { index, viewer, holdBack } = opening;
  let isAsking = false, isPlaying = false, revision = 0, timer, showPage;

  function go(step) {
    index = Math.min(Math.max(Number(step), first), last);
    isAsking = isPlaying = false;
  }

  const acts = {
    go,
    first: () => go(first),
    last: () => go(last),
    back: () => go(isAsking ? index : index - 1),
    next() {
      const asks = holdBack && !isAsking && index < last;
      go(asks ? index : index + 1);
      isAsking = asks;
    },
    play() {
      isPlaying = !isPlaying;
      if (isPlaying && index === last) index = first;
      else if (isPlaying) acts.tick();
    },
    tick() {
      acts.next();
      isPlaying = !isAsking && index < last;
    },
    hold: () => ([holdBack, isAsking] = [!holdBack, false]),
    eyes: (player) => (viewer = player),
  };

  function page() {
    const [stage, spoken] = frame()[isAsking ? "asked" : "told"];
    const html = assemble(stage).replace("<!--board-->", () => assemble(frame().board));
    return { html, spoken, language, revision: ++revision };
  }

  function send({ act, values = [] }) {
    acts[act]?.(...values);
    showPage();
    el.querySelector("[data-act=play]").setAttribute("aria-pressed", isPlaying);
    el.querySelector("[data-act=hold]").setAttribute("aria-pressed", holdBack);
    clearTimeout(timer);
    if (isPlaying) timer = setTimeout(() => send({ act: "tick" }), frame().ms);
  }

  const on = (event, listener) => event === "change:page" && (showPage = listener);
  render({ el, model: { get: page, on, send } });
  send({});
}

// With nothing in focus, the left and right arrows go to the stepper in the middle of the window.
document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
  if (target !== document.body || altKey || ctrlKey || metaKey) return;
  if (key !== "ArrowLeft" && key !== "ArrowRight") return;
  const panel = document.elementFromPoint(innerWidth / 2, innerHeight / 2)?.closest(".bg-panel");
  panel?.focus({ preventScroll: true });
  panel?.dispatchEvent(new KeyboardEvent("keydown", { key }));
});

await Promise.all([...document.querySelectorAll(".bg-film")].map(project));
document.querySelector(".bg-alone .bg-panel")?.focus({ preventScroll: true });
