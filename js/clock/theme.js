// Following the host's light or dark theme.

const DARK = '[data-jp-theme-light="false"], .vscode-dark, .vscode-high-contrast, .dark';
// VS Code gives its light high-contrast theme the dark one's class too, so light is asked first.
const LIGHT = '[data-jp-theme-light="true"], .vscode-light, .vscode-high-contrast-light, .light';

/**
 * Keep `root`'s data-theme and data-still up to date, and return the function that stops.
 * @param {HTMLElement} root
 */
export function followTheme(root) {
  const { body } = document;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const update = () => {
    const isDark = !body.matches(LIGHT) && (body.matches(DARK) || dark.matches);
    root.dataset.theme = isDark ? "dark" : "light";
    root.toggleAttribute("data-still", still.matches || body.matches(".vscode-reduce-motion"));
  };
  const observer = new MutationObserver(update);
  observer.observe(body, { attributeFilter: ["class", "data-jp-theme-light"] });
  for (const query of [dark, still]) query.addEventListener("change", update);
  update();
  return () => {
    observer.disconnect();
    for (const query of [dark, still]) query.removeEventListener("change", update);
  };
}
