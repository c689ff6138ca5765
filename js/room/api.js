// Talking to the server.

import * as words from "../words/pages.js";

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
    /** Whether the same request may work if it is tried again. */
    this.mayPass = !status || status === 429 || status >= 500;
    /** Whether a player's seat has gone, because they were removed or their room was deleted. */
    this.isSeatGone = status === 404 || status === 410;
  }
}

/** @typedef {{method?: string, token?: string, body?: object}} Options */

/**
 * Resolves to the answer's JSON, or to a Blob if it is a file.
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<any>}
 */
export async function api(path, { method = "GET", token, body } = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  let [status, reply] = [0, /** @type {any} */ (null)];
  try {
    const response = await fetch(path, {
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
  const fault = status ? words.serverFault(status) : words.UNREACHABLE;
  throw new ApiError(`${reply?.detail || fault}`, status);
}

/** @param {unknown} error */
export const reasonFor = (error) => (error instanceof Error ? error.message : `${error}`);

/**
 * Try again each second, for as long as the fault is one that may pass.
 * @type {<T>(work: () => Promise<T>, tell?: (trouble: string) => void) => Promise<T>}
 */
export async function untilAnswered(work, tell) {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ApiError && error.mayPass)) throw error;
      tell?.(error.message);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

/**
 * Do something now, and again every so often while the page is in view, one time after another.
 * @param {number} seconds
 * @param {() => Promise<unknown>} work
 * @param {(trouble: string) => void} [tell] - gets "" when all is well
 */
export function poll(seconds, work, tell) {
  let [timer, stopped, last] = [0, false, Promise.resolve()];
  function now() {
    last = last.then(async () => {
      const trouble = await work().then(() => "", reasonFor);
      tell?.(trouble);
      wait();
    });
    return last;
  }
  function wait() {
    clearTimeout(timer);
    timer = +setTimeout(() => stopped || (document.hidden ? wait() : now()), 1000 * seconds);
  }
  now();
  return {
    now,
    stop() {
      stopped = true;
    },
  };
}
