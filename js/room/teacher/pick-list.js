// A live list from which the teacher can pick many rows to delete. Rows stay put as it is refreshed.

import { button, div, html, playerName, write } from "../../clock/dom.js";
import { commas } from "../../words/numbers.js";
import { labelledField } from "../field.js";
import { action } from "../parts.js";

/** With fewer rows than this, there is no need to search. */
const LONG = 6;
/** Well under the server's limit on a request. */
const MOST_BYTES = 1500;

/**
 * @template {{name: string, games: number}} T
 * @template {string | number} K
 * @param {object} of
 * @param {Trouble} of.trouble
 * @param {string} of.room - whose list it is, or ""
 * @param {string} of.noun
 * @param {string} of.verb
 * @param {(item: T) => K} of.keyOf
 * @param {(item: T, tick: HTMLElement) => {element: HTMLElement, show: (item: T) => void}} of.createRow
 * @param {(keys: K[]) => Promise<unknown>} of.remove
 * @param {(count: number) => string} of.warning
 * @param {() => Promise<void>} of.refresh
 */
export function createPickList(of) {
  const { trouble, room, noun, verb, keyOf, createRow, remove, warning, refresh } = of;
  /** @type {Map<K, {item: T, box: HTMLInputElement} & ReturnType<typeof createRow>>} */
  const rows = new Map();
  const list = html("ul");
  // With type="search", Escape would empty it.
  const search = labelledField(`Find a ${noun}`, room, { role: "searchbox" });
  const picked = () => [...rows].filter(([, row]) => row.box.checked && !row.element.hidden);

  function draw() {
    const text = search.input.value.trim().toLowerCase();
    for (const row of rows.values()) {
      row.element.hidden = !row.item.name.toLowerCase().includes(text);
    }
    const count = picked().length;
    write(removeButton, `${verb} ${count ? commas(count) : "the"} ticked`);
    removeButton.disabled = !count;
    shortcuts.hidden = rows.size < LONG && !text;
    removeButton.hidden = !rows.size;
  }

  /** @type {(label: string, wanted: (item: T) => boolean) => HTMLElement} */
  const ticker = (label, wanted) =>
    button(label, () => {
      for (const row of rows.values()) row.box.checked = !row.element.hidden && wanted(row.item);
      draw();
    });

  const removeButton = action(trouble, "", async () => {
    const keys = picked().map(([key]) => key);
    if (!confirm(warning(keys.length))) return;
    for (const batch of batches(keys)) await remove(batch);
    await refresh();
  });
  const shortcuts = div(
    "picking",
    search.element,
    ticker("Tick all", () => true),
    ticker("Tick those with no games", (item) => !item.games),
    ticker("Untick all", () => false),
  );

  search.input.addEventListener("input", draw);
  list.addEventListener("change", draw);
  draw();

  /** @param {T} item */
  function newRow(item) {
    const box = html("input", { type: "checkbox" });
    const tick = html("label", { class: "tick" }, box, playerName(item.name));
    const row = { item, box, ...createRow(item, tick) };
    rows.set(keyOf(item), row);
    list.append(row.element);
    return row;
  }

  return {
    element: html("div", {}, shortcuts, list, removeButton),
    clearSearch: search.forget,
    /** @param {T[]} items */
    show(items) {
      const keys = new Set(items.map(keyOf));
      for (const [key, row] of rows) {
        if (keys.has(key)) continue;
        row.element.remove();
        rows.delete(key);
      }
      for (const item of items) {
        const row = rows.get(keyOf(item)) ?? newRow(item);
        row.item = item;
        row.show(item);
      }
      draw();
    },
  };
}

/**
 * @template K
 * @param {K[]} keys
 * @returns {K[][]}
 */
function batches(keys) {
  if (new Blob([JSON.stringify(keys)]).size <= MOST_BYTES) return [keys];
  const half = Math.ceil(keys.length / 2);
  return [...batches(keys.slice(0, half)), ...batches(keys.slice(half))];
}
