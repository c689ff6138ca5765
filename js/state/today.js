// The day of the daily, which is the same all over the world.

/** Such as "2026-12-25". */
export const today = () => new Date().toISOString().slice(0, 10);

/** @param {number | null} deal */
export const isTodaysDaily = (deal) => `${deal}` === today().replace(/-/g, "");
