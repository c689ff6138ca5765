// Written by js/write_types.py. The Python that it reads explains each field.
export const GAMES_EACH = 10;
export const MOST_CLASS_GAMES = 10000000;
export const MOST_PUPILS = 1000000;
export const STEPS = {
  show: {"asks_for_guess": false, "counts": false, "class_plays": false, "phones_play": false, "shows_answer": false, "pages": 1},
  guess: {"asks_for_guess": true, "counts": false, "class_plays": false, "phones_play": false, "shows_answer": false, "pages": 1},
  play: {"asks_for_guess": false, "counts": true, "class_plays": true, "phones_play": true, "shows_answer": false, "pages": 1},
  more: {"asks_for_guess": false, "counts": true, "class_plays": false, "phones_play": false, "shows_answer": false, "pages": 1},
  reveal: {"asks_for_guess": false, "counts": true, "class_plays": false, "phones_play": false, "shows_answer": true, "pages": 1},
  why: {"asks_for_guess": false, "counts": true, "class_plays": false, "phones_play": true, "shows_answer": true, "pages": 4},
};
