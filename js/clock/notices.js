// What the player is waiting for, and anything that has gone wrong.

import * as words from "../words/game.js";
import { button, html, whenChanged, write } from "./dom.js";

/** @param {Controller} controller */
export function createNotices(controller) {
  const { model, python, host } = controller;
  /** @type {Map<string, string>} Each dismissed notice, and the occasion that it was dismissed on. */
  const dismissed = new Map();
  const element = html("div", { class: "cw-notices", role: "alert" });
  const waiting = html("p", { class: "cw-waiting" });

  /** Trouble with Python is told again when the player next needs it, and when a game ends. */
  const occasion = (/** @type {string} */ text) =>
    text === trouble() ? `${controller.wishes} ${controller.cursor.over}` : "always";

  /** A game can be played without it. Its result, the charts and any other wish can't. */
  function needsPython() {
    const isWishing = python.waitingFor.some(
      ({ type }) => !/^(move|play|pause|stop|odds)$/.test(type),
    );
    return isWishing || controller.cursor.over || model.get("view") !== "clock";
  }

  function trouble() {
    if (!python.trouble || (python.trouble === "starting" && !needsPython())) return "";
    const counts = ["yes", "before reset"].includes(model.get("_label").counts);
    const safe = python.absent
      ? controller.startIsKnown && model.get("_place").saved
      : controller.startIsKnown || !controller.cursor.position;
    const [cause, warning] = words.trouble(python.trouble, host);
    return counts && !safe && warning ? `${warning} ${cause}` : cause;
  }

  const show = whenChanged((/** @type {string} */ texts) => {
    const notices = /** @type {string[]} */ (JSON.parse(texts)).map((text) => {
      const dismiss = () => {
        dismissed.set(text, occasion(text));
        controller.update();
      };
      const isLoading = python.trouble === "starting" && text === trouble();
      const told = html("p", {}, text, (isLoading && host.progressBar) || "");
      return html("div", {}, told, button("Dismiss", dismiss));
    });
    element.replaceChildren(...notices);
  });

  function draw() {
    const fromPython = model.get("_notices").map((notice) => words.notice(notice, host));
    const texts = [trouble(), ...fromPython].filter(Boolean);
    for (const [text, when] of dismissed) {
      if (!texts.includes(text) || when !== occasion(text)) dismissed.delete(text);
    }
    show(JSON.stringify(texts.filter((text) => !dismissed.has(text))));
    const doing = python.waitingFor.map(words.doing).find(Boolean);
    waiting.hidden = !doing;
    write(waiting, doing ? words.waiting(doing, python.trouble ? host : null) : "");
  }

  return { element, waiting, draw };
}
