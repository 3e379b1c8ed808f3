-- A turn says what kind it is ('acted', 'joined', 'left' or 'timed_out') and whose it was.
-- Its idempotency key is that player's. There is no foreign key, so erasing an account leaves the
-- log as it is, with a key that will never name anyone else.

ALTER TABLE turns RENAME COLUMN key_owner TO player_id;
ALTER TABLE turns ADD COLUMN kind TEXT NOT NULL DEFAULT 'acted';

UPDATE turns SET kind = 'joined' WHERE entry LIKE '{"action":{"type":"join"}%';
UPDATE turns SET kind = 'timed_out' WHERE entry LIKE '{"action":{"type":"%"},"timed_out":true%';

CREATE TEMP TABLE last_joins AS
SELECT game_id, seat, MAX(version) AS version FROM turns WHERE kind = 'joined' GROUP BY game_id, seat;
CREATE INDEX last_joins_by_seat ON last_joins (game_id, seat);

-- Before a game started, the only action was to leave it. Its last join is what started it.
UPDATE turns SET kind = 'left'
WHERE kind = 'acted' AND (
    game_id IN (SELECT id FROM games WHERE status = 'waiting' OR end_reason = 'cancelled')
    OR version < (SELECT MAX(j.version) FROM last_joins j WHERE j.game_id = turns.game_id));

-- A seat's holder did all that was done in it since it was last taken. Earlier guests stay unknown.
UPDATE turns SET player_id = s.player_id
FROM seats s LEFT JOIN last_joins j ON j.game_id = s.game_id AND j.seat = s.seat
WHERE s.game_id = turns.game_id AND s.seat = turns.seat AND turns.player_id IS NULL
  AND turns.version >= COALESCE(j.version, 0);

DROP TABLE last_joins;
