// A pupil's screen: the clock, or what the teacher's step calls for while play is held.

import { button, div, html, whenChanged, write } from "../../clock/dom.js";
import { createAnswer } from "../../lesson/slide.js";
import { STEPS } from "../../state/steps.js";
import createWidget from "../../widget.js";
import { howClose, QUESTION } from "../../words/lesson.js";
import * as words from "../../words/pages.js";
import { ownTotal } from "../../words/room.js";
import { page } from "../parts.js";
import { createGuessing } from "./guessing.js";

/** @import {RoomModel} from "./room-model.js" */

/** @param {RoomModel} model */
export function createPhone(model) {
  const [heading, advice, answer] = [html("h2"), html("p"), createAnswer()];
  const [closeness, own] = [html("p"), html("p")];
  const trouble = html("p", { class: "trouble", role: "alert" });
  const guessing = createGuessing(model);
  /** The game that the pupil has chosen to finish, though it isn't one of the round's. */
  let keptGame = 0;
  function keepGame() {
    keptGame = model.get("_script").game;
    draw();
  }
  const choices = div(
    "choices",
    button("Start the round", () => model.dealNext(), { class: "cw-primary" }),
    button("Finish this game first", keepGame),
  );
  const card = page("question step", heading, advice, ...guessing.elements, choices);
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

  function draw() {
    const [room, odds, guessed] = [model.get("_room"), model.get("_odds"), model.get("guess")];
    if (!room) return;
    const row = room.round && !room.closed && model.isHeld ? STEPS[room.round.step] : null;
    const asks = room.takes_guess && Boolean(row?.asks_for_guess);
    guessing.show(room, asks);
    const mustChoose = model.isOffRound && !room.closed && keptGame !== model.get("_script").game;
    const hasCard = Boolean(row) || mustChoose;

    const tells = odds && row?.shows_answer;
    const held = row?.counts ? words.HELD : words.WAIT;
    const waiting = mustChoose ? words.OFF_ROUND : tells ? [] : held;
    const [title = "", line = ""] = asks ? [QUESTION] : waiting;
    showCard(hasCard);
    write(heading, title);
    write(advice, line);
    choices.hidden = !mustChoose;
    answer.element.hidden = !tells;
    answer.show(tells ? odds : null);
    write(closeness, tells ? howClose(odds, guessed) : "");
    const predicted = tells ? words.predictedFor(room, odds) : "";
    write(own, row?.counts ? `${ownTotal(room)} ${predicted}` : "");
    const causes = model.get("_notices").map(({ cause }) => cause);
    write(trouble, hasCard ? causes.join(" ") : "");
    showClock(!hasCard);
  }
  model.on("news", draw);
  draw();

  return {
    elements: [above, table],
    /** Put the focus on the clock's status line, where no key plays a card. */
    focusStatus() {
      /** @type {HTMLElement | null} */
      const status = table.querySelector(".cw-status");
      status?.focus({ preventScroll: true });
    },
    close() {
      showClock(false);
      stop();
    },
  };
}
