// All the script that each widget brings. The rest is in a model that they share.

function start(assets) {
  document.head.appendChild(document.createElement("style")).textContent = assets.get("styles");
  return import(URL.createObjectURL(new Blob([assets.get("script")], { type: "text/javascript" })));
}

export default {
  async render({ model, el, host }) {
    const name = model.get("_assets");
    const assets = await host.getModel(name).catch(() => host.getModel(name));
    return (await (globalThis[Symbol.for(name)] ??= start(assets))).show(model, el);
  },
};
