-- Gives the first player copies of their first game: 200 with logs of 9,000 turns, and 30,000 finished.

CREATE TEMP TABLE numbers AS
WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 30200) SELECT n FROM up;

CREATE TEMP TABLE new_games AS SELECT games.* FROM numbers, games WHERE id = 1;
UPDATE new_games SET id = 1000000 + rowid, public_id = printf('00000000-0000-7000-8000-%012d', rowid),
    version = iif(rowid <= 200, 9000, 0);
INSERT INTO games SELECT * FROM new_games;

INSERT INTO seats (game_id, seat, player_id, bot, verdict, finished_at, game_mode)
SELECT 1000000 + n, seat, player_id, bot, verdict, finished_at, game_mode
FROM numbers CROSS JOIN seats WHERE game_id = 1;

-- The games' turns lie mixed, as they do when the games are played side by side.
INSERT INTO turns (game_id, version, seat, player_id, played_at, format, entry)
SELECT 1000000 + games.n, versions.n, seat, player_id, played_at, format, entry
FROM numbers versions CROSS JOIN (SELECT n FROM numbers WHERE n <= 200 LIMIT 200) games CROSS JOIN turns
WHERE versions.n <= 9000 AND game_id = 1 AND version = 1;

PRAGMA wal_checkpoint(TRUNCATE);
