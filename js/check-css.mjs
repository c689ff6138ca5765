// esbuild lowers the CSS that it can, and lets the rest through. This finds the rest.

import { createRequire } from "node:module";
import { OLDEST } from "./bundling.mjs";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const { css: known } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Ignoring these costs only polish. `:has` is for notebooks, `oklch` is for a page's own colours,
 * and `:fullscreen` needs a button that hides. */
const HARMLESS =
  /^(accent-color|contain|content-visibility|forced-color-adjust|scrollbar-width|text-wrap|focus-visible|fullscreen|has|oklch)$/;

const KINDS = /** @type {const} */ ([
  [/[{;]([a-z][a-z-]*):/g, known.properties],
  [/:([a-z-]+)[^;{}]*{/g, known.selectors],
  [/@([a-z-]+)/g, known["at-rules"]],
  [/([a-z-]+)\(/g, { ...known.types, ...known.types.color }],
]);

/**
 * The properties, selectors, rules and functions in minified CSS that one of our browsers lacks.
 * @param {string} css
 */
export function tooNew(css) {
  const found = KINDS.flatMap(([pattern, features]) =>
    [...css.matchAll(pattern)].flatMap(([, name]) => {
      const support = /** @type {any} */ (features)[name]?.__compat?.support;
      if (!support || HARMLESS.test(name)) return [];
      /** @param {any} way */
      const isUsed = (way) =>
        !way.flags && css.includes(way.alternative_name ?? (way.prefix ?? "") + name);
      return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
        const ways = [support[browser === "ios" ? "safari_ios" : browser]].flat().filter(isUsed);
        const hasIt = ways.some((way) => +`${way.version_added}`.replace("≤", "") <= oldest);
        return hasIt ? [] : [`${name} is not in ${browser} ${oldest}`];
      });
    }),
  );
  return [...new Set(found)];
}
