// The site's front page: a clock whose session runs in a web worker.

import { html } from "../clock/dom.js";
import { StandIn } from "../state/stand-in.js";
import createWidget from "../widget.js";
import { OLD_BROWSER } from "../words/game.js";
import * as words from "../words/site.js";
import { createLoading } from "./loading.js";
import { GameRecord } from "./record.js";

/** @import {Entry} from "./record.js" */

const KEPT_BY_A_LESSON = /** @type {const} */ (["lesson", "show_odds", "guess", "class_total"]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const address = Object.fromEntries(new URLSearchParams(location.search));
const loading = createLoading(Number(main.dataset.bytes));
main.replaceChildren(loading.element);
if (["WebAssembly", "DecompressionStream", "Worker"].every((name) => name in window)) start();
else loading.fail(OLD_BROWSER);

async function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @param {object} message */
  const post = (message) => worker.postMessage(JSON.stringify(message));
  /** @type {StandIn | undefined} */
  let model;
  /** @type {Entry | null} */
  let atFirstCard = null;
  /** @type {Notice[]} */
  let _notices = [];
  const record = new GameRecord(
    (games) => post({ record: games }),
    (error) => {
      _notices = error ? [{ about: "history", cause: words.storageTrouble(error) }] : [];
      model?.receive({ state: { _notices } });
    },
  );

  /** @type {StandIn["send"]} */
  function send(request) {
    const begun = request.position && request.game === model?.get("_script").game;
    if (begun && atFirstCard) record.add([atFirstCard]);
    post({ request });
  }

  worker.onerror = () => loading.fail(words.NOT_LOADED);
  worker.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if ("bytes" in message) loading.advance(message.bytes);
    else if ("failed" in message) loading.fail(message.failed ? OLD_BROWSER : words.NOT_LOADED);
    else if ("refused" in message) refuse(message.refused);
    else if ("record" in message) record.add(message.record);
    else if (!model) model = show(new StandIn({ ...message.state, _notices }, send));
    else model.receive(message);
    if ("at_first_card" in message) atFirstCard = message.at_first_card;
  };
  await record.open();
  post({ address, kept: history.state ?? {} });
}

/** @param {string} reason */
function refuse(reason) {
  const ordinary = html("a", { href: location.pathname }, words.ORDINARY_GAME);
  loading.fail(words.badAddress(reason), ordinary);
}

/** @param {StandIn} model */
function show(model) {
  // Not in the address, where it would give a class the answer if the teacher shared it.
  const keep = () => {
    const kept = KEPT_BY_A_LESSON.map((name) => [name, model.get(name)]);
    if (model.get("lesson")) history.replaceState(Object.fromEntries(kept), "");
  };
  for (const name of KEPT_BY_A_LESSON) model.on(`change:${name}`, keep);
  document.body.classList.toggle("lesson", Boolean(model.get("lesson")));
  const widget = createWidget({ kind: "page", linkTo });
  widget.initialize({ model });
  main.replaceChildren();
  widget.render({ el: main });
  return model;
}

/** @param {number | null} deal - a daily's own number opens the same deal on any day */
function linkTo(deal) {
  const game = Object.entries(address).filter(([name]) => /^(rules|ranks|suits)$/.test(name));
  return new URL(`?${new URLSearchParams([["deal", `${deal}`], ...game])}`, location.href).href;
}
