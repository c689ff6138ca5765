// The whole class in one box: who has guessed, or everyone by their wins.

import { createSpread } from "../../charts/spread.js";
import { div, html, playerName, watchSize } from "../../clock/dom.js";
import * as words from "../../words/pages.js";
import { hasGuessed, hasPlayed } from "../progress.js";

/** In em. Names shrink to stay whole, and a crowd that is too large for that is only counted. */
const SIZES = [1.3, 1.15, 1, 0.9, 0.8, 0.7, 0.62];
const MOST_ROWS = 8;

/** A box whose contents are drawn as large as fits. Text flows, so names can never overlap. */
export function createShrinkToFit() {
  const inside = html("div", { tabindex: 0 });
  const element = div("shrink-to-fit", inside);
  function fit() {
    for (const crowded of [false, true]) {
      inside.classList.toggle("crowded", crowded);
      for (const size of SIZES) {
        inside.style.fontSize = `${size}em`;
        if (inside.scrollHeight <= inside.clientHeight) return;
      }
    }
  }
  watchSize(element, fit);
  return {
    element,
    /** @param {Node[]} contents */
    show(...contents) {
      inside.replaceChildren(...contents);
      fit();
    },
  };
}

/** @type {(pupils: Pupil[], label: string, note: (pupil: Pupil) => Node | string) => HTMLElement} */
function names(pupils, label, note) {
  const items = pupils.map((pupil) =>
    html("li", {}, playerName(pupil.name ?? words.SOMEONE), note(pupil)),
  );
  return html("ul", { class: "names", "aria-label": label }, ...items);
}

/** @param {ShownRound} round */
export function drawRoster({ pupils, shows_names, guessed }) {
  if (shows_names) return names(pupils, "Players", (pupil) => (hasGuessed(pupil) ? " ✓" : ""));
  const boxes = pupils.map((_, nth) => html("i", {}, nth < guessed ? "✓" : ""));
  return html("div", { class: "ticks", "aria-hidden": true }, ...boxes);
}

/**
 * Only those who have played all their games are placed, or the class would look unlucky.
 * @param {ShownRound} round
 */
export function drawWins({ pupils, games_each: each, answer, shows_names }) {
  const finished = pupils.filter(hasPlayed(each));
  const likely = answer?.chances.flatMap((chance, wins) => (chance > 0.02 ? wins : [])) ?? [];
  const seen = [...finished.map(({ wins }) => wins), ...likely];
  const low = each <= 100 || !seen.length ? 0 : Math.min(...seen);
  const high = Math.max(Math.min(each, 2), ...seen);
  const span = Math.ceil((high - low + 1) / MOST_ROWS);
  const rows = Array.from({ length: Math.ceil((high - low + 1) / span) }, (_, i) => {
    const [fewest, most] = [low + i * span, low + (i + 1) * span - 1];
    const chance = answer?.chances.slice(fewest, most + 1).reduce((a, b) => a + b, 0);
    return {
      title: words.winsRange(fewest, most),
      here: finished.filter(({ wins }) => fewest <= wins && wins <= most),
      predicted: chance === undefined ? null : chance * finished.length,
    };
  });
  const spread = createSpread();
  spread.show(
    rows.map(({ title, here, predicted }) => ({
      title,
      players: here.length,
      predicted,
      beside: shows_names ? names(here, title, () => "") : undefined,
    })),
  );
  spread.element.classList.toggle("cw-lying", shows_names); // Names need the width.
  const playing = pupils.filter(({ games }) => games < each);
  if (!(shows_names && playing.length)) return [spread.element];
  /** @param {Pupil} pupil */
  const progress = ({ games }) =>
    games ? html("small", {}, "\u00a0", words.gamesSoFar(games, each)) : "";
  const list = names(playing, "Still playing", progress);
  spread.element.append(div("cw-stack", html("b", {}, "Playing"), div("cw-beside", list)));
  return [spread.element];
}
