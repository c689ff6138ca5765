// A pupil's screen: the clock, or what the teacher's step calls for while play is held.

import { passingDraft } from "../../clock/boxes.js";
import { button, div, html, whenChanged, write } from "../../clock/dom.js";
import { createGuessBox } from "../../clock/guess.js";
import { createAnswer } from "../../lesson/slide.js";
import { STEPS } from "../../state/steps.js";
import createWidget from "../../widget.js";
import { howClose, QUESTION } from "../../words/lesson.js";
import * as words from "../../words/pages.js";
import { ownTotal } from "../../words/room.js";
import { page } from "../parts.js";

/** @import {RoomModel} from "./room-model.js" */

/** @param {RoomModel} model */
export function createPhone(model) {
  const [heading, advice, answer] = [html("h2"), html("p"), createAnswer()];
  const [closeness, own] = [html("p"), html("p")];
  const trouble = html("p", { class: "trouble", role: "alert" });
  const said = html("p", { "aria-live": "polite" });
  const guess = createGuessBox({
    current: () => model.get("guess"),
    take(number, occasion) {
      const isNew = number !== null && number !== model.get("guess");
      if (isNew && occasion !== "key") model.set("guess", number);
    },
    say: (text) => write(said, text),
    draft: passingDraft(),
  });
  const send = button("Send guess", () => guess.submit("enter"), { class: "cw-primary" });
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
  /** A guess that was typed and not sent is taken when the teacher moves on. */
  let wasAsking = false;
  const confirm = whenChanged((/** @type {string} */ text) => write(said, text));

  function draw() {
    const [room, odds, guessed] = [model.get("_room"), model.get("_odds"), model.get("guess")];
    if (!room) return;
    const row = room.round && !room.closed && model.isHeld ? STEPS[room.round.step] : null;
    const asks = room.takes_guess && Boolean(row?.asks_for_guess);
    const stopsAsking = wasAsking && !asks;
    wasAsking = asks;
    if (stopsAsking && room.takes_guess) guess.submit("leaving");

    const tells = odds && row?.shows_answer;
    const waiting = tells ? [] : row?.counts ? words.HELD : words.WAIT;
    const [title = "", line = ""] = asks ? [QUESTION] : waiting;
    showCard(Boolean(row));
    write(heading, title);
    write(advice, line);
    guessing.hidden = !asks;
    guess.show(asks);
    confirm(asks && guessed !== null ? words.guessSent(guessed, !model.hasUnsent) : "");
    answer.element.hidden = !tells;
    answer.show(tells ? odds : null);
    write(closeness, tells ? howClose(odds, guessed) : "");
    const predicted = tells ? words.predictedFor(room, odds) : "";
    write(own, row?.counts ? `${ownTotal(room)} ${predicted}` : "");
    const causes = model.get("_notices").map(({ cause }) => cause);
    write(trouble, row ? causes.join(" ") : "");
    showClock(!row);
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
