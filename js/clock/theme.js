// Following the host's light or dark theme.

const DARK = `[data-jp-theme-light="false"], [data-theme="dark"], .dark, .vscode-dark,
  .vscode-high-contrast`;
// VS Code gives its light high-contrast theme the dark one's class too, so light is asked first.
const LIGHT = `[data-jp-theme-light="true"], [data-theme="light"], .light, .vscode-light,
  .vscode-high-contrast-light`;

/**
 * Keep `root`'s data-theme and data-still up to date, and return the function that stops.
 * @param {HTMLElement} root
 */
export function followTheme(root) {
  const { body, documentElement } = document;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const update = () => {
    const isDark = !body.closest(LIGHT) && (body.closest(DARK) || dark.matches);
    root.dataset.theme = isDark ? "dark" : "light";
    root.toggleAttribute("data-still", still.matches || body.matches(".vscode-reduce-motion"));
  };
  const observer = new MutationObserver(update);
  const attributeFilter = ["class", "data-jp-theme-light", "data-theme"];
  for (const element of [body, documentElement]) observer.observe(element, { attributeFilter });
  for (const query of [dark, still]) query.addEventListener("change", update);
  update();
  return () => {
    observer.disconnect();
    for (const query of [dark, still]) query.removeEventListener("change", update);
  };
}
