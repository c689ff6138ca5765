// The site's front page: a clock whose session runs in a web worker.

import { anchor } from "../clock/dom.js";
import { StandIn } from "../state/stand-in.js";
import createWidget from "../widget.js";
import { OLD_BROWSER } from "../words/game.js";
import * as words from "../words/site.js";
import { startWorker } from "./files.js";
import { askToCarryOn } from "./last-lesson.js";
import { siteLinks } from "./links.js";
import { createLoading } from "./loading.js";
import { Memory } from "./memory.js";
import { fetchOpening } from "./opening.js";
import { pupilScene } from "./pupil.js";
import { askForGuess } from "./pupil-guess.js";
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
  /** @type {StandIn | undefined} */
  let model;
  /** @type {Entry | null} */
  let atFirstCard = null;
  /** @type {Record<"storage" | "loading" | "left" | "python", Notice[]>} */
  const notices = { storage: [], loading: [], left: [], python: [] };
  const allNotices = () => Object.values(notices).flat();
  /** @type {"starting" | "ready" | "gone"} */
  let python = "starting";

  const memory = new Memory(address, onTrouble);
  const record = new GameRecord((games) => post({ record: games }), onTrouble);
  const fetching = memory.isEmpty && fetchOpening(address, Number(main.dataset.openings));
  const worker = startWorker();
  const asking = "pupil" in address && !memory.hasGuess ? askForGuess() : null;
  if (asking) loading.show(asking.element);
  asking?.guess.then(() => loading.showHowToPlay());

  /** @param {object} message */
  function post(message) {
    worker.postMessage(JSON.stringify(message));
  }

  /** @param {unknown} error */
  function onTrouble(error) {
    tell("storage", error ? [{ about: "history", cause: words.storageTrouble(error) }] : []);
  }

  /** @type {(source: keyof typeof notices, news: Notice[]) => void} */
  function tell(source, news) {
    notices[source] = news;
    model?.receive({ state: { _notices: allNotices() } });
  }

  /** @param {Cursor} cursor */
  function onMove(cursor) {
    memory.keepMove(cursor);
    if (atFirstCard) record.add([atFirstCard]);
    atFirstCard = null;
  }

  /** @param {State} state */
  async function show(state) {
    model = new StandIn({ ...state, _notices: allNotices() }, (request) => post({ request }));
    memory.keepSettings(model);
    if ("lesson" in address) memory.moveOnAtEachStep(model);
    if (asking) model.set("guess", await asking.guess);
    const scene = "pupil" in address ? pupilScene(startAfresh) : undefined;
    const isStarting = python !== "ready";
    const own = { isStarting, progressBar: loading.bar, scene, onMove };
    const widget = createWidget({ kind: "page", ...own, ...siteLinks(address) });
    widget.initialize({ model });
    main.replaceChildren();
    widget.render({ el: main });
  }

  function startAfresh() {
    asking?.forget();
    memory.startAfresh();
  }

  /** @param {Message} message */
  function hear({ state, reply }) {
    if (python === "starting") {
      loading.finish();
      tellOfPython("ready");
    }
    if (state?._notices) {
      notices.python = /** @type {Notice[]} */ (state._notices);
      state._notices = allNotices();
    }
    if (model) model.receive({ state, reply });
    else show(/** @type {State} */ (state));
    if (memory.hasGuess) asking?.forget();
  }

  /** @param {typeof python} news */
  function tellOfPython(news) {
    python = news;
    model?.emit(`python:${news}`);
  }

  /** @param {string} why - a game that is on screen goes on */
  function fail(why) {
    loading.fail(why);
    if (python === "starting") tellOfPython("gone");
  }

  worker.onerror = () => fail(words.NOT_LOADED);
  worker.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if ("at_first_card" in message) atFirstCard = message.at_first_card;
    if ("saved" in message) memory.keep(message);
    if ("bytes" in message) loading.advance(message.bytes);
    else if ("failed" in message) fail(message.failed ? OLD_BROWSER : words.NOT_LOADED);
    else if ("refused" in message) refuse(message.refused);
    else if ("record" in message) record.add(message.record);
    else if ("set_aside" in message) memory.setAside(message.set_aside);
    else if ("left_unfinished" in message) tellOfLeft(message.left_unfinished);
    else hear(message);
  };

  /** @param {number} games */
  function tellOfLeft(games) {
    tell("left", [{ about: "saved", cause: words.leftUnfinished(games) }]);
  }

  if ("lesson" in address && memory.wouldLeaveLesson) {
    const question = askToCarryOn();
    loading.show(question.element);
    if (await question.carriesOn) memory.carryOnWithLesson();
    else memory.forgetLesson();
  }

  await record.open();
  const stored = await memory.stored(record.unfinished);
  const opening = record.isEmpty && (await fetching);
  post({ address, stored: opening ? { ...stored, visit: opening.saved } : stored });
  if (opening && python === "starting") {
    atFirstCard = opening.at_first_card;
    memory.expect(opening);
    // The clock has its own words for a load that fails.
    loading.passOn((cause) => {
      const isNews = cause && cause !== words.NOT_LOADED;
      tell("loading", isNews ? [{ about: "loading", cause }] : []);
    });
    show(opening.state);
  } else if (!asking) loading.showHowToPlay();
}

/** @param {string} reason */
function refuse(reason) {
  const ordinary = anchor({ name: words.ORDINARY_GAME, href: location.pathname });
  loading.fail(words.badAddress(reason), ordinary);
}
