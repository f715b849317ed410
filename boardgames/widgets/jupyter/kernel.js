// What a panel needs only when a kernel is behind it, such as word that the kernel has gone.

const PATIENCE_MS = 4000;

export async function show(model, el) {
  const view = Math.random();
  const alert = Object.assign(document.createElement("div"), { role: "alert" });
  const kernel = await watchKernel(model);
  const key = model.get("_storage_key"), earlier = recall(key);
  let timer;

  function warn(words) {
    clearTimeout(timer);
    timer = undefined;
    alert.className = words ? "bg-alert bg-stopped" : "";
    alert.textContent = words ?? "";
  }
  const showConnection = () => warn(kernel.isLive() ? null : model.get("_words").stopped);

  function send(message, ...rest) {
    if (!kernel.isLive()) return showConnection();
    if (message.act) timer ??= setTimeout(warn, PATIENCE_MS, model.get("_words").silent);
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
  model.on("change:_record", () => keep(key, model.get("_record")));
  kernel.onChange(showConnection);
  countView(1);
  if (earlier) model.send({ earlier });
  const stop = render({ model: { ...model, send }, el });
  el.firstChild.append(alert);
  return () => {
    clearTimeout(timer);
    stop();
    countView(-1);
  };
}
