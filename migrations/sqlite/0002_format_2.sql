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

-- One who left with an idempotency key is known, and made the join before it.
UPDATE turns SET player_id = (
    SELECT l.player_id FROM turns l
    WHERE l.game_id = turns.game_id AND l.version > turns.version AND l.seat = turns.seat
    ORDER BY l.version LIMIT 1)
WHERE kind = 'joined' AND player_id IS NULL;

DROP TABLE last_joins;

-- An erased account's row stays, without its name, until its games have been cleared away.
ALTER TABLE players ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_erased ON players (id) WHERE erased = 1;

-- What a name looks like in lower case, and as it was typed. The server fills in those that are null.
ALTER TABLE players ADD COLUMN look_in_lower_case TEXT;
ALTER TABLE players ADD COLUMN look_as_typed TEXT;
CREATE INDEX players_by_look_in_lower_case ON players (look_in_lower_case);
CREATE INDEX players_by_look_as_typed ON players (look_as_typed);

-- The setup's, in a game between people.
ALTER TABLE games ADD COLUMN turn_seconds INTEGER;
UPDATE games SET turn_seconds = iif(json_valid(setup), CAST(setup ->> 'turn_seconds' AS INTEGER), NULL)
WHERE setup LIKE '%"turn_seconds"%';

ALTER TABLE games ADD COLUMN unranked_reason TEXT;
UPDATE games SET unranked_reason = CASE
    WHEN seed_is_secret = 0 THEN 'seed'
    WHEN turn_seconds IS NOT NULL THEN 'multiplayer'
    WHEN mode = 'vecindad' AND setup NOT LIKE '%"max_rounds":2000%' THEN 'setup'
    WHEN mode = 'soldados' AND setup <> '{"rows":12,"cols":12}' THEN 'setup'
    ELSE 'practice' END
WHERE ranked = 0;

-- The lobby keeps each host's latest three.
UPDATE games SET listed = 0 WHERE id IN (
    SELECT id FROM (
        SELECT id, ROW_NUMBER() OVER (PARTITION BY player_id ORDER BY id DESC) AS place
        FROM games JOIN seats ON game_id = id AND seat = 0 WHERE listed = 1 AND status = 'waiting'
    ) AS hosted WHERE place > 3);

-- The game's, copied like finished_at.
ALTER TABLE seats ADD COLUMN game_mode TEXT;
UPDATE seats SET game_mode = g.mode FROM games g WHERE g.id = seats.game_id AND seats.finished_at IS NOT NULL;
CREATE INDEX seats_by_player_and_mode ON seats (player_id, game_mode, finished_at, game_id)
    WHERE player_id IS NOT NULL AND game_mode IS NOT NULL;

-- The state's, copied so that a list of games can show it.
ALTER TABLE seats ADD COLUMN missed_turns INTEGER NOT NULL DEFAULT 0;

-- 'quit', 'timed_out', 'defeated' or 'erased'. In Vecindad the last two seats can fall together and
-- draw, and a seat that has fallen can still quit, which eliminates no one.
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

-- While any game has a deadline: when a server last showed that it could take moves.
ALTER TABLE heartbeat ADD COLUMN alive_at INTEGER;
UPDATE heartbeat SET alive_at = (SELECT MAX(updated_at) FROM games)
WHERE EXISTS (SELECT 1 FROM games WHERE deadline IS NOT NULL);

-- The game's, once the turn was played. Format 1 never moved one, so a replay gives its deadlines.
ALTER TABLE turns ADD COLUMN deadline INTEGER;

-- A fork's parent, which may be gone, and the SHA-256 of what an import was given.
ALTER TABLE games ADD COLUMN forked_from TEXT;
ALTER TABLE games ADD COLUMN forked_version INTEGER;
ALTER TABLE games ADD COLUMN import_sha256 TEXT;

-- Set on a game that has no seats: one that was thrown out, or a copy whose log is still being
-- written. From that time on its rows may be cleared away.
ALTER TABLE games ADD COLUMN clear_at INTEGER;
CREATE INDEX games_to_clear ON games (clear_at) WHERE clear_at IS NOT NULL;

-- The holder's own. A share token is stored as it is, since it is given out again.
ALTER TABLE seats ADD COLUMN label TEXT;
ALTER TABLE seats ADD COLUMN share_token TEXT;
CREATE UNIQUE INDEX seats_by_share_token ON seats (share_token) WHERE share_token IS NOT NULL;

-- The holder has deleted the game. The others still see who it was.
ALTER TABLE seats ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
DROP INDEX seats_by_player;
CREATE INDEX seats_by_player ON seats (player_id, finished_at, game_id, deleted) WHERE player_id IS NOT NULL;

-- A result outlives its game.
ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
    id          INTEGER PRIMARY KEY,
    game_id     INTEGER REFERENCES games ON DELETE SET NULL,
    seat        INTEGER NOT NULL,
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode        TEXT NOT NULL,
    outcome     TEXT NOT NULL,
    score       INTEGER NOT NULL,
    stats       TEXT NOT NULL,
    recorded_at INTEGER NOT NULL,
    UNIQUE (game_id, seat)
) STRICT;
INSERT INTO results (game_id, seat, player_id, mode, outcome, score, stats, recorded_at)
SELECT * FROM old_results ORDER BY recorded_at;
DROP TABLE old_results;
CREATE INDEX results_by_player ON results (player_id);
