// All that a widget takes from anywidget and ipywidgets past their published interfaces.

// anywidget's stand-in for the model does not say whether its kernel is alive: `comm_live` does.
async function watchKernel(model) {
  const real = await model.widget_manager.get_model(model.get("_id"));
  // If a model takes two seconds to start, as on a busy machine, anywidget drops all its messages.
  await real._handle_comm_msg({ content: { data: {} } }).catch(() => {
    real.comm.on_msg(Object.getPrototypeOf(Object.getPrototypeOf(real))._handle_comm_msg.bind(real));
    real.comm.send({ method: "request_state" });
  });
  return { isLive: () => real.comm_live, onChange: (heed) => model.on("comm_live_update", heed) };
}
