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

-- The same secret dice for everyone. A daily game has a day, and no maker.
CREATE TABLE challenges (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id     TEXT NOT NULL UNIQUE,
    mode          TEXT NOT NULL,
    name          TEXT NOT NULL,
    maker_id      INTEGER REFERENCES players ON DELETE SET NULL,
    creation_key  TEXT,
    day           TEXT,
    rules_version INTEGER NOT NULL,
    setup         TEXT NOT NULL,
    -- One for each game, with spaces between.
    seeds         TEXT NOT NULL,
    created_at    INTEGER NOT NULL,
    closes_at     INTEGER NOT NULL,
    UNIQUE (maker_id, creation_key),
    UNIQUE (mode, day)
) STRICT;
CREATE INDEX challenges_by_maker ON challenges (maker_id, closes_at);

-- A challenge's public id, which of its games this is, from 1, and a copy of its closes_at.
ALTER TABLE games ADD COLUMN challenge TEXT;
ALTER TABLE games ADD COLUMN challenge_game INTEGER;
ALTER TABLE games ADD COLUMN challenge_closes_at INTEGER;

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
    started_at  INTEGER NOT NULL,
    -- Metrics beside the stats, in the same form.
    feats       TEXT NOT NULL DEFAULT '{}',
    -- The metrics that count 0 on a proven board, since the game was quit, with spaces between.
    forfeited   TEXT NOT NULL DEFAULT '',
    -- If set, it counts on that challenge's board alone.
    challenge   TEXT,
    UNIQUE (game_id, seat)
) STRICT;
INSERT INTO results (game_id, seat, player_id, mode, outcome, score, stats, recorded_at, started_at)
SELECT r.*, g.created_at FROM old_results r JOIN games g ON g.id = r.game_id ORDER BY recorded_at;
DROP TABLE old_results;
CREATE INDEX results_by_player ON results (player_id, recorded_at, id, mode, challenge);

UPDATE results SET forfeited = CASE mode WHEN 'soldados' THEN 'survivors' ELSE 'lives_left' END
WHERE mode IN ('soldados', 'xochimilco')
  AND EXISTS (SELECT 1 FROM seats s WHERE s.game_id = results.game_id AND s.out_by = 'quit');

-- A game that counted as started, and was discarded with no result. Only `check` reads it.
CREATE TABLE lost_games (
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode       TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    challenge  TEXT
) STRICT;
CREATE INDEX lost_games_by_player ON lost_games (player_id);

