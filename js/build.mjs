// Bundles the front end into the Python package. With --check, fails if a bundle is stale.
// This is .mjs because "type": "module" in package.json would break JupyterLab's scripts in .venv.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { BUNDLING } from "./bundling.mjs";
import { tooNew } from "./check-css.mjs";

const { outputFiles = [] } = await build({
  ...BUNDLING,
  entryPoints: [
    { in: "js/widget.js", out: "widget/static/widget" },
    { in: "js/style/widget.css", out: "widget/static/widget" },
    { in: "js/room/main.js", out: "rooms/server/static/pages" },
    { in: "js/room/main.css", out: "rooms/server/static/pages" },
  ],
  outdir: "clock_widget",
  write: false,
});

for (const { path, text } of outputFiles) {
  const faults = path.endsWith(".css") ? tooNew(text) : [];
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) faults.push("it is stale: run `npm run build`");
  for (const fault of faults) {
    console.error(`${path}: ${fault}`);
    process.exitCode = 1;
  }
}
