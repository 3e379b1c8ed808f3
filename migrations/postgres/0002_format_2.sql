-- The same changes as in ../sqlite, whose comments explain them.

ALTER TABLE turns RENAME COLUMN key_owner TO player_id;
ALTER TABLE turns ADD COLUMN kind TEXT NOT NULL DEFAULT 'acted';

UPDATE turns SET kind = 'joined' WHERE entry LIKE '{"action":{"type":"join"}%';
UPDATE turns SET kind = 'timed_out' WHERE entry LIKE '{"action":{"type":"%"},"timed_out":true%';

CREATE TEMP TABLE last_joins AS
SELECT game_id, seat, MAX(version) AS version FROM turns WHERE kind = 'joined' GROUP BY game_id, seat;
CREATE INDEX last_joins_by_seat ON last_joins (game_id, seat);

UPDATE turns SET kind = 'left'
WHERE kind = 'acted' AND (
    game_id IN (SELECT id FROM games WHERE status = 'waiting' OR end_reason = 'cancelled')
    OR version < (SELECT MAX(j.version) FROM last_joins j WHERE j.game_id = turns.game_id));

UPDATE turns SET player_id = s.player_id
FROM seats s LEFT JOIN last_joins j ON j.game_id = s.game_id AND j.seat = s.seat
WHERE s.game_id = turns.game_id AND s.seat = turns.seat AND turns.player_id IS NULL
  AND turns.version >= COALESCE(j.version, 0);

UPDATE turns SET player_id = (
    SELECT l.player_id FROM turns l
    WHERE l.game_id = turns.game_id AND l.version > turns.version AND l.seat = turns.seat
    ORDER BY l.version LIMIT 1)
WHERE kind = 'joined' AND player_id IS NULL;

DROP TABLE last_joins;

ALTER TABLE players ADD COLUMN erased BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_erased ON players (id) WHERE erased = 1;

ALTER TABLE players ADD COLUMN look_in_lower_case TEXT;
ALTER TABLE players ADD COLUMN look_as_typed TEXT;
CREATE INDEX players_by_look_in_lower_case ON players (look_in_lower_case);
CREATE INDEX players_by_look_as_typed ON players (look_as_typed);

ALTER TABLE games ADD COLUMN turn_seconds BIGINT;
UPDATE games SET turn_seconds = CAST(substring(setup from '"turn_seconds":(\d{1,9})') AS BIGINT)
WHERE setup LIKE '%"turn_seconds"%';

ALTER TABLE games ADD COLUMN unranked_reason TEXT;
UPDATE games SET unranked_reason = CASE
    WHEN seed_is_secret = 0 THEN 'seed'
    WHEN turn_seconds IS NOT NULL THEN 'multiplayer'
    WHEN mode = 'vecindad' AND setup NOT LIKE '%"max_rounds":2000%' THEN 'setup'
    WHEN mode = 'soldados' AND setup <> '{"rows":12,"cols":12}' THEN 'setup'
    ELSE 'practice' END
WHERE ranked = 0;

UPDATE games SET listed = 0 WHERE id IN (
    SELECT id FROM (
        SELECT id, ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY id DESC) AS place
        FROM games JOIN seats ON game_id = id AND seat = 0 WHERE listed = 1 AND status = 'waiting'
    ) AS hosted WHERE place > 3);

ALTER TABLE seats ADD COLUMN game_mode TEXT;
UPDATE seats SET game_mode = g.mode FROM games g WHERE g.id = seats.game_id AND seats.finished_at IS NOT NULL;
CREATE INDEX seats_by_player_and_mode ON seats (player_id, game_mode, finished_at, game_id)
    WHERE player_id IS NOT NULL AND game_mode IS NOT NULL;

ALTER TABLE seats ADD COLUMN missed_turns BIGINT NOT NULL DEFAULT 0;

ALTER TABLE seats ADD COLUMN out_by TEXT;
UPDATE seats SET out_by = COALESCE(
    (SELECT CASE kind WHEN 'timed_out' THEN kind ELSE 'quit' END FROM turns t
     WHERE t.game_id = g.id AND t.seat = seats.seat AND kind <> 'left'
       AND entry LIKE '{"action":{"type":"quit"}%'
       AND (g.mode <> 'vecindad' OR entry LIKE '%{"type":"eliminated","seat":' || t.seat || '}%')
     LIMIT 1),
    'defeated')
FROM games g
WHERE g.id = seats.game_id AND (verdict LIKE '{"outcome":"loss"%'
    OR (verdict LIKE '{"outcome":"draw"%' AND g.end_reason = 'last_standing'));

ALTER TABLE heartbeat ADD COLUMN alive_at BIGINT;
UPDATE heartbeat SET alive_at = (SELECT MAX(updated_at) FROM games)
WHERE EXISTS (SELECT 1 FROM games WHERE deadline IS NOT NULL);
