// Telling a tap that was meant from one more in a run of them.

export const RHYTHM_MS = 1500;
const SAME_PLACE_PX = 40;

/** Returns the function that hears each click, and says how it follows the one before. */
export function followRhythm() {
  /** @type {Point & {at: number, target: EventTarget | null}} */
  let last = { x: 0, y: 0, at: -Infinity, target: null };
  /** @param {MouseEvent} click */
  return ({ clientX: x, clientY: y, timeStamp: at, target }) => {
    const isSoon = at - last.at < RHYTHM_MS;
    const isNear = Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX;
    const isOnSame = target === last.target;
    last = { x, y, at, target };
    return { isSoon, isNear, isOnSame };
  };
}
