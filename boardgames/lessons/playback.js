// Stands in for the kernel behind panel.js: looks each act up in a screen's recording.

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function playBack(el) {
  const { start, language, pages, blocks, pieces } = await unpack(el.dataset.recording);
  let place = start, revision = 0, showPage;

  const assemble = (block) =>
    blocks[block].map((piece) => pieces[piece]).join("<").replace(/<!--(\d+)-->/g, (_, n) => assemble(n));

  function get() {
    const [page, spoken] = pages[place];
    return { html: assemble(page), spoken: pieces[spoken], language, revision: ++revision };
  }

  function send({ act, values = [] }) {
    const lead = pages[place][2][act];
    if (lead === undefined) return;
    place = lead.replace("\t", () => values[0]);
    showPage();
  }

  const on = (event, listener) => event === "change:page" && (showPage = listener);
  render({ el, model: { get, on, send } });
}

// With nothing in focus, the left and right arrows go to the stepper in the middle of the window.
document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
  if (target !== document.body || altKey || ctrlKey || metaKey) return;
  if (key !== "ArrowLeft" && key !== "ArrowRight") return;
  const panel = document.elementFromPoint(innerWidth / 2, innerHeight / 2)?.closest(".bg-panel");
  panel?.focus({ preventScroll: true });
  panel?.dispatchEvent(new KeyboardEvent("keydown", { key }));
});

await Promise.all([...document.querySelectorAll(".bg-playback")].map(playBack));
document.querySelector(".bg-alone .bg-panel")?.focus({ preventScroll: true });
