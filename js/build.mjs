// Bundles the front end into the Python package. With --check, fails if a bundle is stale.
// This is .mjs because "type": "module" in package.json would break JupyterLab's scripts in .venv.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { BUNDLING } from "./bundling.mjs";
import { tooNew } from "./check-css.mjs";

const inMemory = { ...BUNDLING, write: false };
const widget = await build({
  ...inMemory,
  entryPoints: ["js/widget.js", "js/style/widget.css"],
  entryNames: "widget",
  outdir: "clock_widget/widget/static",
  // A notebook needs a newer browser than a phone's page does, and nested CSS is a fifth smaller.
  supported: { nesting: true },
});
const pages = await build({
  ...inMemory,
  entryPoints: ["js/room/main.js", "js/room/main.css"],
  entryNames: "pages",
  outdir: "clock_widget/rooms/server/static",
});

for (const { path, text } of [widget, pages].flatMap(({ outputFiles = [] }) => outputFiles)) {
  const faults = path.endsWith(".css") ? tooNew(text) : [];
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) faults.push("it is stale: run `npm run build`");
  for (const fault of faults) {
    console.error(`${path}: ${fault}`);
    process.exitCode = 1;
  }
}
