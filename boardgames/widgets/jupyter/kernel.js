// What a panel needs only when a kernel is behind it, such as word that the kernel has gone.

const PATIENCE_MS = 4000;

export async function show(model, el) {
  const view = Math.random(), words = model.get("_words"), key = model.get("_storage_key");
  const kernel = await watchKernel(model), earlier = recall(key);
  let timer;

  // A cell may need those before it, so the remedy runs them all. Our extension can do that.
  function warn(trouble) {
    clearTimeout(timer);
    timer = undefined;
    const revive = globalThis.boardgamesRunAll;
    const said = trouble && (revive ? words[trouble] : `${words[trouble]} ${words["by-hand"]}`);
    notify(el, "stopped", said, revive && { textContent: words.revive, onclick: revive });
  }
  const showConnection = () => warn(!kernel.isLive() && "stopped");

  function send(message, ...rest) {
    if (!kernel.isLive()) return showConnection();
    if (message.act) timer ??= setTimeout(warn, PATIENCE_MS, "silent");
    model.send({ ...message, view }, ...rest);
  }

  function countView(by) {
    model.set("_views", model.get("_views") + by);
    model.save_changes();
  }

  // Every view hears a download. It is for the one that asked, or else for the first to hear.
  model.on("msg:custom", (message, buffers) => {
    if (!message.download || message.isSaved || (message.view ?? view) !== view) return;
    message.isSaved = true;
    saveFile(message.download, buffers[0]);
  });
  model.on("change:page", showConnection);
  model.on("change:_record", () => notify(el, "unkept", !keep(key, model.get("_record")) && words.unkept));
  kernel.onChange(showConnection);
  countView(1);
  if (earlier) model.send({ earlier });
  const stop = render({ model: { ...model, send }, el });
  el.firstChild.dataset.live = "";
  return () => {
    clearTimeout(timer);
    stop();
    countView(-1);
  };
}
