// A pupil's screen: the clock, and in a paced round whatever the teacher's step calls for.

import { button, div, html, whenChanged, write } from "../clock/dom.js";
import { createGuessField } from "../clock/guess.js";
import { createAnswer } from "../lesson/slide.js";
import { STEPS } from "../state/steps.js";
import createWidget from "../widget.js";
import { howClose, QUESTION } from "../words/lesson.js";
import * as words from "../words/pages.js";
import { ownTotal } from "../words/room.js";
import { page } from "./parts.js";

/** @import {RoomModel} from "./room-model.js" */

/** @param {RoomModel} model */
export function createPhone(model) {
  const [heading, advice, answer] = [html("h2"), html("p"), createAnswer()];
  const [closeness, own] = [html("p"), html("p")];
  const trouble = html("p", { class: "trouble", role: "alert" });
  const said = html("p", { "aria-live": "polite" });
  const guess = createGuessField(
    (number) => number === null || model.set("guess", number),
    (text) => write(said, text),
  );
  const send = button("Send guess", guess.submit, { class: "cw-primary" });
  const guessing = div("guessing", guess.input, send);
  const card = page("question step", heading, advice, guessing, said);
  card.append(answer.element, closeness, own, trouble);
  const [above, table] = [html("div"), div("table")];

  const widget = createWidget({ kind: "page" });
  const stop = widget.initialize({ model });
  /** @type {(() => void) | void} */
  let putAway;
  // The game is kept by the model, so it is whole when the clock comes back.
  const showClock = whenChanged((/** @type {boolean} */ shown) => {
    putAway?.();
    putAway = shown ? widget.render({ el: table }) : undefined;
  });
  const showCard = whenChanged((/** @type {boolean} */ shown) =>
    above.replaceChildren(shown ? card : ""),
  );
  const confirm = whenChanged((/** @type {string} */ text) => write(said, text));

  function draw() {
    const [room, odds, guessed] = [model.get("_room"), model.get("_odds"), model.get("guess")];
    if (!room) return;
    const step = room.closed ? null : room.round?.step;
    const held = Boolean(step) && model.isHeld;
    const row = step ? STEPS[step] : null;
    const isLatecomer = row?.counts && guessed === null;
    const asks = room.takes_guess && Boolean(row?.asks_for_guess || isLatecomer);
    const tells = odds && row?.shows_answer;
    const waiting = held && !tells ? (row?.counts ? words.HELD : words.WAIT) : [];
    const [title = "", line = ""] = asks ? [QUESTION] : waiting;
    showCard(Boolean(step && (held || asks || tells)));
    card.classList.toggle("above", !held);
    write(heading, title);
    write(advice, line);
    guessing.hidden = !asks;
    guess.show(guessed, asks);
    confirm(asks && guessed !== null ? words.guessSent(guessed, !model.hasUnsent) : "");
    answer.element.hidden = !tells;
    answer.show(tells ? odds : null);
    write(closeness, tells ? howClose(odds, guessed) : "");
    const predicted = tells ? words.predictedFor(room, odds) : "";
    write(own, tells || (held && row?.counts) ? `${ownTotal(room)} ${predicted}` : "");
    const causes = model.get("_notices").map(({ cause }) => cause);
    write(trouble, held ? causes.join(" ") : "");
    showClock(!held);
  }
  model.on("news", draw);
  draw();

  return {
    elements: [above, table],
    close() {
      showClock(false);
      stop();
    },
  };
}
