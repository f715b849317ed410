// The extension that `boardgames lab` and `boardgames present` load. It needs no build step.
// Its three uses of private interfaces are marked "Private". They cap Lab's and Voila's versions.

(() => {
  const RUN_ALL = /^notebook:(run-all-cells|restart-run-all)$/;
  const SETTLING_MS = 3000; // Widgets are drawn a little after their cells have run.
  const TAKING_OVER = ["wheel", "pointerdown", "keydown", "touchstart"];

  // Outputs above the reader shrink and grow, so it is a cell that is held still, not an offset.
  function holdInView({ widgets: cells, outerNode: scroller }) {
    const offset = (cell) => cell.node.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    const inView = cells.filter((cell) => cell.node.offsetHeight && offset(cell) + cell.node.offsetHeight > 0);
    const held = inView.find((cell) => offset(cell) >= 0 && offset(cell) < scroller.clientHeight) ?? inView[0];
    const hold = new AbortController();
    if (!held) return hold;
    const wanted = offset(held);
    for (const type of TAKING_OVER) {
      scroller.addEventListener(type, () => hold.abort(), { capture: true, passive: true, signal: hold.signal });
    }
    requestAnimationFrame(function correct() {
      if (hold.signal.aborted || held.isDisposed) return;
      const drift = held.node.offsetHeight ? offset(held) - wanted : 0;
      if (Math.abs(drift) >= 1) scroller.scrollTop += drift;
      requestAnimationFrame(correct);
    });
    return hold;
  }

  // Run All would leave the reader at the last cell. Private: no setting stops that, and the signal
  // `commandExecuted` comes after the scroll, so the command and the scrolling are wrapped.
  function stayOnRunAll({ commands, shell }) {
    const execute = commands.execute.bind(commands);
    commands.execute = (command, ...rest) => {
      const notebook = shell.currentWidget?.content;
      if (!RUN_ALL.test(command) || !notebook?.outerNode) return execute(command, ...rest);
      const hold = holdInView(notebook);
      const { activeCellIndex } = notebook;
      notebook.scrollToItem = notebook.scrollToCell = async () => {};
      hold.signal.addEventListener("abort", () => {
        delete notebook.scrollToItem;
        delete notebook.scrollToCell;
      });
      const running = execute(command, ...rest);
      notebook.activeCellIndex = activeCellIndex;
      return running.finally(() => setTimeout(() => hold.abort(), SETTLING_MS));
    };
  }

  // Voila gives up on a widget after two seconds, even if it arrived while the page was too busy.
  // Private: the wait cannot be set, so `get_model` is wrapped.
  function waitForWidgets(manager) {
    const find = manager.get_model.bind(manager);
    manager.get_model = async (id) => {
      for (;;) {
        const areAllHere = manager.restoredStatus;
        try {
          return await find(id);
        } catch (error) {
          if (areAllHere) throw error;
        }
        await new Promise((wake) => setTimeout(wake, 100));
      }
    };
  }

  // `boardgamesRunAll` is for the button of a widget that has stopped. Voila runs a page as it loads.
  function activate(app) {
    const voila = app.widgetManagerPromise;
    if (voila) voila.promise.then(waitForWidgets);
    else stayOnRunAll(app);
    window.boardgamesRunAll = () => (voila ? location.reload() : app.commands.execute("notebook:run-all-cells"));
  }

  // Private: what Lab's build tools would wrap around it, which would take Node.js to install.
  const plugin = { id: "boardgames:plugin", autoStart: true, activate };
  (window._JUPYTERLAB ??= {}).boardgames = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
