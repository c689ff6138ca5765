"""The tables of the server's SQLite file, version by version."""

import sqlite3

from ...storage.versions import Format
from ..names import loose_key, visible_key

_VERSION_1 = (
    "CREATE TABLE teacher (secret TEXT NOT NULL)",
    """CREATE TABLE rooms (
        name TEXT PRIMARY KEY,
        closed INTEGER NOT NULL DEFAULT 0,
        players INTEGER NOT NULL DEFAULT 0,
        games INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        room TEXT NOT NULL REFERENCES rooms,
        token_hash BLOB NOT NULL,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL,
        hidden INTEGER NOT NULL DEFAULT 0,
        open_deal INTEGER NOT NULL,
        games INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0,
        luck REAL,  -- the chance of at least this many wins
        losing_run INTEGER NOT NULL DEFAULT 0,
        longest_run INTEGER NOT NULL DEFAULT 0,
        day INTEGER,  -- YYYYMMDD of the last game, which the next three are about
        day_games INTEGER NOT NULL DEFAULT 0,
        best_score INTEGER NOT NULL DEFAULT 0,
        best_after INTEGER NOT NULL DEFAULT 0,
        daily INTEGER NOT NULL DEFAULT 0,  -- the latest daily played
        UNIQUE (room, token_hash),
        UNIQUE (room, name_key)
    )""",
    """CREATE TABLE games (
        room TEXT NOT NULL REFERENCES rooms,
        nth INTEGER NOT NULL,  -- in the room, from 1
        room_wins INTEGER NOT NULL,  -- up to and including this game
        player INTEGER NOT NULL REFERENCES players,
        deal INTEGER NOT NULL,
        turned INTEGER NOT NULL,
        day INTEGER NOT NULL,
        PRIMARY KEY (room, nth)
    ) WITHOUT ROWID""",
    "CREATE INDEX by_score ON players (room, day, best_score DESC, best_after)",
    "CREATE INDEX by_wins ON players (room, wins DESC, games)",
    "CREATE INDEX by_luck ON players (room, luck)",
    "CREATE INDEX by_run ON players (room, longest_run DESC)",
    "CREATE INDEX by_daily ON players (room, daily)",
)


def _key_names(db: sqlite3.Connection) -> None:
    for player, name in db.execute("SELECT id, name FROM players").fetchall():
        db.execute("UPDATE players SET typed_key = ? WHERE id = ?", (loose_key(name), player))
        # Version 1 let in names that look the same. Both stay, and one keeps its old key.
        db.execute(
            "UPDATE OR IGNORE players SET name_key = ? WHERE id = ?", (visible_key(name), player)
        )


_VERSION_2 = (
    "ALTER TABLE rooms ADD locked INTEGER NOT NULL DEFAULT 0",
    # The loose key of the name as it was typed, and the number added because it was taken.
    "ALTER TABLE players ADD typed_key TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE players ADD name_number INTEGER NOT NULL DEFAULT 1",
    _key_names,
    # The round that a game counted for, or 0.
    "ALTER TABLE games ADD round INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE rounds (
        room TEXT NOT NULL REFERENCES rooms,
        number INTEGER NOT NULL,  -- in the room, from 1
        games_each INTEGER NOT NULL,
        guess_first INTEGER NOT NULL,
        revealed INTEGER NOT NULL,
        PRIMARY KEY (room, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE entries (  -- a player's part in a round of their room
        player INTEGER NOT NULL REFERENCES players,
        round INTEGER NOT NULL,
        guess NUMERIC,  -- wins in 100 games
        started INTEGER NOT NULL,  -- whether they have turned a card, which fixes the guess
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (player, round)
    ) WITHOUT ROWID""",
    "CREATE INDEX by_typed_name ON players (room, typed_key, name_number)",
    "CREATE INDEX by_hidden_name ON players (room, typed_key, hidden)",
    "CREATE INDEX by_player ON games (player, round, nth)",
    # These doubled what each game writes to the disk, and a room is small enough to sort.
    "DROP INDEX by_score",
    "DROP INDEX by_wins",
    "DROP INDEX by_luck",
    "DROP INDEX by_run",
    "DROP INDEX by_daily",
)

_VERSION_3 = (
    # The step is null unless the round is paced.
    "ALTER TABLE rounds ADD step TEXT",
    "ALTER TABLE rounds ADD shows_names INTEGER NOT NULL DEFAULT 1",
    # The paced round that the open deal was begun for. 0 is none, and null is not yet begun.
    "ALTER TABLE players ADD begun INTEGER",
    # The room's latest round when they joined. Older players are in every round.
    "ALTER TABLE players ADD first_round INTEGER NOT NULL DEFAULT 0",
    # SQLite would give a removed player's id to the next, whom a stale page could then remove.
    "ALTER TABLE teacher ADD last_player INTEGER NOT NULL DEFAULT 0",
    "UPDATE teacher SET last_player = (SELECT ifnull(max(id), 0) FROM players)",
)

_LATEST_ROUND = "number = (SELECT max(number) FROM rounds AS later WHERE later.room = rounds.room)"

_VERSION_4 = (
    # Every round has a step. In one that had none, a game in play counted, and it still does.
    f"""UPDATE players SET begun = NULL WHERE begun = 0 AND room IN (
        SELECT room FROM rounds WHERE step IS NULL AND NOT revealed AND {_LATEST_ROUND}
    )""",
    "UPDATE rounds SET step = CASE WHEN revealed THEN 'reveal' ELSE 'play' END WHERE step IS NULL",
    "ALTER TABLE rounds ADD page INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE rounds ADD play_has_ended INTEGER NOT NULL DEFAULT 0",
    "UPDATE rounds SET play_has_ended = revealed OR step = 'more'",
    """CREATE TABLE projectors (  -- each projector's games, as session/saving.py saves them
        room TEXT PRIMARY KEY REFERENCES rooms,
        round INTEGER NOT NULL,
        saved TEXT NOT NULL
    )""",
)

_VERSION_5 = (
    # The name with no number added. Letters that were cut off to fit the number are lost.
    "ALTER TABLE players ADD typed_name TEXT NOT NULL DEFAULT ''",
    """UPDATE players SET typed_name = CASE WHEN name_number = 1 THEN name
        ELSE substr(name, 1, length(name) - length(' ' || name_number)) END""",
    # The ids of the latest guesses that were taken, with spaces between.
    "ALTER TABLE entries ADD guess_ids TEXT NOT NULL DEFAULT ''",
)


def _key_typed_names(db: sqlite3.Connection) -> None:
    for player, name in db.execute("SELECT id, typed_name FROM players").fetchall():
        db.execute("UPDATE players SET typed_key = ? WHERE id = ?", (visible_key(name), player))


_VERSION_6 = (
    # The Unix time at which names come off the wall. Those that are up have 12 hours from now.
    "ALTER TABLE rounds RENAME COLUMN shows_names TO names_until",
    "UPDATE rounds SET names_until = strftime('%s', 'now', '+12 hours') WHERE names_until",
    # The typed name's key is now of the same kind as name_key, so different names don't share one.
    _key_typed_names,
)

FORMAT = Format(
    "leaderboard",
    application_id=0x436C6B4C,  # "ClkL"
    migrations=(_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4, _VERSION_5, _VERSION_6),
)
