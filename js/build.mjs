// Bundles the front end into the Python package. With --check, fails if a bundle is stale.
// This is .mjs because "type": "module" in package.json would break JupyterLab's scripts in .venv.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const checking = process.argv.includes("--check");

const { outputFiles = [] } = await build({
  entryPoints: [
    { in: "js/widget.js", out: "widget/static/widget" },
    { in: "js/style/widget.css", out: "widget/static/widget" },
    { in: "js/pages/pages.js", out: "rooms/server/static/pages" },
    { in: "js/pages/pages.css", out: "rooms/server/static/pages" },
  ],
  outdir: "clock_widget",
  bundle: true,
  minify: true,
  format: "esm",
  // The phone pages load the widget too, so both are built for the oldest phones we support.
  target: ["chrome100", "firefox100", "ios15", "safari15"],
  write: !checking,
});

for (const { path, text } of outputFiles) {
  if (readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale: run \`npm run build\``);
    process.exitCode = 1;
  }
}
