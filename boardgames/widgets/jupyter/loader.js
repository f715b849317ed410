// All the script that each widget brings. The rest is in a model that they share.

async function start(assets) {
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = assets.get("styles");
  const link = (name) => URL.createObjectURL(new Blob([assets.get(name)], { type: "text/javascript" }));
  return Promise.all([import(link("panel")), import(link("kernel"))]);
}

async function load({ get, widget_manager: manager }) {
  const id = get("_assets").replace("IPY_MODEL_", "");
  const assets = await manager.get_model(id).catch(() => manager.get_model(id));
  return (assets.started ??= start(assets));
}

export default {
  initialize({ model }) {
    load(model).then(([, kernel]) => kernel.connect(model));
  },
  async render({ model, el }) {
    const [panel, kernel] = await load(model);
    return kernel.show(panel.default.render, model, el);
  },
};
