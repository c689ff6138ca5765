-- A leaderboard as version 5 wrote it. Every later release must open this, so never edit it.
PRAGMA application_id = 1131178828;
PRAGMA user_version = 5;
BEGIN TRANSACTION;
CREATE TABLE entries (  -- a player's part in a round of their room
        player INTEGER NOT NULL REFERENCES players,
        round INTEGER NOT NULL,
        guess NUMERIC,  -- wins in 100 games
        started INTEGER NOT NULL,  -- whether they have turned a card, which fixes the guess
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL, guess_ids TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (player, round)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,20,0,2,1,'11');
INSERT INTO "entries" VALUES(2,1,9,0,0,0,'21 22');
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
INSERT INTO "games" VALUES('7b',1,1,1,2,52,20270103,1);
INSERT INTO "games" VALUES('7b',2,1,1,13,23,20270103,1);
INSERT INTO "games" VALUES('club',1,1,5,2,52,20270103,0);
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
        daily INTEGER NOT NULL DEFAULT 0, typed_key TEXT NOT NULL DEFAULT '', name_number INTEGER NOT NULL DEFAULT 1, begun INTEGER, first_round INTEGER NOT NULL DEFAULT 0, typed_name TEXT NOT NULL DEFAULT '',  -- the latest daily played
        UNIQUE (room, token_hash),
        UNIQUE (room, name_key)
    );
INSERT INTO "players" VALUES(1,'7b',X'3BA3F5F43B92602683C19AEE62A20342B084DD5971DDD33808D81A328879A547','Ada','ada',0,417039072,2,1,NULL,1,1,20270103,2,1020,1,0,'ada',1,NULL,1,'Ada');
INSERT INTO "players" VALUES(2,'7b',X'BDB339768BC5E4FECBE55A442056919B2B325907D49BCBF3BF8DE13781996A83','ADA 2','ada 2',0,843718902,0,0,NULL,0,0,NULL,0,0,0,0,'ada',2,NULL,1,'ADA');
INSERT INTO "players" VALUES(3,'7b',X'CD93782B7FB95559DE14F738B65988AF85D41DC1565F7C7D1ED2D035665B519C','Dũng','dũng',1,610490458,0,0,NULL,0,0,NULL,0,0,0,0,'dung',1,NULL,1,'Dũng');
INSERT INTO "players" VALUES(4,'7b',X'FBBBB6DE2AA74C3C9570D2D8DB1DE31EADB66113C96034A7ADB21243754D7683','Dung','dung',1,111962498,0,0,NULL,0,0,NULL,0,0,0,0,'dung',1,NULL,1,'Dung');
INSERT INTO "players" VALUES(5,'club',X'DFB417454D7432715ECFAA33D89ABDABA4457C3B2CBD85A4A20620D0CD806DA6','रोमा','रोमा',0,436501837,1,1,NULL,0,0,20270103,1,1020,1,0,'रम',1,NULL,0,'रोमा');
CREATE TABLE projectors (  -- each projector's games, as session/saving.py saves them
        room TEXT PRIMARY KEY REFERENCES rooms,
        round INTEGER NOT NULL,
        saved TEXT NOT NULL
    );
INSERT INTO "projectors" VALUES('7b',1,'{"version": 1, "settings": {"controls": "pile", "pace": 0.8, "show_odds": false, "guess": 15, "view": "both", "sound": false, "lesson": "play", "class_total": [1, 2], "class_spread": null, "_page": 0, "_typed": {}}, "runs": [{"first": 713872234300543, "simulated": 100}], "seeded": 0, "game": {"id": 1798944452217, "label": {"number": 122121794, "daily": null, "counts": "yes", "ranked": false, "opened": null}, "for_history": true, "over": false, "position": 0, "swap": null}}');
CREATE TABLE rooms (
        name TEXT PRIMARY KEY,
        closed INTEGER NOT NULL DEFAULT 0,
        players INTEGER NOT NULL DEFAULT 0,
        games INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0
    , locked INTEGER NOT NULL DEFAULT 0);
INSERT INTO "rooms" VALUES('7b',0,4,2,1,1);
INSERT INTO "rooms" VALUES('club',0,1,1,1,0);
CREATE TABLE rounds (
        room TEXT NOT NULL REFERENCES rooms,
        number INTEGER NOT NULL,  -- in the room, from 1
        games_each INTEGER NOT NULL,
        guess_first INTEGER NOT NULL,
        revealed INTEGER NOT NULL, step TEXT, shows_names INTEGER NOT NULL DEFAULT 1, page INTEGER NOT NULL DEFAULT 0, play_has_ended INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (room, number)
    ) WITHOUT ROWID;
INSERT INTO "rounds" VALUES('7b',1,3,1,0,'play',1,0,0);
CREATE TABLE teacher (secret TEXT NOT NULL, last_player INTEGER NOT NULL DEFAULT 0);
INSERT INTO "teacher" VALUES('example',5);
CREATE INDEX by_typed_name ON players (room, typed_key, name_number);
CREATE INDEX by_hidden_name ON players (room, typed_key, hidden);
CREATE INDEX by_player ON games (player, round, nth);
COMMIT;
