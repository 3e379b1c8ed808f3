-- Copies the first game, with its seats and its ten turns, until {games} more are saved.

CREATE TEMP TABLE copies AS
WITH RECURSIVE numbers (n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < 1000 + {games})
SELECT n FROM numbers;

CREATE TEMP TABLE new_games AS SELECT games.* FROM copies, games WHERE id = 1;
UPDATE new_games SET id = 999 + rowid, public_id = printf('00000000-0000-7000-8000-%012d', 999 + rowid);
INSERT INTO games SELECT * FROM new_games;

INSERT INTO players (id, public_id, name, folded_name, look_in_lower_case, look_as_typed, created_at)
SELECT n, printf('00000000-0000-7000-8000-%012d', n), name, name, name, name, 0
FROM (SELECT n, 'saver ' || n AS name FROM copies);

INSERT INTO seats (game_id, seat, player_id, bot)
SELECT n, seat, iif(bot IS NULL, n, NULL), bot FROM copies CROSS JOIN seats WHERE game_id = 1;

INSERT INTO turns (game_id, version, seat, played_at, format, entry)
SELECT n, version, seat, played_at, format, entry FROM copies CROSS JOIN turns WHERE game_id = 1;

PRAGMA wal_checkpoint(TRUNCATE);
