// Talking to the leaderboard server.

const PATIENCE_MS = 5000;

/**
 * Rejects with an Error whose message a player can read.
 * @param {string} path - under /api/
 * @param {{method?: string, token?: string, body?: object}} options
 * @returns {Promise<any>}
 */
export async function api(path, { method = "GET", token, body } = {}) {
  const response = await fetch(`/api/${path}`, {
    method,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  const reply = await response?.json().catch(() => undefined);
  if (response?.ok && reply !== undefined) return reply;
  const reason = `${reply?.detail ?? "the server can't be reached"}`;
  throw new Error(`${reason[0].toUpperCase()}${reason.slice(1)}.`);
}

/** @param {unknown} error */
export const reasonFor = (error) => (error instanceof Error ? error.message : `${error}`);

/**
 * Refresh now, and then again and again while the page is in view.
 * @param {number} seconds
 * @param {() => Promise<void>} refresh
 * @param {(trouble: string) => void} tell - gets "" when all is well
 */
export async function keepFresh(seconds, refresh, tell) {
  if (!document.hidden)
    await refresh().then(
      () => tell(""),
      (error) => tell(reasonFor(error)),
    );
  setTimeout(() => keepFresh(seconds, refresh, tell), 1000 * seconds);
}
