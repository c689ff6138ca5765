-- A history as version 2 wrote it, with an unfinished daily. Never edit it.
PRAGMA application_id = 1131178824;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            deal INTEGER NOT NULL UNIQUE,
            turned INTEGER NOT NULL CHECK (turned BETWEEN 4 AND 52),
            started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
        , resumable INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,372181520,41,'2026-12-25 12:29:17',0);
INSERT INTO "games" VALUES(2,831392065,49,'2026-12-25 12:29:18',0);
INSERT INTO "games" VALUES(3,20261225,42,'2026-12-25 17:08:43',1);
COMMIT;
