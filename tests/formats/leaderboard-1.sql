-- A leaderboard as version 1 wrote it. Every later release must open this, so never edit it.
PRAGMA application_id = 1131178828;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
            room TEXT NOT NULL REFERENCES rooms,
            nth INTEGER NOT NULL,  -- in the room, from 1
            room_wins INTEGER NOT NULL,  -- up to and including this game
            player INTEGER NOT NULL REFERENCES players,
            deal INTEGER NOT NULL,
            turned INTEGER NOT NULL,
            day INTEGER NOT NULL,
            PRIMARY KEY (room, nth)
        ) WITHOUT ROWID;
INSERT INTO "games" VALUES('7b',1,0,1,121978223,51,20261225);
INSERT INTO "games" VALUES('7b',2,0,1,810914604,44,20261225);
INSERT INTO "games" VALUES('7b',3,0,1,967569217,49,20261225);
CREATE TABLE players (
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
        );
INSERT INTO "players" VALUES(1,'7b',X'3BA3F5F43B92602683C19AEE62A20342B084DD5971DDD33808D81A328879A547','Ada','ada',0,828595407,3,0,NULL,3,3,20261225,3,510,1,0);
CREATE TABLE rooms (
            name TEXT PRIMARY KEY,
            closed INTEGER NOT NULL DEFAULT 0,
            players INTEGER NOT NULL DEFAULT 0,
            games INTEGER NOT NULL DEFAULT 0,
            wins INTEGER NOT NULL DEFAULT 0
        );
INSERT INTO "rooms" VALUES('7b',0,1,3,0);
CREATE TABLE teacher (secret TEXT NOT NULL);
INSERT INTO "teacher" VALUES('example');
CREATE INDEX by_score ON players (room, day, best_score DESC, best_after);
CREATE INDEX by_wins ON players (room, wins DESC, games);
CREATE INDEX by_luck ON players (room, luck);
CREATE INDEX by_run ON players (room, longest_run DESC);
CREATE INDEX by_daily ON players (room, daily);
COMMIT;
