// One JSON value in the browser's storage.

/** @template T */
export class StoredValue {
  #key;
  #storage;
  #onTrouble;

  /**
   * @param {string} name
   * @param {"localStorage" | "sessionStorage"} storage - even naming it throws if it is blocked
   * @param {(error: unknown) => void} onTrouble
   */
  constructor(name, storage, onTrouble) {
    this.#key = `clock-widget ${name}`;
    this.#storage = storage;
    this.#onTrouble = onTrouble;
  }

  /** @returns {T | null} */
  read() {
    const { value = null } = this.#open();
    return value;
  }

  /** @returns {T | string | null} what isn't JSON comes as the text that it is */
  readOrText() {
    const { value, text } = this.#open();
    return value === undefined ? text : value;
  }

  /** @returns {{text: string | null, value?: T}} */
  #open() {
    let text = null;
    try {
      text = window[this.#storage].getItem(this.#key);
      return { text, value: JSON.parse(text ?? "null") };
    } catch {
      return { text };
    }
  }

  /** @param {T | null} value */
  write(value) {
    try {
      window[this.#storage].setItem(this.#key, JSON.stringify(value));
    } catch (error) {
      this.#onTrouble(error);
    }
  }

  /** @param {() => void} listener */
  onChangeInOtherTab(listener) {
    addEventListener("storage", ({ key }) => key === this.#key && listener());
  }
}
