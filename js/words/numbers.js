// Numbers as they are said. Python sends only numbers, and this folder makes every sentence.

const WITH_COMMAS = new Intl.NumberFormat("en");

/** @param {number} number */
export const commas = (number) => WITH_COMMAS.format(number);

/** @type {(share: number, places?: number) => string} */
export const percent = (share, places = 1) => `${+(100 * share).toFixed(places)}%`;

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${commas(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(things: unknown[], joiner: string) => string} */
export const listed = (things, joiner) => things.join(", ").replace(/, ([^,]*)$/, ` ${joiner} $1`);

/** @type {(wins: number, games: number) => string} */
export const winsInGames = (wins, games) => `${counted(wins, "win")} in ${counted(games, "game")}`;

/** @param {Odds} odds */
export const oddsName = ({ win, one_in }) => (one_in ? `1 in ${one_in}` : percent(win));
