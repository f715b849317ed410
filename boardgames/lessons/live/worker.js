// Runs adapter.py in Pyodide. The first message brings every file, since a worker can load none.

const LOCK = { info: { abi_version: "2026_0", arch: "wasm32", python: "3.14.2" }, packages: {} };

async function unpack(text) {
  const packed = await fetch(`data:;base64,${text}`);
  return new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// WebKit cannot read a Blob in a worker that has no origin.
const importText = (bytes) =>
  import(`data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(bytes))}`);

function install(disk, folder, bytes, sizes) {
  let at = 0;
  for (const [name, size] of Object.entries(sizes)) {
    disk.mkdirTree(`${folder}/${name.replace(/[^/]*$/, "")}`);
    disk.writeFile(`${folder}/${name}`, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}

async function start({ packed, sizes }) {
  const files = Object.fromEntries(Object.entries(packed).map(([name, text]) => [name, unpack(text)]));
  const [{ loadPyodide }, { default: createPyodideModule }, engine] = await Promise.all([
    files["pyodide.mjs"].then(importText),
    files["pyodide.asm.mjs"].then(importText),
    files["pyodide.asm.wasm"].then(WebAssembly.compile), // Pyodide would wait for ever if this failed.
  ]);
  self.fetch = async (address) => new Response(await files[String(address).split("/").pop()]);
  WebAssembly.instantiateStreaming = (_, imports) =>
    WebAssembly.instantiate(engine, imports).then((instance) => ({ instance, module: engine }), fail);
  const python = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: LOCK,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (disk, { sitePackages }) => install(disk, sitePackages, new Uint8Array(await files.library), sizes),
  });
  return python.pyimport("boardgames.lessons.live.adapter").Adapter((text) => postMessage(text));
}

function fail(error) {
  postMessage(JSON.stringify({ failure: String(error).trim().split("\n").pop() }));
}

let adapter, timer;

// Slow work goes on in slices, and a click that has come is answered between two of them.
function work() {
  clearTimeout(timer);
  timer = setTimeout(guarded(() => adapter.work() && work()));
}

const guarded = (action) => async (event) => {
  try {
    await action(event);
  } catch (error) {
    console.error(error);
    fail(error);
  }
};

onmessage = guarded(async ({ data }) => {
  if (!adapter) {
    adapter = await start(data);
    return postMessage(JSON.stringify({ ready: true }));
  }
  adapter.receive(data.text, new Uint8Array(data.bytes));
  work();
});
