-- A leaderboard as version 4 wrote it. Every later release must open this, so never edit it.
PRAGMA application_id = 1131178828;
PRAGMA user_version = 4;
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
INSERT INTO "entries" VALUES(1,1,20,0,2,2);
INSERT INTO "entries" VALUES(2,1,9,0,1,0);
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
INSERT INTO "games" VALUES('7b',1,1,1,2,52,20270102,1);
INSERT INTO "games" VALUES('7b',2,1,2,13,23,20270102,1);
INSERT INTO "games" VALUES('7b',3,2,1,963606395,52,20270102,1);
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
INSERT INTO "players" VALUES(1,'7b',X'3BA3F5F43B92602683C19AEE62A20342B084DD5971DDD33808D81A328879A547','Ada','ada',0,271109536,2,2,NULL,0,0,20270102,2,1020,1,0,'ada',1,NULL,1);
INSERT INTO "players" VALUES(2,'7b',X'BDB339768BC5E4FECBE55A442056919B2B325907D49BCBF3BF8DE13781996A83','Ada 2','ada 2',0,202853920,1,0,NULL,1,1,20270102,1,230,1,0,'ada',2,NULL,1);
INSERT INTO "players" VALUES(3,'7b',X'763D4178130E0AE58D1065158E57DF3766393130E9700095B0D0CB7A9E419EC6','Rude','rude',1,185991026,0,0,NULL,0,0,NULL,0,0,0,0,'rude',1,NULL,1);
CREATE TABLE projectors (  -- each projector's games, as session/saving.py saves them
        room TEXT PRIMARY KEY REFERENCES rooms,
        round INTEGER NOT NULL,
        saved TEXT NOT NULL
    );
INSERT INTO "projectors" VALUES('7b',1,'{"version": 1, "settings": {"controls": "pile", "pace": 0.8, "show_odds": false, "guess": 15, "view": "both", "sound": false, "lesson": "play", "class_total": [1, 2], "class_spread": null, "_page": 0}, "runs": [{"first": 553425186879649, "simulated": 100}], "seeded": 102, "game": {"id": 1798894019500, "label": {"number": 560280766, "daily": null, "counts": "yes", "ranked": false, "opened": null}, "for_history": true, "over": false, "position": 0, "swap": null}}');
CREATE TABLE rooms (
        name TEXT PRIMARY KEY,
        closed INTEGER NOT NULL DEFAULT 0,
        players INTEGER NOT NULL DEFAULT 0,
        games INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0
    , locked INTEGER NOT NULL DEFAULT 0);
INSERT INTO "rooms" VALUES('7b',0,3,3,2,1);
CREATE TABLE rounds (
        room TEXT NOT NULL REFERENCES rooms,
        number INTEGER NOT NULL,  -- in the room, from 1
        games_each INTEGER NOT NULL,
        guess_first INTEGER NOT NULL,
        revealed INTEGER NOT NULL, step TEXT, shows_names INTEGER NOT NULL DEFAULT 1, page INTEGER NOT NULL DEFAULT 0, play_has_ended INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (room, number)
    ) WITHOUT ROWID;
INSERT INTO "rounds" VALUES('7b',1,3,1,0,'play',0,0,0);
CREATE TABLE teacher (secret TEXT NOT NULL, last_player INTEGER NOT NULL DEFAULT 0);
INSERT INTO "teacher" VALUES('example',3);
CREATE INDEX by_typed_name ON players (room, typed_key, name_number);
CREATE INDEX by_hidden_name ON players (room, typed_key, hidden);
CREATE INDEX by_player ON games (player, round, nth);
COMMIT;
