// Small helpers for building elements. Children that are strings always stay text.

/** @typedef {Record<string, string | number | boolean | null>} Attributes */
/** @typedef {Node | string} Child */

/**
 * Set attributes, touching only those that differ. `null` removes one.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** @type {WeakMap<Element, {text: string, node: ChildNode | null}>} */
const written = new WeakMap();

/**
 * Change an element's text only if it differs, so that a screen reader doesn't repeat it.
 * It is never read back, since a browser's Translate may have replaced it.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  const before = written.get(element);
  if (before?.text === text) return;
  // A new node would have a notebook restyle all that is round the clock, so ours is used again.
  const node = element.firstChild;
  if (text && node && node === before?.node && !node.nextSibling) node.nodeValue = text;
  else element.textContent = text;
  written.set(element, { text, node: element.firstChild });
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/** @type {(name: string, ...children: Child[]) => HTMLDivElement} */
export const div = (name, ...children) => html("div", { class: name }, ...children);

/** @param {string} name */
export const playerName = (name) => html("bdi", { translate: "no" }, name);

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} onClick
 * @param {Attributes} attributes
 */
export function button(label, onClick, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** @param {Link} link */
export const anchor = ({ name, href, ...more }) => html("a", { href, ...more }, name);

/**
 * A row of radio buttons. Its own form keeps its group apart from every other view's.
 * @template {string} T
 * @param {string} label
 * @param {Record<T, string>} options - a label for each value
 * @param {(value: T) => void} onChoose
 */
export function choice(label, options, onChoose) {
  const group = html("div", { class: "cw-choice", role: "radiogroup", "aria-label": label });
  const inputs = /** @type {T[]} */ (Object.keys(options)).map((value) => {
    const input = html("input", { type: "radio", name: "choice", value });
    input.addEventListener("change", () => onChoose(value));
    group.append(html("label", {}, input, html("span", {}, options[value])));
    return input;
  });
  return {
    element: html("form", {}, group),
    /** @param {string | null} value */
    show(value) {
      for (const input of inputs) input.checked = input.value === value;
    },
  };
}

/**
 * Wrap a drawing function so that it runs only when it is given something new.
 * @template {unknown[]} T
 * @param {(...values: T) => void} draw
 * @returns {(...values: T) => void}
 */
export function whenChanged(draw) {
  /** @type {T | undefined} */
  let drawn;
  return (...values) => {
    if (!drawn || values.some((value, i) => value !== drawn?.[i])) draw(...values);
    drawn = values;
  };
}

/**
 * An element that holds one of art.js's drawings.
 * @param {string} name - its class
 * @param {string} drawing
 */
export function picture(name, drawing) {
  const element = html("span", { class: name });
  element.innerHTML = drawing;
  return element;
}

/**
 * Call `onResize` with an element's size now and whenever it changes, unless it is hidden.
 * The browser drops the observer along with the element.
 * @param {Element} element
 * @param {(width: number, height: number) => void} onResize
 */
export function watchSize(element, onResize) {
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width) onResize(contentRect.width, contentRect.height);
  }).observe(element);
}

/**
 * Call `onChange` with whether enough of an element is on screen to be noticed.
 * @type {(element: Element, onChange: (isInSight: boolean) => void) => void}
 */
export function watchSight(element, onChange) {
  const threshold = 0.35;
  // VS Code can call an element intersecting when none of it shows, so the share decides.
  const tell = (/** @type {IntersectionObserverEntry[]} */ changes) =>
    onChange(changes[changes.length - 1].intersectionRatio >= threshold);
  new IntersectionObserver(tell, { threshold }).observe(element);
}

/** @type {(file: Blob, name: string) => void} */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** @type {(term: string, text: string) => HTMLElement} */
export const described = (term, text) =>
  html("div", {}, html("dt", {}, term), html("dd", {}, text));