-- How many of a player's games were started or recorded in a period, which may also be a challenge's
-- public id. Creating a game only raises `started`. `counted` is what the standings reflect so far.
CREATE TABLE starts (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode      TEXT NOT NULL,
    period    TEXT NOT NULL,
    started   INTEGER NOT NULL,
    counted   INTEGER NOT NULL,
    PRIMARY KEY (player_id, mode, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX starts_to_count ON starts (mode, period, player_id) WHERE started <> counted;

-- Each ranked game, once for each period that it was started or recorded in.
CREATE TEMP TABLE dated AS
WITH moments AS (
    SELECT game_id, player_id, mode, created_at / 1000000 AS seconds, 0 AS is_recorded
    FROM games JOIN seats ON game_id = id WHERE ranked = 1 AND player_id IS NOT NULL
    UNION ALL
    SELECT game_id, player_id, mode, recorded_at / 1000000, 1 FROM results)
SELECT game_id, player_id, mode, MAX(is_recorded) AS is_recorded, CASE kind
    WHEN 'month' THEN strftime('%Y-%m', seconds, 'unixepoch')
    WHEN 'week' THEN strftime('%G-W%V', seconds, 'unixepoch')
    ELSE kind END AS period
FROM moments, (SELECT 'all' AS kind UNION SELECT 'month' UNION SELECT 'week') AS kinds
GROUP BY game_id, player_id, mode, period;

INSERT INTO starts (player_id, mode, period, started, counted)
SELECT player_id, mode, period, COUNT(*), COUNT(*) FROM dated GROUP BY player_id, mode, period;

-- Vecindad's new metric.
CREATE TEMP TABLE beaten AS
SELECT game_id, outcome, CASE outcome
    WHEN 'win' THEN (SELECT COUNT(*) FROM seats s WHERE s.game_id = r.game_id AND bot = 'expert')
    ELSE 0 END AS experts
FROM results r WHERE mode = 'vecindad';

UPDATE results SET feats = '{"experts_beaten":' || experts || '}' FROM beaten WHERE beaten.game_id = results.game_id;

INSERT INTO boards (mode, period, metric, players, games, sum_total, sum_best, sum_average)
SELECT mode, period, 'experts_beaten', 0, 0, 0, 0, 0 FROM boards WHERE mode = 'vecindad' AND metric = 'score';

DROP INDEX standings_by_average;
INSERT INTO standings (player_id, board_id, games, wins, draws, total, best, average)
SELECT player_id, b.id, COUNT(*), COUNT(*) FILTER (WHERE outcome = 'win'), COUNT(*) FILTER (WHERE outcome = 'draw'),
    1000 * SUM(experts), 1000 * MAX(experts), (2000 * CAST(SUM(experts) AS INTEGER) + COUNT(*)) / (2 * COUNT(*))
FROM dated d JOIN beaten USING (game_id)
JOIN boards b ON b.mode = d.mode AND b.period = d.period AND b.metric = 'experts_beaten'
WHERE is_recorded = 1 GROUP BY player_id, b.id;

-- `proven` is `proven_total`, which leaves out what was forfeited, over `starts.counted` + 3.
ALTER TABLE standings ADD COLUMN proven_total INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN proven INTEGER NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN sum_proven INTEGER NOT NULL DEFAULT 0;

-- A board counts its changes, and a standing says which of them last moved it, for cursors.
ALTER TABLE boards ADD COLUMN changes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN changed_in INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN proven_changed_in INTEGER NOT NULL DEFAULT 0;

UPDATE standings SET proven_total = -1000 * lost.amount
FROM (
    SELECT d.player_id, b.id AS board_id, COALESCE(SUM(iif(json_valid(stats), CAST(stats ->> forfeited AS INTEGER), 0)), 0) AS amount
    FROM dated d JOIN results r USING (game_id)
    JOIN boards b ON b.mode = d.mode AND b.period = d.period AND b.metric = r.forfeited
    WHERE is_recorded = 1 GROUP BY d.player_id, b.id
) AS lost WHERE lost.player_id = standings.player_id AND lost.board_id = standings.board_id;

UPDATE standings SET proven_total = total + proven_total,
    proven = (2 * (total + proven_total) + started + 3) / (2 * (started + 3))
FROM boards b, starts t
WHERE b.id = board_id AND t.player_id = standings.player_id AND t.mode = b.mode AND t.period = b.period;

CREATE INDEX standings_by_average ON standings (board_id, average DESC, player_id, games, total, best, changed_in);
CREATE INDEX standings_by_proven ON standings (board_id, proven DESC, player_id, games, proven_changed_in);

UPDATE boards SET sum_proven = (SELECT COALESCE(SUM(proven), 0) FROM standings WHERE board_id = boards.id);
UPDATE boards SET (players, games, sum_total, sum_best, sum_average) = (
    SELECT COUNT(*), COALESCE(SUM(s.games), 0), COALESCE(SUM(total), 0), COALESCE(SUM(best), 0),
        COALESCE(SUM(average), 0)
    FROM standings s WHERE board_id = boards.id)
WHERE metric = 'experts_beaten';

DROP TABLE dated;
DROP TABLE beaten;

-- The seat of whoever made the game. A queue draws it, and a rematch turns it.
ALTER TABLE games ADD COLUMN host INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
-- The public id of the game that was asked for next.
ALTER TABLE games ADD COLUMN rematch TEXT;
-- Set on a game that a queue made. While it waits, this is when its place lapses.
ALTER TABLE games ADD COLUMN queued_until INTEGER;
CREATE INDEX games_in_queue ON games (queued_until) WHERE queued_until IS NOT NULL AND status = 'waiting';

-- The one player who may take the seat. It is no foreign key, so an erased one's seat stays closed.
ALTER TABLE seats ADD COLUMN reserved_for INTEGER;
ALTER TABLE seats ADD COLUMN rating_change INTEGER;

-- Glicko-2, in thousandths but for the volatility, which is in billionths. The board is the mode's
-- for the period 'rated', whose sum_average adds up the values. An erased player is on none, and
-- keeps a rating for their games to be settled by.
CREATE TABLE ratings (
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode       TEXT NOT NULL,
    board_id   INTEGER REFERENCES boards,
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    rating     INTEGER NOT NULL,
    deviation  INTEGER NOT NULL,
    volatility INTEGER NOT NULL,
    value      INTEGER NOT NULL,
    changed_in INTEGER NOT NULL,
    PRIMARY KEY (player_id, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_value ON ratings (board_id, value DESC, player_id, games, changed_in);
