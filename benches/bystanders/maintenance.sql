-- Gives the first player copies of their first game: 200 with logs of 9,000 turns, and 30,000 finished.

CREATE TEMP TABLE numbers AS
WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 30200) SELECT n FROM up;

INSERT INTO games
SELECT 1000000 + n, printf('00000000-0000-7000-8000-%012d', n), mode, status, iif(n <= 200, 9000, 0), revision,
    ranked, listed, rules_version, seed, seed_is_secret, to_act, deadline, end_reason, created_at,
    updated_at, setup, format, checksum, state, turn_seconds, unranked_reason,
    forked_from, forked_version, import_sha256, clear_at, challenge, challenge_game, challenge_closes_at, host, rated, rematch, queued_until,
    details_revision, stored_bytes
FROM numbers, games WHERE id = 1;

INSERT INTO seats (game_id, seat, player_id, bot, verdict, finished_at, game_mode)
SELECT 1000000 + n, seat, player_id, bot, verdict, finished_at, game_mode
FROM numbers CROSS JOIN seats WHERE game_id = 1;

-- The games' turns lie mixed, as they do when the games are played side by side.
INSERT INTO turns (game_id, version, seat, player_id, played_at, format, entry)
SELECT 1000000 + games.n, versions.n, seat, player_id, played_at, format, entry
FROM numbers versions CROSS JOIN (SELECT n FROM numbers WHERE n <= 200 LIMIT 200) games CROSS JOIN turns
WHERE versions.n <= 9000 AND game_id = 1 AND version = 1;

PRAGMA wal_checkpoint(TRUNCATE);
