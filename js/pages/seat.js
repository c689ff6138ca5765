// What a browser remembers of its player in a room.

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {string} name
 * @property {number[]} owed - deals that have ended or been dropped, and are not yet handed in
 * @property {{deal: number, position: number}} [playing] - the started game, to resume on a reload
 * @property {number} [daily] - the last daily that was handed in
 */

/**
 * @param {string} room
 * @returns {Seat}
 */
export function loadSeat(room) {
  try {
    const seat = JSON.parse(localStorage.getItem(`clock-widget:${room}`) ?? "");
    if (seat?.token && Array.isArray(seat.owed)) return seat;
  } catch {
    // Nothing is stored, or storage is blocked: this is a new player.
  }
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { token, name: "", owed: [] };
}

/**
 * @param {string} room
 * @param {Seat | null} seat - null forgets the player
 */
export function saveSeat(room, seat) {
  try {
    localStorage.setItem(`clock-widget:${room}`, JSON.stringify(seat));
  } catch {
    // With storage blocked, the seat lasts as long as the page.
  }
}
