// The felt, and on it the dial, the cards, and the piles to tap.

import { createRunScreen } from "../run/screen.js";
import { CENTRE } from "../state/cursor.js";
import * as words from "../words/game.js";
import { createCards } from "./cards.js";
import { createFace, createHand } from "./dial.js";
import { div, html, set, watchSize, whenChanged } from "./dom.js";
import { createFigures } from "./figures.js";
import { BOARD, pileSpots, spotsAt } from "./layout.js";
import { followRhythm } from "./rhythm.js";

const SLIDE_MS = 280;
const RUN_SLIDE_MS = 160;
const UNITS_TO_AN_EM = 24;
/** Units of felt above and below the board, together. */
const MARGIN = 14;
/** On a smaller board, text that is large enough to read would lie over the cards. */
const TINY_UNIT_PX = 0.42;

/**
 * @param {Controller} controller
 * @param {View} view
 * @param {{element: HTMLElement, rest: () => void}} result - the card that lies on the board when a game is over
 */
export function createBoard(controller, view, result) {
  const { hours } = controller.cursor.script;
  const hand = createHand(hours.length - 1);
  const cards = createCards(controller.cursor.cards);
  const targets = hours.map(() => html("div", { class: "cw-pile", role: "button" }));
  const figures = createFigures(controller.cursor);
  const board = html(
    "div",
    { class: "cw-board", tabindex: 0, role: "group" },
    div("cw-sunburst"),
    createFace(hours.length - 1),
    hand.element,
    ...targets,
    ...figures.elements,
    cards.element,
  );
  const runScreen = createRunScreen(controller, board);
  const felt = div("cw-felt", div("cw-danger"), board, result.element, runScreen.element);

  let boardWidth = BOARD.height;
  watchSize(felt, (width, height) => {
    const unit = Math.min(width / BOARD.narrowest, height / (BOARD.height + MARGIN));
    boardWidth = Math.min(width / unit, BOARD.height);
    felt.style.setProperty("--em", `${UNITS_TO_AN_EM * unit}px`);
    board.style.width = `${boardWidth / UNITS_TO_AN_EM}em`;
    felt.classList.toggle("cw-tiny", unit < TINY_UNIT_PX);
    draw();
  });

  /** Cards move only where they can be seen, which keeps a notebook of many clocks smooth. */
  let inSight = true;
  new IntersectionObserver((changes) => {
    inSight = changes[changes.length - 1].isIntersecting;
  }).observe(felt);
  const mayMove = () => inSight && !("still" in view.root.dataset);

  const litTargets = () => controller.cursor.lit.map((hour) => targets[hours.indexOf(hour)]);
  /** @param {EventTarget | null} target */
  const hourOf = (target) => hours[targets.indexOf(/** @type {HTMLDivElement} */ (target))];

  function nudge() {
    if (!mayMove()) return;
    const transform = [1, 1.2, 0.96, 1.12, 1].map((size) => `scale(${size})`);
    for (const target of litTargets()) target.animate({ transform }, 480);
  }

  const hearTap = followRhythm();
  /** Whether a tap ended the game, and every tap since has kept to its rhythm. */
  let isRunningOn = false;
  /** @type {(click: MouseEvent) => void} */
  function onTap(click) {
    const { target, detail } = click;
    const { over, choosing, lit } = controller.cursor;
    const hour = hourOf(target);
    const anywhere = controller.model.get("controls") === "anywhere";
    // Someone who is tapping along in one place has not chosen the pile or the button that is there.
    const { isSoon, isNear, isOnSame } = hearTap(click);
    const tappingAlong = isOnSame && (anywhere ? isSoon : detail > 1);
    if (view.page() === "menu") {
      click.stopPropagation();
      return view.open("game");
    }
    if (target instanceof Element && target.closest(".cw-run-buttons")) return;
    if (controller.run?.isOpen) return controller.run.close();
    if (over) {
      isRunningOn &&= isSoon && isNear && detail > 0; // A click made by a key has no `detail`.
      if (isRunningOn) click.stopPropagation();
      if (isRunningOn) result.rest();
      return;
    }
    const isDealing = cards.isDealing();
    if (choosing && lit.includes(hour) && !tappingAlong) controller.choose(hour);
    else if (!choosing && (lit.includes(hour) || anywhere || isDealing)) controller.tap();
    else {
      controller.autoplay.pause();
      nudge();
    }
    isRunningOn = controller.cursor.over && detail > 0;
    if (isRunningOn) result.rest();
  }
  felt.addEventListener("click", onTap, true);

  const placeTargets = whenChanged((/** @type {number} */ width) => {
    const places = pileSpots(hours.length - 1, width);
    hours.forEach((hour, i) => {
      const { x, y } = hour === CENTRE ? { x: 0, y: 0 } : places[i];
      targets[i].classList.toggle("cw-centre", hour === CENTRE);
      targets[i].style.left = `calc(50% + ${x / UNITS_TO_AN_EM}em)`;
      targets[i].style.top = `calc(50% + ${y / UNITS_TO_AN_EM}em)`;
    });
  });

  /** @param {Cursor} cursor */
  function nameTargets({ piles, lit, choosing, over }) {
    piles.forEach((pile, i) => {
      const isLit = lit.includes(pile.hour);
      set(targets[i], {
        "aria-label": words.describePile(pile),
        "aria-current": isLit || null,
        tabindex: isLit && choosing ? 0 : null,
        "data-cards": ((choosing || over) && pile.down.length) || null,
      });
    });
  }

  function slideMs() {
    const inAutoplay = Math.min(SLIDE_MS, 450 * controller.model.get("pace"));
    const slide = controller.autoplay.on ? inAutoplay : SLIDE_MS;
    return inSight && slide >= 20 ? slide : 0;
  }

  let drawn = { game: 0, width: 0 };
  /** @type {(key: string, script: Script, width: number) => void} */
  const drawTable = whenChanged((_key, script, width) => {
    const [cursor, isRun] = [controller.onTable, controller.run?.isOpen];
    const isSameTable = script.game === drawn.game && width === drawn.width;
    // The first drawing comes before the felt has been measured, so that deal starts again.
    const isDeal = !cursor.position && (script.game !== drawn.game || cards.isDealing());
    drawn = { game: script.game, width };

    cards.skipDeal();
    board.style.setProperty("--slide", `${isSameTable && !isRun ? slideMs() : 0}ms`);
    cards.show(script, spotsAt(cursor, width), isRun);
    if (isRun && controller.run?.keepsUp && isSameTable && cursor.card && mayMove()) {
      cards.slide(script.piles.flat().indexOf(cursor.card), RUN_SLIDE_MS);
    }
    if (isDeal && !isRun && mayMove() && !controller.autoplay.isFast) cards.deal(cursor.suits);

    placeTargets(width);
    if (!isRun) nameTargets(cursor);
    if (!isRun) hand.pointAt(cursor.choosing ? null : (cursor.lit[0] ?? null));
    figures.show(cursor);
    const ending = cursor.won ? "won" : "lost";
    const inPlay = cursor.isOnLastKing ? "last-king" : "playing";
    set(felt, { "data-state": cursor.over ? ending : inPlay });
  });
  function drawCards() {
    const { key, script } = controller.onTable;
    drawTable(key, script, boardWidth);
  }

  function draw() {
    const run = controller.run?.isOpen ? controller.run : null;
    const isOnTable = run?.moment.onTable !== null;
    const wasOnTable = felt.dataset.run === "table" || "shrinks" in felt.dataset;
    set(felt, {
      "data-run": run && (isOnTable ? "table" : "mosaic"),
      "data-shrinks": (run?.isUnderWay && !isOnTable && wasOnTable) || null,
    });
    set(board, { "aria-hidden": run && true, tabindex: run ? null : 0 });
    if (isOnTable) drawCards();
    runScreen.draw();
  }

  return {
    element: felt,
    board,
    nudge,
    draw,

    /** Where the focus rests. */
    home: () => (controller.run?.isOpen ? runScreen.element : board),

    animate() {
      if (felt.dataset.run === "table") drawCards();
      runScreen.animate();
    },

    /**
     * Space or Enter. They choose only a pile that the arrow keys or Tab have picked.
     * @param {KeyboardEvent} event
     */
    press({ target, repeat }) {
      if (controller.run?.isOpen) controller.run.close();
      else if (!controller.cursor.choosing) controller.tap();
      else if (!hourOf(target)) nudge();
      else if (!repeat) controller.choose(hourOf(target));
    },

    /**
     * At Watch's choice, move the focus among the piles that may be chosen.
     * @type {(from: EventTarget | null, by: number) => void}
     */
    focusPile(from, by) {
      const lit = litTargets();
      const at = lit.indexOf(/** @type {HTMLDivElement} */ (from));
      lit[at < 0 ? 0 : (at + by + lit.length) % lit.length].focus({ preventScroll: true });
    },
  };
}
