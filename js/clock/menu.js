// The Menu: every control that a game can do without.

import { download, resetTally } from "../charts/actions.js";
import * as words from "../words/game.js";
import { fullScreen } from "./bar.js";
import { createBoxes, sessionsDraft } from "./boxes.js";
import { anchor, button, choice, div, html, set, write } from "./dom.js";
import { createSettings } from "./settings.js";
import { shareButton } from "./share.js";

/** @type {CreatePart} */
export function createMenu(controller, view) {
  const { model, host, python } = controller;
  const close = button("Close", () => view.open("game"));
  const heading = div("cw-heading", html("h2", {}, "Menu"), close);
  const settings = createSettings(controller);
  const dealing = createDealing(controller, view);
  const views = choice("Show", { clock: "Clock", both: "Both", charts: "Charts" }, (value) => {
    controller.set("view", value);
    view.open("game");
  });
  const sound = button("", () => controller.set("sound", !model.get("sound")));
  const ofTheTally = [
    button("Download", download(controller, view)),
    button("Reset tally", () => resetTally(controller, view)),
  ];
  const buttons = [
    sound,
    fullScreen(controller, view),
    shareButton(controller, view),
    ...ofTheTally,
  ];
  const element = div(
    "cw-menu",
    heading,
    settings.element,
    dealing.element,
    host.kind === "page" ? "" : views.element,
    div("cw-menu-buttons", ...buttons),
    div("cw-menu-links", ...(host.links ?? []).map(anchor)),
    words.hasCells(host) ? html("p", {}, words.otherGame(controller.cursor.script)) : "",
  );
  set(element, { role: "group", "aria-label": "Menu", tabindex: -1 });

  return {
    element,
    draw() {
      settings.draw();
      dealing.draw();
      views.show(model.get("view"));
      write(sound, `Turn sound ${model.get("sound") ? "off" : "on"}`);
      for (const each of ofTheTally) {
        each.hidden = !model.get("_chart");
        each.disabled = python.trouble === "saved copy";
      }
    },
  };
}

/**
 * The number of the deal on the clock, and a field that opens another.
 * @type {CreatePart}
 */
function createDealing(controller, view) {
  const { model, python } = controller;
  const name = "Deal number";
  const box = createBoxes([{ "aria-label": name, placeholder: name }], {
    read: ([typed]) => ({ value: typed }),
    write: () => [],
    current: () => "",
    async take(typed, occasion) {
      const reply = occasion === "enter" && (await view.deal({ type: "deal", number: typed }));
      if (reply && !reply.refused) box.discard();
    },
    say: view.say,
    draft: sessionsDraft(controller, "deal"),
  });
  const [number] = box.inputs;
  const go = button("Open", () => box.submit("enter"));
  const title = html("p", { class: "cw-label cw-deal" });
  const fields = html("div", {}, number, go);
  return {
    element: div("cw-dealing-by-number", title, fields),
    draw() {
      box.draw();
      write(title, words.dealName(model.get("_label")));
      fields.hidden = !model.get("_chart"); // A room's page plays only its deals and the daily.
      number.disabled = go.disabled = python.trouble === "saved copy";
    },
  };
}
