import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, CARD, PILE_HEIGHT, pileSpots } from "../../js/clock/layout.js";

test("on every size of clock, no pile covers another or leaves the board", () => {
  for (const width of [BOARD.narrowest, BOARD.height]) {
    for (let hours = 1; hours <= 12; hours++) {
      const spots = pileSpots(hours, width).slice(0, -1);
      spots.forEach(({ x, y, scale }, i) => {
        assert.ok(2 * Math.abs(x) + CARD.width < width && 2 * Math.abs(y) + PILE_HEIGHT < 600);
        assert.ok(scale > 0.75);
        const covers = (other) =>
          Math.abs(other.x - x) + 0.01 < scale * CARD.width &&
          Math.abs(other.y - y) + 0.01 < scale * PILE_HEIGHT;
        assert.deepEqual(spots.slice(i + 1).filter(covers), [], `${i + 1} of ${hours}`);
      });
    }
  }
});
