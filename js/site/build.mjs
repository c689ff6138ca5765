// The part of writing the site that needs Node: its bundles, and its Python packed by Pyodide.

import { build } from "esbuild";
import { loadPyodide } from "pyodide";
import { BUNDLING } from "../bundling.mjs";

const [app, packages, out] = process.argv.slice(2);

await build({
  ...BUNDLING,
  entryPoints: ["js/site/site.js", "js/site/site.css", "js/site/worker.js"],
  outdir: app,
});

const pyodide = await loadPyodide();
for (const [inside, root] of Object.entries({ "/packages": packages, "/out": out })) {
  pyodide.mountNodeFS(inside, root);
}
pyodide.runPython(`
import pathlib, sys
sys.dont_write_bytecode = True
sys.path.append("/packages")
import encodings.cp437  # The worker's unzipping needs it.
from clock_widget.site.pack import pack
pack(pathlib.Path("/packages"), pathlib.Path("/out"))
`);
