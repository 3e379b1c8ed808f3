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

DROP TABLE last_joins;
