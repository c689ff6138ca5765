-- A leaderboard as version 3 wrote it. Every later release must open this, so never edit it.
PRAGMA application_id = 1131178828;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE entries (  -- a player's part in a round of their room
        player INTEGER NOT NULL REFERENCES players,
        round INTEGER NOT NULL,
        guess NUMERIC,  -- wins in 100 games
        started INTEGER NOT NULL,  -- whether they have turned a card, which fixes the guess
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (player, round)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,20,0,2,1);
INSERT INTO "entries" VALUES(1,2,9,1,1,0);
INSERT INTO "entries" VALUES(1,3,30,1,1,0);
INSERT INTO "entries" VALUES(2,1,NULL,0,1,1);
CREATE TABLE games (
        room TEXT NOT NULL REFERENCES rooms,
        nth INTEGER NOT NULL,  -- in the room, from 1
        room_wins INTEGER NOT NULL,  -- up to and including this game
        player INTEGER NOT NULL REFERENCES players,
        deal INTEGER NOT NULL,
        turned INTEGER NOT NULL,
        day INTEGER NOT NULL, round INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (room, nth)
    ) WITHOUT ROWID;
INSERT INTO "games" VALUES('7b',1,1,1,2,52,20261231,1);
INSERT INTO "games" VALUES('7b',2,1,1,13,23,20261231,1);
INSERT INTO "games" VALUES('7b',3,1,1,13,23,20261231,2);
INSERT INTO "games" VALUES('7b',4,1,1,25,51,20261231,3);
INSERT INTO "games" VALUES('8a',1,1,2,2,52,20261231,1);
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
        daily INTEGER NOT NULL DEFAULT 0, typed_key TEXT NOT NULL DEFAULT '', name_number INTEGER NOT NULL DEFAULT 1, begun INTEGER, first_round INTEGER NOT NULL DEFAULT 0,  -- the latest daily played
        UNIQUE (room, token_hash),
        UNIQUE (room, name_key)
    );
INSERT INTO "players" VALUES(1,'7b',X'3BA3F5F43B92602683C19AEE62A20342B084DD5971DDD33808D81A328879A547','Ada','ada',0,965062687,4,1,NULL,3,3,20261231,4,1020,1,0,'ada',1,0,1);
INSERT INTO "players" VALUES(2,'8a',X'FE6C56B656C6EFAA54F3474E88630BC9B1DAE4FF27349CF0C0DE5E592478D86C','Bo','bo',0,691441743,1,1,NULL,0,0,20261231,1,1020,1,0,'bo',1,NULL,1);
CREATE TABLE rooms (
        name TEXT PRIMARY KEY,
        closed INTEGER NOT NULL DEFAULT 0,
        players INTEGER NOT NULL DEFAULT 0,
        games INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0
    , locked INTEGER NOT NULL DEFAULT 0);
INSERT INTO "rooms" VALUES('7b',0,1,4,1,0);
INSERT INTO "rooms" VALUES('8a',0,1,1,1,0);
INSERT INTO "rooms" VALUES('9c',0,0,0,0,0);
CREATE TABLE rounds (
        room TEXT NOT NULL REFERENCES rooms,
        number INTEGER NOT NULL,  -- in the room, from 1
        games_each INTEGER NOT NULL,
        guess_first INTEGER NOT NULL,
        revealed INTEGER NOT NULL, step TEXT, shows_names INTEGER NOT NULL DEFAULT 1,
        PRIMARY KEY (room, number)
    ) WITHOUT ROWID;
INSERT INTO "rounds" VALUES('7b',1,2,1,1,NULL,1);
INSERT INTO "rounds" VALUES('7b',2,2,1,0,'more',0);
INSERT INTO "rounds" VALUES('7b',3,3,1,0,NULL,1);
INSERT INTO "rounds" VALUES('8a',1,5,0,0,NULL,1);
INSERT INTO "rounds" VALUES('9c',1,10,1,1,NULL,1);
CREATE TABLE teacher (secret TEXT NOT NULL, last_player INTEGER NOT NULL DEFAULT 0);
INSERT INTO "teacher" VALUES('example',2);
CREATE INDEX by_typed_name ON players (room, typed_key, name_number);
CREATE INDEX by_hidden_name ON players (room, typed_key, hidden);
CREATE INDEX by_player ON games (player, round, nth);
COMMIT;
