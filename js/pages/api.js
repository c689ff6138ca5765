// Talking to the server.

const TIMEOUT_MS = 5000;

/** Its message is a sentence that a player can read. `status` is 0 if no answer came. */
export class ApiError extends Error {
  /**
   * @param {string} reason
   * @param {number} status
   */
  constructor(reason, status) {
    super(`${reason[0].toUpperCase()}${reason.slice(1)}.`);
    this.status = status;
  }
}

/** @typedef {{method?: string, token?: string, body?: object}} Options */

/**
 * Resolves to the answer's JSON, or to a Blob if it is a file.
 * @param {string} path - under /api/
 * @param {Options} options
 * @returns {Promise<any>}
 */
export async function api(path, { method = "GET", token, body } = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let [status, reply] = [0, /** @type {any} */ (null)];
  try {
    const response = await fetch(`/api/${path}`, {
      method,
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: timeout.signal,
    });
    const type = response.headers.get("Content-Type") ?? "";
    reply = await (type.includes("json") ? response.json() : response.blob());
    // A Wi-Fi's sign-in page answers everything with status 200.
    if (response.ok && !type.includes("html")) return reply;
    status = response.ok ? 0 : response.status;
  } catch {
    // No whole answer came.
  } finally {
    clearTimeout(timer);
  }
  const fault = status
    ? `the server has a problem (error ${status})`
    : "the server can't be reached";
  throw new ApiError(`${reply?.detail || fault}`, status);
}

/** @param {unknown} error */
export const reasonFor = (error) => (error instanceof Error ? error.message : `${error}`);

/**
 * Load something now, and again every so often while the page is in view.
 * Returns a function that loads it at once. An answer that has been overtaken is never shown.
 * @template T
 * @param {number} seconds
 * @param {() => Promise<T>} load
 * @param {(loaded: T) => void} show
 * @param {(trouble: string) => void} tell - gets "" when all is well
 */
export function poll(seconds, load, show, tell) {
  let [timer, latest] = [0, 0];
  async function refresh() {
    clearTimeout(timer);
    const turn = ++latest;
    try {
      const loaded = await load();
      if (turn !== latest) return;
      show(loaded);
      tell("");
    } catch (error) {
      if (turn !== latest) return;
      tell(reasonFor(error));
    }
    wait();
  }
  function wait() {
    timer = +setTimeout(() => (document.hidden ? wait() : refresh()), 1000 * seconds);
  }
  refresh();
  return refresh;
}
