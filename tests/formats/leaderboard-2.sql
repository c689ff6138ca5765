-- A leaderboard as version 2 wrote it. Every later release must open this, so never edit it.
PRAGMA application_id = 1131178828;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE entries (  -- a player's part in a round of their room
        player INTEGER NOT NULL REFERENCES players,
        round INTEGER NOT NULL,
        guess NUMERIC,  -- wins in 100 games
        started INTEGER NOT NULL,  -- whether they have turned a card
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (player, round)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,NULL,1,2,1);
INSERT INTO "entries" VALUES(1,2,20,1,1,0);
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
INSERT INTO "games" VALUES('7b',1,0,1,13,23,20261225,1);
INSERT INTO "games" VALUES('7b',2,1,1,2,52,20261225,1);
INSERT INTO "games" VALUES('7b',3,1,1,25,51,20261225,2);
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
        daily INTEGER NOT NULL DEFAULT 0, typed_key TEXT NOT NULL DEFAULT '', name_number INTEGER NOT NULL DEFAULT 1,  -- the latest daily played
        UNIQUE (room, token_hash),
        UNIQUE (room, name_key)
    );
INSERT INTO "players" VALUES(1,'7b',X'3BA3F5F43B92602683C19AEE62A20342B084DD5971DDD33808D81A328879A547','Ada','ada',0,570986810,3,1,NULL,1,1,20261225,3,1020,2,0,'ada',1);
INSERT INTO "players" VALUES(2,'7b',X'763D4178130E0AE58D1065158E57DF3766393130E9700095B0D0CB7A9E419EC6','Rude','rude',1,609513250,0,0,NULL,0,0,NULL,0,0,0,0,'rude',1);
CREATE TABLE rooms (
        name TEXT PRIMARY KEY,
        closed INTEGER NOT NULL DEFAULT 0,
        players INTEGER NOT NULL DEFAULT 0,
        games INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0
    , locked INTEGER NOT NULL DEFAULT 0);
INSERT INTO "rooms" VALUES('7b',0,2,3,1,1);
CREATE TABLE rounds (
        room TEXT NOT NULL REFERENCES rooms,
        number INTEGER NOT NULL,  -- in the room, from 1
        games_each INTEGER NOT NULL,
        guess_first INTEGER NOT NULL,
        revealed INTEGER NOT NULL,
        PRIMARY KEY (room, number)
    ) WITHOUT ROWID;
INSERT INTO "rounds" VALUES('7b',1,2,0,1);
INSERT INTO "rounds" VALUES('7b',2,10,1,0);
CREATE TABLE teacher (secret TEXT NOT NULL);
INSERT INTO "teacher" VALUES('example');
CREATE INDEX by_score ON players (room, day, best_score DESC, best_after);
CREATE INDEX by_wins ON players (room, wins DESC, games);
CREATE INDEX by_luck ON players (room, luck);
CREATE INDEX by_run ON players (room, longest_run DESC);
CREATE INDEX by_daily ON players (room, daily);
CREATE INDEX by_typed_name ON players (room, typed_key, name_number);
CREATE INDEX by_hidden_name ON players (room, typed_key, hidden);
CREATE INDEX by_player ON games (player, round, nth);
COMMIT;
