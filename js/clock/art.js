// The cards, drawn on a 60 by 84 grid. Nothing has an id, so views can't break each other's art.

/** @type {Record<string, string>} Each suit's sign, 20 across, centred on the origin. */
const SIGNS = {
  C: "M-2.7-1.7A4.7 4.7 0 1 1 2.7-1.7A4.7 4.7 0 1 1 1.1 4.3Q1.4 8 4 10H-4Q-1.4 8-1.1 4.3A4.7 4.7 0 1 1-2.7-1.7Z",
  D: "M0-10.5Q3.6-4.6 8.4 0Q3.6 4.6 0 10.5Q-3.6 4.6-8.4 0Q-3.6-4.6 0-10.5Z",
  H: "M0 10C-3 5.4-9.8 1.4-9.8-4A5.1 5.1 0 0 1 0-5.6A5.1 5.1 0 0 1 9.8-4C9.8 1.4 3 5.4 0 10Z",
  S: "M0-10.5C3-5.8 9.4-2.4 9.4 2.4A4.5 4.5 0 0 1 1.1 4.6Q1.4 8 4 10H-4Q-1.4 8-1.1 4.6A4.5 4.5 0 0 1-9.4 2.4C-9.4-2.4-3-5.8 0-10.5Z",
};

/** @type {Record<string, [sides: number[], middle: number[]]>} Pips' heights, from -1 to 1. */
const PIPS = {
  2: [[], [-0.75, 0.75]],
  3: [[], [-1, 0, 1]],
  4: [[-0.8, 0.8], []],
  5: [[-0.87, 0.87], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

/** @type {Record<string, string>} Each rank as pen strokes, 16 high, so that no font is needed. */
const INDICES = {
  A: "M0 16 5.8 0 11.6 16M2 11H9.6",
  2: "M.5 4Q1 0 5.3 0Q10 0 10 4.3Q10 7 6.5 10L.5 16H10.5",
  3: "M.8 0H9.8L4.5 6.3Q10.3 6 10.3 11Q10.3 16 5 16Q1.5 16 .3 13.3",
  4: "M8.3 16V0L0 11.5H11.5",
  5: "M9.5 0H2L1.2 7Q3 5.7 5.3 5.8Q10.3 6 10.3 11Q10.3 16 5 16Q1.6 16 .4 13.5",
  6: "M8 0Q.5 3.5 .5 11A5 5 0 0 0 10.5 11A5 5 0 0 0 .5 11",
  7: "M.3 0H10.5Q5 7 4 16",
  8: "M5.5 7.2A4 3.6 0 0 1 5.5 0A4 3.6 0 0 1 5.5 7.2A5 4.4 0 0 0 5.5 16A5 4.4 0 0 0 5.5 7.2",
  9: "M3 16Q10.5 12.5 10.5 5A5 5 0 0 0 .5 5A5 5 0 0 0 10.5 5",
  T: "M-1 2.5 2.2 0V16M12.5 0A5 8 0 0 1 12.5 16A5 8 0 0 1 12.5 0",
  J: "M3.5 0H9V11Q9 16 4.6 16Q.3 16 .3 11.7",
  Q: "M6.5 0A6.5 8 0 0 1 6.5 16A6.5 8 0 0 1 6.5 0M7 10.5 13.5 16.5",
  K: "M1 0V16M10.5 0 1 10M4.6 6.5 11 16",
};

export const CROWN = "M-9 6-11-5-5 0 0-8 5 0 11-5 9 6Z";

/** What a portrait is painted with. The robe and the hair follow the suit's colour. */
const PAINTS = {
  robe: "var(--robe)",
  hair: "var(--hair)",
  skin: "#f7d7b5",
  gold: "#efbd47",
  white: "#fff",
  grey: "#dcdad6",
  lips: "#d63a48",
  ink: "#33282a",
  stroke: "none",
};

/** @type {(part: keyof typeof PAINTS, d: string) => string} */
const paint = (part, d) => `<path ${brush(part)} d="${d}"/>`;

/** @type {(part: keyof typeof PAINTS, r: number, ...centres: number[][]) => string} */
const dots = (part, r, ...centres) =>
  centres.map(([x, y]) => `<circle ${brush(part)} cx="${x}" cy="${y}" r="${r}"/>`).join("");

/** @param {keyof typeof PAINTS} part */
const brush = (part) =>
  `fill="${PAINTS[part]}" stroke-width="${part === "ink" ? 0 : part === "lips" ? 0.2 : 0.55}"`;

// The court cards are portraits, with x = 0 down the nose and y from 0 at the top to 52.
const ROBE = paint("robe", "M-21 52Q-21 39-8 35.5H8Q21 39 21 52Z");
const HEAD =
  paint("skin", "M-3.5 29V37Q0 41 3.5 37V29Z") +
  paint("skin", "M-7.5 15V24Q-7 32.5 0 33Q7 32.5 7.5 24V15Z");
const EYES =
  dots("ink", 0.9, [-3.2, 22], [3.2, 22]) +
  paint("stroke", "M-5.2 19.7Q-3.4 18.5-1.6 19.5M5.2 19.7Q3.4 18.5 1.6 19.5M.3 22.5-.8 26H.7");

/** @type {Record<string, string>} */
const COURTS = {
  K:
    paint("white", "M17.5 44V13L19.2 8 21 13V44Z") +
    paint("grey", "M-8 14Q-13 24-11 32Q-8 35-5 33H5Q8 35 11 32Q13 24 8 14Z") +
    ROBE +
    paint("white", "M-15 38.5-8 35H8L15 38.5Q12 46 4 48V52H-4V48Q-12 46-15 38.5Z") +
    dots("ink", 0.7, [-10, 40], [10, 40], [-6, 44], [6, 44], [0, 49.5]) +
    paint("gold", "M14.5 35H24V37.5H20.5V45H18V37.5H14.5Z") +
    HEAD +
    paint("grey", "M-7.5 24Q-8 37 0 43Q8 37 7.5 24Q6 29 3.5 28L0 27-3.5 28Q-6 29-7.5 24Z") +
    paint("stroke", "M-4.5 30Q-2 31 0 28.8Q2 31 4.5 30M-1.4 32.3H1.4") +
    EYES +
    paint("gold", "M-9 16.5-12 5-5.5 10 0 3.5 5.5 10 12 5 9 16.5Z") +
    dots("robe", 1.4, [-12, 4.5], [0, 3.2], [12, 4.5], [0, 12.5]),
  Q:
    paint("hair", "M0 9Q-11 9-11 22Q-11 29-15 36Q-13 43-6 41H6Q13 43 15 36Q11 29 11 22Q11 9 0 9Z") +
    paint("robe", "M-19 52Q-19 40-8 37H8Q19 40 19 52Z") +
    paint("gold", "M-11 38Q-8 48 0 52Q8 48 11 38L8 37H-8Z") +
    paint("skin", "M-8 37-3.5 35H3.5L8 37Q6 45 0 47Q-6 45-8 37Z") +
    HEAD +
    paint("hair", "M0 14.5Q-3 19-8.5 20Q-9 12 0 11Q9 12 8.5 20Q3 19 0 14.5Z") +
    EYES +
    paint("lips", "M-2.2 28.6Q0 27.6 2.2 28.6Q0 31.2-2.2 28.6Z") +
    dots("white", 1, [-4.2, 39.5], [-2.3, 41.3], [0, 42], [2.3, 41.3], [4.2, 39.5]) +
    paint("gold", "M-7.5 13-9.5 5.5Q-6 10-3.5 8L0 3 3.5 8Q6 10 9.5 5.5L7.5 13Q0 10.5-7.5 13Z") +
    dots("white", 1.3, [-9.5, 5], [0, 3], [9.5, 5]) +
    paint("stroke", "M-18.5 30Q-20 38-16 46") +
    dots("lips", 2.1, [-19, 24.5], [-21.5, 27], [-16.5, 27], [-20.5, 30], [-17.3, 30]) +
    dots("gold", 1.5, [-19, 27.7]),
  J:
    paint("stroke", "M-19 52V12") +
    paint("white", "M-19 4-16.5 11-19 16-21.5 11Z") +
    paint("gold", "M-8 14Q-12.5 22-11 30Q-8 32.5-5 30H5Q8 32.5 11 30Q12.5 22 8 14Z") +
    ROBE +
    paint("gold", "M-16 39-12 36.8 12 52H3Z") +
    HEAD +
    paint("white", "M-4 34.5 0 39 4 34.5 9.5 36 5 42.5 0 39-5 42.5-9.5 36Z") +
    EYES +
    paint("stroke", "M-2.2 28.6Q0 30.2 2.4 28.3") +
    paint("white", "M4 11Q9 1 22 3Q19 12 7 13Z") +
    paint("stroke", "M7 11.5Q12 6 18.5 4.8") +
    paint("robe", "M-9 16Q-16 12-9 8Q0 4 8 8.5Q12 12 9 16Z") +
    paint("gold", "M-9 14.5Q0 12.5 9 14.5V17.3Q0 15.3-9 17.3Z"),
};

/** @type {(suit: string, x: number, y: number, scale: number) => string} */
const sign = (suit, x, y, scale) =>
  `<path d="${SIGNS[suit]}" transform="translate(${x} ${y})scale(${scale})"/>`;

/** @param {string} suit */
const colour = (suit) => ("DH".includes(suit) ? "red" : "black");

/** A browser that forces a dark theme darkens backgrounds, and leaves drawings alone. */
const PAPER = `<rect width="60" height="84" rx="4.5" fill="#fffefa"/>`;
/** It sets the pips apart from the index's sign, so that they count right. */
const FRAME = `<rect x="5" y="27" width="50" height="52" rx="3" fill="var(--backdrop)" stroke="#c9a351" stroke-width=".6"/>`;
const HALO = `<circle cx="30" cy="53" r="21" fill="none" stroke="#d9ae52" stroke-width="1.4" stroke-dasharray=".1 3.199"/>`;

/** @type {(rank: string, transform: string) => string} */
const index = (rank, transform) =>
  `<path fill="none" stroke="currentColor" stroke-width="3.1" transform="${transform}" d="${INDICES[rank]}"/>`;

/** @param {string} code */
function body([rank, suit]) {
  if (rank in COURTS) {
    return `<g stroke="${PAINTS.ink}" transform="translate(30 27)">${COURTS[rank]}</g>`;
  }
  if (rank === "A") return HALO + sign(suit, 30, 53, 1.45);
  const [sides, middle] = PIPS[rank];
  const scale = sides.length > 3 ? 0.54 : sides.length > 2 || rank === "3" ? 0.64 : 0.78;
  /** @type {(x: number, heights: number[]) => string[]} */
  const column = (x, heights) => heights.map((y) => sign(suit, x, 53 + 17.5 * y, scale));
  return [...column(16.5, sides), ...column(30, middle), ...column(43.5, sides)].join("");
}

/**
 * A card's face. Its index fills the top edge, which is what shows when it lies under a pile.
 * @param {string} code
 */
export function face(code) {
  const [rank, suit] = code;
  return `<svg viewBox="0 0 60 84" class="cw-${colour(suit)}">${PAPER}${index(rank, "translate(7 4.3)")}${sign(suit, 46, 12, 0.88)}${FRAME}${body(code)}</svg>`;
}

/** A card's back: a watch on a lattice, which the stylesheet draws. */
export const BACK =
  '<svg viewBox="-30 -42 60 84" stroke-width="1.6"><circle fill="var(--back)" r="16"/><circle fill="#0004" r="16"/>' +
  '<circle r="11.5" pathLength="12" stroke-width="2.6" stroke-dasharray=".2 .8" stroke-dashoffset=".1"/>' +
  '<path d="M0-8V0L5.5 3.2"/></svg>';

/** @param {number} i */
export const confetto = (i) => `<svg viewBox="-11 -11 22 22">${sign("HSDC"[i % 4], 0, 0, 1)}</svg>`;

/**
 * A card's edge, as it shows in a spread pack: its rank above its suit.
 * @param {string} code
 */
export function edge([rank, suit]) {
  const place = rank === "T" ? "translate(4.6 7)scale(.8 1)" : "translate(5.5 7)";
  return `<svg viewBox="0 0 22 52" class="cw-${colour(suit)}">${index(rank, place)}${sign(suit, 11, 38, 0.82)}</svg>`;
}
