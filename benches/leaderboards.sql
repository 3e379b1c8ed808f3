-- Fills an empty database with ten Soldados results for each of {players} players, on average, all
-- from this week, and with the standings that recording them one by one would leave.

CREATE TEMP TABLE played AS
WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < 10 * {players}),
    hashed AS (SELECT n, n * 2654435761 % 4294967291 * 48271 % 2147483647 AS h FROM numbers),
    mixed AS (SELECT n, h * h % 2147483629 AS h FROM hashed)
SELECT n, 1 + CASE WHEN n < {players} THEN n ELSE h % {players} END AS player, h / 7 % 2 AS wins,
    h / 13 % 250 AS score, h / 17 % 11 AS kills, h / 19 % 11 AS survivors, h / 23 % 60 AS flees,
    h / 29 % 900 AS rounds
FROM mixed;

INSERT INTO players (id, public_id, name, folded_name, look_in_lower_case, look_as_typed, created_at)
SELECT player, printf('00000000-0000-7000-8000-%012d', player), name, name, name, name, 0
FROM (SELECT player, 'player ' || player AS name FROM played WHERE n < {players});

INSERT INTO results (seat, player_id, mode, outcome, score, stats, started_at, recorded_at)
SELECT 0, player, 'soldados', iif(wins, 'win', 'loss'), 1000 * score,
    json_object('flees', flees, 'kills', kills, 'rounds', rounds, 'survivors', survivors),
    1000000 * unixepoch(), 1000000 * unixepoch()
FROM played;

CREATE TEMP TABLE summed AS
WITH metrics (metric) AS (VALUES ('score'), ('wins'), ('kills'), ('survivors'), ('flees'), ('rounds')),
    valued AS (
        SELECT player, metric, wins, 1000 * CASE metric WHEN 'score' THEN score WHEN 'wins' THEN wins
            WHEN 'kills' THEN kills WHEN 'survivors' THEN survivors WHEN 'flees' THEN flees ELSE rounds END AS value
        FROM played, metrics)
SELECT player, metric, COUNT(*) AS games, SUM(wins) AS wins, SUM(value) AS total, MAX(value) AS best,
    (2 * SUM(value) + COUNT(*)) / (2 * COUNT(*)) AS average,
    (2 * SUM(value) + COUNT(*) + 3) / (2 * (COUNT(*) + 3)) AS proven
FROM valued GROUP BY player, metric;

WITH periods (period) AS (VALUES ('all'), (strftime('%Y-%m')), (strftime('%G-W%V')))
INSERT INTO boards (mode, period, metric, players, games, sum_total, sum_best, sum_average, sum_proven)
SELECT 'soldados', period, sums.* FROM periods,
    (SELECT metric, COUNT(*), SUM(games), SUM(total), SUM(best), SUM(average), SUM(proven)
     FROM summed GROUP BY metric) AS sums;

INSERT INTO standings (player_id, board_id, games, wins, draws, total, best, average, proven_total, proven)
SELECT player, id, summed.games, wins, 0, total, best, average, total, proven FROM summed CROSS JOIN boards USING (metric);

INSERT INTO starts (player_id, mode, period, started, counted)
SELECT player, mode, period, summed.games, summed.games FROM summed CROSS JOIN boards USING (metric) WHERE metric = 'score';

-- One player in ten is a program.
UPDATE players SET program = 1 WHERE id % 10 = 0;
UPDATE standings SET program = 1 WHERE player_id % 10 = 0;

PRAGMA wal_checkpoint(TRUNCATE);
