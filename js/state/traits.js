// The part of anywidget's model that holds the clock's state, and tells it of each change.

export class Traits {
  /** @type {Record<string, ((value: any) => void)[]>} */
  #listeners = {};
  #state;

  /** @param {Partial<State>} state - the rest must be given to `update` before a clock reads it */
  constructor(state) {
    this.#state = /** @type {State & Writable} */ ({ ...state });
  }

  /** @type {Model["get"]} */
  get(key) {
    return this.#state[key];
  }

  save_changes() {}

  /** @type {Model["on"]} */
  on(event, listener) {
    this.#listeners[event] = [...(this.#listeners[event] ?? []), listener];
  }

  /** @param {Partial<State>} changes */
  update(changes) {
    const keys = /** @type {(keyof State)[]} */ (Object.keys(changes)).filter(
      (key) =>
        changes[key] !== this.#state[key] &&
        JSON.stringify(changes[key]) !== JSON.stringify(this.#state[key]),
    );
    Object.assign(this.#state, ...keys.map((key) => ({ [key]: changes[key] })));
    for (const key of keys) this.emit(`change:${key}`);
  }

  /** @type {(event: string, value?: unknown) => void} */
  emit(event, value) {
    for (const listener of this.#listeners[event] ?? []) listener(value);
  }
}
