// Written by js/write_types.py. The Python that it reads explains each field.
export const PROTOCOL = 4;
export const MOST_GAMES_EACH = 1000;
export const REMEMBERED_GAMES = 20;
