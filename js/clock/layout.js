// Where every card lies at a position of the script, in units from the middle of the board.

import { CENTRE } from "../state/cursor.js";

/** @typedef {Point & {scale: number}} PileSpot */
/** @typedef {"down" | "up" | "waiting"} CardState */
/** @typedef {PileSpot & {turn: number, z: number, state: CardState}} Spot */

/** The board is as wide as it is high where there is room, and narrows to fit a phone. */
export const BOARD = { height: 600, narrowest: 520 };
export const CARD = { width: 76, height: 106.4 };
/** How much of a placed card shows above its pile: the strip with its rank and suit. */
const STRIP = 28;
/** A pile with a placed card under it. */
export const PILE_HEIGHT = CARD.height + STRIP + 5;

const MIDDLE = { x: 0, y: -6, scale: 1 };
/** Once play begins, the centre pile makes room beside it for the card that has been turned. */
const ASIDE = { x: -55, y: -6, scale: 0.66 };
/** @type {Spot} */
const WAITING = { x: 30, y: -6, scale: 1.3, turn: 0, z: 30, state: "waiting" };

/**
 * Cards are taller than they are wide, so the ring is stretched where piles stand one above another.
 * @type {(share: number, boardWidth: number) => Point}
 */
function onRing(share, boardWidth) {
  const angle = 2 * Math.PI * share;
  const across = Math.min(boardWidth / 2 - 48, 246);
  const up = Math.sign(Math.cos(angle)) * Math.abs(Math.cos(angle)) ** 0.7;
  return { x: across * Math.sin(angle), y: -227 * up };
}

/**
 * Each hour's pile, and then the centre's. They shrink a little on a clock where two would touch.
 * @type {(hours: number, boardWidth: number) => PileSpot[]}
 */
export function pileSpots(hours, boardWidth) {
  const ring = Array.from({ length: hours }, (_, i) => onRing((i + 1) / hours, boardWidth));
  const clearances = ring.slice(1).map(({ x, y }, i) => {
    const before = ring[i];
    return Math.max(Math.abs(x - before.x) / CARD.width, Math.abs(y - before.y) / PILE_HEIGHT);
  });
  const scale = Math.min(1, ...clearances);
  return [...ring.map((point) => ({ ...point, scale })), MIDDLE];
}

/** @type {(cursor: Cursor, boardWidth: number) => Map<string, Spot>} */
export function spotsAt(cursor, boardWidth) {
  const { piles, waiting, card, position, over } = cursor;
  const inPlay = position > 0 && !over;
  const spots = new Map(waiting ? [[card, WAITING]] : []);
  const places = pileSpots(piles.length - 1, boardWidth);
  for (const [i, pile] of piles.entries()) {
    const isAside = pile.hour === CENTRE && inPlay;
    const at = isAside ? ASIDE : places[i];
    for (const [code, spot] of [...placed(pile), ...faceDown(pile)]) {
      const y = at.y + spot.y * at.scale;
      spots.set(code, { ...spot, x: at.x, y, scale: spot.scale * at.scale });
    }
  }
  return spots;
}

/** @typedef {(pile: Pile) => [code: string, spot: Omit<Spot, "x">][]} Arrange */

/**
 * The latest lies square on top, so its rank is whole. The corners of the others show beside it.
 * @type {Arrange}
 */
function placed({ up, down }) {
  const y = down.length ? -STRIP / 2 - 2 : 0;
  const tilts = [0, -3.5, 3.5, -1.5];
  return up.map((code, i) => {
    const turn = tilts[up.length - 1 - i];
    return [code, { y, turn, scale: 1, z: 1 + i, state: "up" }];
  });
}

/** @type {Arrange} */
function faceDown({ up, down }) {
  const top = up.length ? STRIP / 2 - 2 : -4;
  return down.map((code, depth) => [
    code,
    { y: top + 2.5 * depth, turn: 0, scale: 1, z: 15 - depth, state: "down" },
  ]);
}
