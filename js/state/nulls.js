// In JupyterLite, Python's None arrives as undefined. Behind this, the clock only ever meets null.

/**
 * @param {Model} model
 * @returns {Model}
 */
export function withNulls(model) {
  const mended = new WeakSet();
  /**
   * In place, so that a value which hasn't changed is still the same object.
   * @param {any} value
   */
  function mend(value) {
    if (value && typeof value === "object" && !mended.has(value)) {
      mended.add(value);
      for (const key of Object.keys(value)) value[key] = mend(value[key]);
    }
    return value ?? null;
  }
  return {
    get: (key) => mend(model.get(key)),
    set: (key, value) => model.set(key, value),
    save_changes: () => model.save_changes(),
    on: (event, listener) => model.on(event, listener),
    send: (request) => model.send(request),
  };
}
