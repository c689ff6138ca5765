// Quiet sounds, made from sine waves. One set serves all of a model's views.

import { CENTRE } from "../state/cursor.js";

/** @typedef {{notes: number[], gap: number, ring: number}} Tune - semitones from A, and seconds */

/** @type {Record<string, Tune>} */
const TUNES = {
  tick: { notes: [24], gap: 0, ring: 0.04 },
  king: { notes: [-2], gap: 0, ring: 0.6 },
  lastKing: { notes: [-14, -13, -14, -13], gap: 0.18, ring: 0.4 },
  lost: { notes: [-2, -5, -9], gap: 0.16, ring: 0.5 },
  won: { notes: [3, 7, 10, 15, 10, 15, 19, 22, 27], gap: 0.11, ring: 1.1 },
  reveal: { notes: [-9, -7, -5, -4, -2, 0, 2, 3, 15], gap: 0.17, ring: 0.7 },
};
const VOLUME = 0.07;
const SHORTEST_GAP_S = 0.08;

export function createSound() {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {{on: boolean, revealed: boolean, moves: number} | undefined} */
  let before;
  let quietUntil = 0;

  /** @param {Tune} tune */
  function play({ notes, gap, ring }) {
    audio ??= new AudioContext();
    // A browser holds sound back until the page has been touched. Don't let it pile up.
    audio.resume().catch(() => {});
    const now = audio.currentTime;
    if (now < quietUntil && (notes.length === 1 || audio.state !== "running")) return;
    quietUntil = now + SHORTEST_GAP_S;
    for (const [i, note] of notes.entries()) {
      const [wave, volume, at] = [audio.createOscillator(), audio.createGain(), now + i * gap];
      wave.frequency.value = 440 * 2 ** (note / 12);
      volume.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.0001, at + ring);
      wave.connect(volume).connect(audio.destination);
      wave.start(at);
      wave.stop(at + ring);
    }
  }

  return {
    /** @param {Controller} controller */
    follow({ model, cursor, awaitsReveal }) {
      const moves = cursor.moves.length;
      const now = { on: model.get("sound"), revealed: !awaitsReveal, moves };
      const was = before ?? now;
      before = now;
      if (!now.on) return;
      if (now.revealed && !was.revealed) play(TUNES.reveal);
      else if (moves > was.moves && cursor.over) play(cursor.won ? TUNES.won : TUNES.lost);
      else if (moves > was.moves && cursor.hour !== CENTRE) play(TUNES.tick);
      else if (moves > was.moves) play(cursor.isOnLastKing ? TUNES.lastKing : TUNES.king);
      else if (!was.on) play(TUNES.king);
    },
    close: () => audio?.close(),
  };
}
