// What a panel needs only when a kernel is behind it: downloads, word of a kernel that has gone,
// and a record of the user's work, kept by the browser because it outlives the kernel.

const PATIENCE_MS = 4000;
const RECORDS = "boardgames.work";
const MOST_RECORD_LETTERS = 1_000_000; // Of about five million, which JupyterLab shares.

function readRecords() {
  try {
    return new Map(JSON.parse(localStorage.getItem(RECORDS)));
  } catch {
    return new Map();
  }
}

function keep(key, record) {
  const records = readRecords();
  records.delete(key);
  if (record) records.set(key, record);
  const latestLast = [...records];
  while (latestLast.length > 1 && JSON.stringify(latestLast).length > MOST_RECORD_LETTERS) {
    latestLast.shift();
  }
  localStorage.setItem(RECORDS, JSON.stringify(latestLast));
}

// If a model takes two seconds to start, as on a busy machine, anywidget drops all its messages.
async function hearDespiteLateStart(model) {
  const own = await model.widget_manager.get_model(model.get("_id"));
  try {
    await own._handle_comm_msg({ content: { data: {} } });
  } catch {
    const plainModel = Object.getPrototypeOf(Object.getPrototypeOf(own));
    own.comm.on_msg(plainModel._handle_comm_msg.bind(own));
    own.comm.send({ method: "request_state" });
  }
}

export async function connect(model) {
  const key = model.get("_storage_key");
  const earlier = readRecords().get(key);
  model.on("change:_record", () => keep(key, model.get("_record")));
  await hearDespiteLateStart(model);
  if (earlier) model.send({ earlier });
}

function saveFile(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function show(render, model, el) {
  const view = Math.random();
  const alert = Object.assign(document.createElement("div"), { role: "alert" });
  const own = await model.widget_manager.get_model(model.get("_id"));
  let timer;

  function warn(words) {
    clearTimeout(timer);
    timer = undefined;
    alert.className = words ? "bg-alert bg-stopped" : "";
    alert.textContent = words ?? "";
  }
  const showConnection = () => warn(own.comm_live ? null : model.get("_words").stopped);

  function send(message, ...rest) {
    if (!own.comm_live) return showConnection();
    if (message.act) timer ??= setTimeout(warn, PATIENCE_MS, model.get("_words").silent);
    model.send({ ...message, view }, ...rest);
  }

  // Every view hears a download. It is for the one that asked, or else for the first to hear.
  model.on("msg:custom", (message, buffers) => {
    if (!message.download || message.isSaved || (message.view ?? view) !== view) return;
    message.isSaved = true;
    saveFile(message.download, buffers[0]);
  });
  model.on("change:page comm_live_update", showConnection);
  const stop = render({ model: { ...model, send }, el });
  el.querySelector(".bg-panel").append(alert);
  return () => {
    clearTimeout(timer);
    stop?.();
  };
}
