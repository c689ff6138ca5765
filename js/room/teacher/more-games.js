// The remote's buttons that play many games on the projector's clock.

import { BULK } from "../../charts/actions.js";
import { div, html, set, write } from "../../clock/dom.js";
import { randomHex } from "../../state/random.js";
import { commas } from "../../words/numbers.js";
import * as words from "../../words/pages.js";
import { untilAnswered } from "../api.js";
import { action } from "../parts.js";
import { teacher } from "../routes.js";

/** @type {(room: string, trouble: Trouble) => {element: HTMLElement, show: (isShown: boolean) => void}} */
export function createMoreGames(room, trouble) {
  const said = html("p", { "aria-live": "polite" });

  /** @param {number} games */
  async function play(games) {
    // This also brings the clock to the round's step, if no projector is open to do so.
    const before = await teacher.projector(room, {});
    if (!before.clock) return;
    const { game, position, swap } = before.clock.state._place;
    /** @type {ScreenRequest} */
    const request = { type: "bulk", games, ticket: randomHex(8), game, position, swap };
    // A million games can outlast a request, and the server plays each ticket once.
    const { clock } = await untilAnswered(() => teacher.projector(room, { request }));
    if (clock?.reply?.refused) throw new Error(clock.reply.refused);
    const chart = clock?.state._chart;
    if (chart) write(said, words.gamesAdded(chart.wins, chart.games));
  }

  /** Presses go one at a time, so that the totals that come back are in order. */
  let last = Promise.resolve();
  /** @param {number} games */
  function playInTurn(games) {
    const playing = last.then(() => play(games));
    last = playing.catch(() => {});
    return playing;
  }

  const buttons = BULK.map((games) => {
    const each = action(trouble, `+${commas(games)}`, () => playInTurn(games));
    set(each, { "aria-label": `Play +${commas(games)} games` });
    return each;
  });
  const element = html("div", {}, html("p", {}, words.ADD_GAMES), div("picking", ...buttons), said);
  return {
    element,
    show(isShown) {
      element.hidden = !isShown;
      if (!isShown) write(said, "");
    },
  };
}
