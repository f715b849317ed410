// The page's side of the engine: one worker for all its panels, started when one first needs it.

const { runtime, playPage, words } = JSON.parse(document.getElementById("bg-settings").textContent);

function loadScript(name) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: runtime + name, onload: resolve });
    script.onerror = () => reject(words.missing);
    document.head.append(script);
  });
}

const engine = {
  failure: runtime ? null : words.absent,
  panels: new Map(), // By number, what hears each one's replies.

  // Gives the worker once it is ready, or nothing if it cannot be had.
  start() {
    return (this.started ??= new Promise((resolve) => {
      const fail = (line) => {
        this.worker?.terminate();
        this.failure = line;
        document.body.classList.add("no-engine");
        resolve();
        for (const hear of [...this.panels.values()]) hear({ failure: line });
      };
      const crash = (cause) => fail(words.failed.replace("…", () => cause));
      const launch = () => {
        const { worker: code, ...files } = self.boardgamesRuntime;
        delete self.boardgamesRuntime;
        // From disk, only a data: address gives a module worker.
        this.worker = new Worker(`data:text/javascript,${encodeURIComponent(code)}`, { type: "module" });
        this.worker.onerror = (event) => crash(event.message ?? "Worker");
        this.worker.onmessage = ({ data }) => {
          const reply = JSON.parse(data);
          if (reply.ready) resolve(this.worker);
          else if (reply.failure) crash(reply.failure);
          else this.panels.get(reply.panel)?.(reply);
        };
        this.worker.postMessage(files);
      };
      if (this.failure) fail(this.failure);
      else loadScript("engine.js").then(launch, fail).catch(crash);
    }));
  },
};
document.body.classList.toggle("no-engine", Boolean(engine.failure));

let chartsLoaded;

// Each [data-chart] becomes an image, as in Jupyter. It gives up as soon as it is not wanted.
async function withPictures(html, isWanted) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const chart of template.content.querySelectorAll("[data-chart]")) {
    const alt = chart.getAttribute("aria-label");
    try {
      await (chartsLoaded ??= loadScript("charts.js"));
      await new Promise((resolve) => setTimeout(resolve)); // Lets a click through.
      if (!isWanted()) return html;
      const options = { ast: true, renderer: "none", actions: false, tooltip: false, defaultStyle: false };
      const drawn = await vegaEmbed(document.createElement("div"), JSON.parse(chart.dataset.chart), options);
      const src = `data:image/svg+xml,${encodeURIComponent(await drawn.view.toSVG())}`;
      drawn.finalize();
      const image = Object.assign(new Image(), { src, alt, className: "bg-chart" });
      image.style.cssText = "max-width:100%;height:auto;vertical-align:top";
      chart.replaceWith(image);
    } catch (error) {
      console.error(error);
      chart.replaceWith(Object.assign(document.createElement("p"), { textContent: alt }));
    }
  }
  return template.innerHTML;
}

// A browser may refuse the clipboard, so the link is shown as well.
async function offerLink(panel, address) {
  const link = new URL(`${playPage}#${address}`, location.href).href;
  const box = panel.querySelector(".bg-link") ?? panel.appendChild(document.createElement("div"));
  const field = Object.assign(document.createElement("input"), { value: link, readOnly: true });
  field.setAttribute("aria-label", words.link);
  field.onfocus = () => field.select();
  const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  const told = `${copied ? words.copied : words.uncopied} ${location.protocol === "file:" ? words.local : ""}`;
  box.className = "bg-link";
  box.setAttribute("role", "status");
  box.replaceChildren(told, field);
  box.scrollIntoView({ block: "nearest" });
  if (!copied) field.focus();
}
