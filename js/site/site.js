// The site's front page: a clock whose session runs in a web worker.

import { anchor } from "../clock/dom.js";
import { StandIn } from "../state/stand-in.js";
import createWidget from "../widget.js";
import { OLD_BROWSER } from "../words/game.js";
import * as words from "../words/site.js";
import { startWorker } from "./files.js";
import { siteLinks } from "./links.js";
import { createLoading } from "./loading.js";
import { Memory } from "./memory.js";
import { pupilScene } from "./pupil.js";
import { GameRecord } from "./record.js";

/** @import {Entry} from "./record.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const address = Object.fromEntries(
  [...new URLSearchParams(location.search)].map(([name, value]) => [name.toLowerCase(), value]),
);
const loading = createLoading(Number(main.dataset.bytes));
main.replaceChildren(loading.element);
if (["WebAssembly", "DecompressionStream", "Worker"].every((name) => name in window)) start();
else loading.fail(OLD_BROWSER);

async function start() {
  const worker = startWorker();
  /** @param {object} message */
  const post = (message) => worker.postMessage(JSON.stringify(message));
  /** @type {StandIn | undefined} */
  let model;
  /** @type {Entry | null} */
  let atFirstCard = null;
  /** @type {Notice[]} */
  let _notices = [];

  /** @param {unknown} error */
  function onTrouble(error) {
    _notices = error ? [{ about: "history", cause: words.storageTrouble(error) }] : [];
    model?.receive({ state: { _notices } });
  }
  const record = new GameRecord((games) => post({ record: games }), onTrouble);
  const memory = new Memory(address, onTrouble);

  /** @param {Cursor} cursor */
  function onMove(cursor) {
    memory.keepMove(cursor);
    if (atFirstCard) record.add([atFirstCard]);
    atFirstCard = null;
  }

  /** @param {State} state */
  function show(state) {
    model = new StandIn({ ...state, _notices }, (request) => post({ request }));
    memory.keepSettings(model);
    const scene = "pupil" in address ? pupilScene(() => memory.startAfresh()) : undefined;
    const widget = createWidget({ kind: "page", scene, onMove, ...siteLinks(address) });
    widget.initialize({ model });
    main.replaceChildren();
    widget.render({ el: main });
  }

  worker.onerror = () => loading.fail(words.NOT_LOADED);
  worker.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if ("at_first_card" in message) atFirstCard = message.at_first_card;
    if ("saved" in message) memory.keep(message.saved);
    if ("bytes" in message) loading.advance(message.bytes);
    else if ("failed" in message) loading.fail(message.failed ? OLD_BROWSER : words.NOT_LOADED);
    else if ("refused" in message) refuse(message.refused);
    else if ("record" in message) record.add(message.record);
    else if (model) model.receive(message);
    else show(message.state);
  };
  await record.open();
  post({ address, ...(await memory.opening(record.unfinished)) });
}

/** @param {string} reason */
function refuse(reason) {
  const ordinary = anchor({ name: words.ORDINARY_GAME, href: location.pathname });
  loading.fail(words.badAddress(reason), ordinary);
}
