// The teacher's secret. This browser keeps it, so that it never has to be on screen.

const KEY = "clock-widget teacher";
/** For this page only, where storage is blocked or the secret has not been accepted yet. */
let given = "";

export function teacherSecret() {
  try {
    return given || (localStorage.getItem(KEY) ?? "");
  } catch {
    return given;
  }
}

/** The secret follows the #, which browsers never send. Take it out of the address bar. */
export function takeSecretFromLink() {
  given = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
}

/** @param {string} secret - "" forgets it, in every tab */
export function keepSecret(secret) {
  given = secret;
  try {
    localStorage.setItem(KEY, secret);
    given = "";
  } catch {
    // It lasts as long as the page.
  }
}

/** A page that was drawn with the secret, or without it, starts again when that changes. */
export function followSigningOut() {
  addEventListener("storage", ({ key }) => (key ?? KEY) === KEY && location.reload());
}
