// Run by bytecode.py: node compile.mjs PYODIDE_FOLDER SOURCES.zip BYTECODE.zip

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

process.on("uncaughtException", (error) => (console.error(error.message), process.exit(1)));
const [folder, sources, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const lockFileContents = { info: { abi_version: "2026_0", arch: "wasm32", python: "3.14.2" }, packages: {} };
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ indexURL: folder, lockFileContents, env });
python.unpackArchive(new Uint8Array(readFileSync(sources)), "zip", { extractDir: "/library" });
python.runPython(`
import importlib, marshal, pathlib, sys, zipfile
from importlib.util import MAGIC_NUMBER

sys.path.insert(0, "/library")
for path in pathlib.Path("/library").glob("boardgames/**/*.py"):
    parts = path.with_suffix("").parts[2:]
    if {"screens", "adapter", "addresses", "spec"} & {*parts} or parts[-1] in ("art", "game_bots", "charts"):
        importlib.import_module(".".join(parts).removesuffix(".__init__"))

specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
loaded = {spec.origin: spec for spec in specs if spec and str(spec.origin).endswith(".py")}
with zipfile.ZipFile("/bytecode.zip", "w") as archive:
    for origin, spec in loaded.items():
        name = origin.removeprefix("/library/").rpartition(".zip/")[2]
        archive.writestr(name, MAGIC_NUMBER + bytes(12) + marshal.dumps(spec.loader.get_code(spec.name)))
`);
writeFileSync(target, python.FS.readFile("/bytecode.zip"));
