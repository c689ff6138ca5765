// How every bundle is made.

/** The oldest browsers that the docs name. A phone's page loads the widget, so this holds for all. */
export const OLDEST = { chrome: 100, firefox: 100, ios: 15, safari: 15 };

/** @type {import("esbuild").BuildOptions} */
export const BUNDLING = {
  bundle: true,
  minify: true,
  format: "esm",
  target: Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`),
};
