-- Format 3.

-- When each running turn began, to find one that a clock has put in the future.
CREATE INDEX games_by_turn_start ON games ((deadline - 1000000 * turn_seconds)) WHERE deadline IS NOT NULL;

-- Set before a challenge's seeds are first shown, and never unset, whatever the clock does.
ALTER TABLE challenges ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
UPDATE challenges SET closed = 1 WHERE closes_at <= 1000000 * unixepoch();

-- Its result came after its challenge had closed, and so is on no board.
ALTER TABLE seats ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET late = 1 WHERE verdict IS NOT NULL AND game_id IN (SELECT id FROM games WHERE updated_at >= challenge_closes_at);

-- With the idempotency key of a sign-up, it gives that sign-up's token again. It is cleared after an hour.
ALTER TABLE tokens ADD COLUMN salt BLOB;
CREATE INDEX tokens_with_salt ON tokens (created_at) WHERE salt IS NOT NULL;

-- An account has been erased since the file was last rewritten, so copies of its rows may be in unused space.
ALTER TABLE heartbeat ADD COLUMN must_vacuum INTEGER NOT NULL DEFAULT 0;
UPDATE heartbeat SET must_vacuum = 1
WHERE (SELECT COUNT(*) FROM players WHERE erased = 0) < (SELECT seq FROM sqlite_sequence WHERE name = 'players');

-- Changes with the names, labels and shares of its seats. No turn depends on those, so commits ignore it.
ALTER TABLE games ADD COLUMN details_revision INTEGER NOT NULL DEFAULT 0;

CREATE INDEX seats_shared ON seats (player_id) WHERE share_token IS NOT NULL;

-- A third look of a name, in which letter case counts. The second has changed, so the server makes all anew.
ALTER TABLE players ADD COLUMN look_with_case TEXT;
CREATE INDEX players_by_look_with_case ON players (look_with_case);
UPDATE players SET look_as_typed = NULL WHERE erased = 0;

-- The health check fills it and empties it again, to learn whether there is room for a real commit.
ALTER TABLE heartbeat ADD COLUMN probe BLOB;

-- About how much a game's rows take. Each player who keeps it is charged all of that.
ALTER TABLE games ADD COLUMN stored_bytes INTEGER NOT NULL DEFAULT 0;
UPDATE games SET stored_bytes = 1024 + octet_length(state) + (
    SELECT COALESCE(SUM(64 + octet_length(entry) + 2 * COALESCE(octet_length(idempotency_key), 0)), 0)
    FROM turns WHERE game_id = games.id);

-- Summed over the finished games that they keep. Their unfinished ones are few, and are summed when asked for.
ALTER TABLE players ADD COLUMN finished_bytes INTEGER NOT NULL DEFAULT 0;
UPDATE players SET finished_bytes = (
    SELECT COALESCE(SUM(stored_bytes), 0) FROM seats JOIN games g ON g.id = game_id
    WHERE player_id = players.id AND finished_at IS NOT NULL AND deleted = 0);

-- A turn of the kind 'undone' returns its game to an earlier version.
CREATE INDEX turns_undone ON turns (game_id, kind, version) WHERE kind = 'undone';

-- A label as a search matches it. The server fills in those that are null.
ALTER TABLE seats ADD COLUMN search_label TEXT;
CREATE INDEX seats_by_label ON seats (player_id, finished_at, game_id, search_label) WHERE search_label IS NOT NULL;
CREATE INDEX seats_without_search_label ON seats (game_id) WHERE label IS NOT NULL AND search_label IS NULL;

-- The id tells this database's scheduled backups from any other file. The rest is for `tablero status`.
ALTER TABLE heartbeat ADD COLUMN database_id TEXT NOT NULL DEFAULT '';
UPDATE heartbeat SET database_id = hex(randomblob(16));
ALTER TABLE heartbeat ADD COLUMN backed_up_at INTEGER;
ALTER TABLE heartbeat ADD COLUMN backed_up_to TEXT;

-- A UUID, in hexadecimal with no hyphens.
ALTER TABLE tokens ADD COLUMN public_id TEXT NOT NULL DEFAULT '';
UPDATE tokens SET public_id = lower(hex(randomblob(16)));
ALTER TABLE tokens ADD COLUMN label TEXT;
-- 'full', 'play' or 'read'.
ALTER TABLE tokens ADD COLUMN scope TEXT NOT NULL DEFAULT 'full';
ALTER TABLE tokens ADD COLUMN last_used_at INTEGER;
-- Until then it may set one password without the current one.
ALTER TABLE tokens ADD COLUMN may_reset_until INTEGER;
-- An admin issued it, and may have kept it.
ALTER TABLE tokens ADD COLUMN from_admin INTEGER NOT NULL DEFAULT 0;
-- A copy of its player's flag, so that a commit checks both with one look-up.
ALTER TABLE tokens ADD COLUMN suspended INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN admin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN suspended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN suspension_reason TEXT;
-- They have been suspended, and their games with others are still to be quit.
ALTER TABLE players ADD COLUMN must_quit INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_that_must_quit ON players (id) WHERE must_quit = 1;
-- The public id of the invitation that they signed up with.
ALTER TABLE players ADD COLUMN invite TEXT;
-- The server fills it in, with the looks of the name.
ALTER TABLE players ADD COLUMN search_name TEXT;

-- A suspended player's rows of `standings`, which go back there when the suspension is lifted.
CREATE TABLE suspended_standings (
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board_id     INTEGER NOT NULL REFERENCES boards,
    games        INTEGER NOT NULL,
    wins         INTEGER NOT NULL,
    draws        INTEGER NOT NULL,
    total        INTEGER NOT NULL,
    best         INTEGER NOT NULL,
    average      INTEGER NOT NULL,
    carried_games INTEGER NOT NULL,
    carried_wins INTEGER NOT NULL,
    proven_total INTEGER NOT NULL,
    PRIMARY KEY (player_id, board_id)
) STRICT, WITHOUT ROWID;

-- The name and its looks are as in `players`. While an invitation is open, no one else can take its name.
CREATE TABLE invites (
    id                 INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id          TEXT NOT NULL UNIQUE,
    code               TEXT NOT NULL UNIQUE,
    name               TEXT,
    folded_name        TEXT,
    look_in_lower_case TEXT,
    look_as_typed      TEXT,
    look_with_case     TEXT,
    uses               INTEGER NOT NULL,
    used               INTEGER NOT NULL DEFAULT 0,
    revoked            INTEGER NOT NULL DEFAULT 0,
    created_at         INTEGER NOT NULL,
    expires_at         INTEGER NOT NULL
) STRICT;
CREATE INDEX invites_by_folded_name ON invites (folded_name);
CREATE INDEX invites_by_look_in_lower_case ON invites (look_in_lower_case);
CREATE INDEX invites_by_look_as_typed ON invites (look_as_typed);
CREATE INDEX invites_by_look_with_case ON invites (look_with_case);

-- Players are named by their public ids, so that an entry outlives them. No actor means the command line.
CREATE TABLE audit (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    done_at INTEGER NOT NULL,
    action  TEXT NOT NULL,
    actor   TEXT,
    player  TEXT,
    invite  TEXT,
    name    TEXT,
    reason  TEXT
) STRICT;
CREATE INDEX audit_by_player ON audit (player, id);

-- A game that was started in an earlier week or month is carried over, and no `proven` board counts it.
-- `starts` no longer does either. A player whose games are all carried over is not on such a board.
ALTER TABLE standings ADD COLUMN carried_games INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN carried_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE boards ADD COLUMN carried_players INTEGER NOT NULL DEFAULT 0;
DROP INDEX standings_by_proven;

CREATE TEMP TABLE carried AS
SELECT results.*, strftime(form, recorded_at / 1000000, 'unixepoch') AS period
FROM results, (SELECT '%Y-%m' AS form UNION SELECT '%G-W%V') AS forms
WHERE challenge IS NULL
  AND strftime(form, recorded_at / 1000000, 'unixepoch') <> strftime(form, started_at / 1000000, 'unixepoch');

UPDATE starts SET started = started - c.games, counted = counted - c.games
FROM (SELECT player_id, mode, period, COUNT(*) AS games FROM carried GROUP BY player_id, mode, period) AS c
WHERE starts.player_id = c.player_id AND starts.mode = c.mode AND starts.period = c.period;

UPDATE standings SET carried_games = c.games, carried_wins = c.wins, proven_total = proven_total - c.total
FROM (
    SELECT player_id, b.id AS board_id, COUNT(*) AS games, COUNT(*) FILTER (WHERE outcome = 'win') AS wins,
        COALESCE(SUM(CASE
            WHEN ' ' || forfeited || ' ' LIKE '% ' || metric || ' %' THEN 0
            WHEN metric = 'score' THEN score
            WHEN metric = 'wins' THEN CASE outcome WHEN 'win' THEN 1000 ELSE 0 END
            WHEN json_valid(stats) AND json_valid(feats) THEN CAST(round(1000 * COALESCE(stats ->> metric, feats ->> metric)) AS INTEGER)
        END), 0) AS total
    FROM carried JOIN boards b USING (mode, period) GROUP BY player_id, b.id
) AS c WHERE standings.player_id = c.player_id AND standings.board_id = c.board_id;

UPDATE standings SET proven = (2 * proven_total + counted + 3) / (2 * (counted + 3))
FROM boards b, starts t
WHERE carried_games > 0 AND b.id = board_id AND t.player_id = standings.player_id AND t.mode = b.mode AND t.period = b.period;

UPDATE boards SET (sum_proven, carried_players) = (
    SELECT COALESCE(SUM(proven), 0), COUNT(*) FILTER (WHERE s.games = carried_games) FROM standings s WHERE board_id = boards.id)
WHERE (mode, period) IN (SELECT mode, period FROM carried);

DROP TABLE carried;

-- Its rating did not move, since the rival was too new for a win to count.
ALTER TABLE seats ADD COLUMN rating_is_void INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET rating_is_void = 1 WHERE rating_change = 0 AND verdict LIKE '{"outcome":"win"%';

-- One player's side of a rated game that both played. It outlives the game and the rival.
CREATE TABLE duels (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode          TEXT NOT NULL,
    -- Null for a game of a tournament, which its id would open to anyone.
    game          TEXT,
    rival_id      INTEGER,
    rival_bot     TEXT,
    outcome       TEXT NOT NULL,
    -- After the game. Null if it is from before this table, and some of the player's rated games were gone by then.
    rating        INTEGER,
    rating_change INTEGER NOT NULL,
    is_void       INTEGER NOT NULL,
    finished_at   INTEGER NOT NULL
) STRICT;
INSERT INTO duels (player_id, mode, game, rival_id, outcome, rating, rating_change, is_void, finished_at)
SELECT s.player_id, g.mode, g.public_id, (SELECT o.player_id FROM seats o WHERE o.game_id = g.id AND o.seat <> s.seat),
    CASE WHEN verdict LIKE '{"outcome":"win"%' THEN 'win' WHEN verdict LIKE '{"outcome":"draw"%' THEN 'draw' ELSE 'loss' END,
    CASE WHEN r.games = COUNT(*) OVER (PARTITION BY s.player_id, g.mode)
        THEN 1500000 + SUM(rating_change) OVER (PARTITION BY s.player_id, g.mode ORDER BY finished_at, g.id) END,
    rating_change, rating_is_void, finished_at
FROM seats s JOIN games g ON g.id = s.game_id JOIN ratings r ON r.player_id = s.player_id AND r.mode = g.mode
WHERE rating_change IS NOT NULL AND finished_at IS NOT NULL ORDER BY finished_at, g.id;
CREATE INDEX duels_by_player ON duels (player_id, id);

-- When the deviation next grows for a week without a rated game. Null once it has reached its cap.
ALTER TABLE ratings ADD COLUMN ages_at INTEGER;
UPDATE ratings SET ages_at = 604800000000 + COALESCE(
    (SELECT MAX(finished_at) FROM duels d WHERE d.player_id = ratings.player_id AND d.mode = ratings.mode),
    1000000 * unixepoch());
CREATE INDEX ratings_to_age ON ratings (ages_at) WHERE ages_at IS NOT NULL;

-- They left a paired duel unplayed, and may not queue until then. The next wait is twice as long as this one.
ALTER TABLE players ADD COLUMN cooldown_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN cooldown_seconds INTEGER NOT NULL DEFAULT 0;

ALTER TABLE challenges ADD COLUMN opens_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN metric TEXT NOT NULL DEFAULT 'score';
UPDATE challenges SET opens_at = created_at, metric = CASE mode WHEN 'vecindad' THEN 'glory' ELSE metric END;
-- The public ids of the only players who may play, with spaces between. Null if anyone may.
ALTER TABLE challenges ADD COLUMN entrants TEXT;
-- Its maker may read its games once it has closed. The players of older ones were never told so.
ALTER TABLE challenges ADD COLUMN reviewable INTEGER NOT NULL DEFAULT 0;

-- Each game that was started in a challenge other than a daily game. It outlives the game and its player's
-- account, so it names both by their public ids.
CREATE TABLE challenge_games (
    challenge   TEXT NOT NULL,
    player      TEXT NOT NULL,
    number      INTEGER NOT NULL,
    game        TEXT,
    started_at  INTEGER NOT NULL,
    finished_at INTEGER,
    verdict     TEXT,
    late        INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (challenge, player, number)
) STRICT, WITHOUT ROWID;
INSERT INTO challenge_games (challenge, player, number, game, started_at, finished_at, verdict, late)
SELECT challenge, p.public_id, COALESCE(number, ROW_NUMBER() OVER (PARTITION BY challenge, p.id ORDER BY started_at)),
    game, started_at, finished_at, verdict, late
FROM (
    SELECT challenge, player_id, challenge_game AS number, public_id AS game, created_at AS started_at, finished_at, verdict, late
    FROM games JOIN seats ON game_id = id WHERE challenge IS NOT NULL AND player_id IS NOT NULL
    UNION ALL
    SELECT challenge, player_id, NULL, NULL, started_at, recorded_at,
        '{"outcome":"' || outcome || '","score":' || (score / 1000.0) || ',"stats":' || stats || '}', 0
    FROM results r WHERE challenge IS NOT NULL AND NOT EXISTS (SELECT 1 FROM seats s WHERE s.game_id = r.game_id)
    UNION ALL
    SELECT challenge, player_id, NULL, NULL, started_at, NULL, NULL, 1 FROM lost_games WHERE challenge IS NOT NULL
) AS played JOIN players p ON p.id = player_id
WHERE challenge IN (SELECT public_id FROM challenges WHERE day IS NULL)
ON CONFLICT DO NOTHING;

-- The account is a program's. That is never undone.
ALTER TABLE players ADD COLUMN program INTEGER NOT NULL DEFAULT 0;

-- Copies of the player's flag, so that a board is filtered within its index.
ALTER TABLE standings ADD COLUMN program INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN program INTEGER NOT NULL DEFAULT 0;
DROP INDEX standings_by_average;
DROP INDEX ratings_by_value;
CREATE INDEX standings_by_average ON standings (board_id, average DESC, player_id, games, total, best, changed_in, program);
CREATE INDEX standings_by_proven ON standings (board_id, proven DESC, player_id, games, carried_games, average, proven_changed_in, program);
CREATE INDEX ratings_by_value ON ratings (board_id, value DESC, player_id, games, changed_in, program);

-- Whoever waits in a queue with this game would play a program too.
ALTER TABLE games ADD COLUMN accepts_programs INTEGER NOT NULL DEFAULT 0;

-- `rounds` is what its maker asked for, and `entrants` is as in `challenges`.
CREATE TABLE tournaments (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id      TEXT NOT NULL UNIQUE,
    mode           TEXT NOT NULL,
    name           TEXT NOT NULL,
    maker_id       INTEGER REFERENCES players ON DELETE SET NULL,
    creation_key   TEXT,
    format         TEXT NOT NULL,
    rounds         INTEGER,
    games_per_pair INTEGER NOT NULL,
    turn_seconds   INTEGER NOT NULL,
    rated          INTEGER NOT NULL,
    entrants       TEXT,
    status         TEXT NOT NULL,
    round          INTEGER NOT NULL DEFAULT 0,
    created_at     INTEGER NOT NULL,
    UNIQUE (maker_id, creation_key)
) STRICT;
CREATE INDEX tournaments_running ON tournaments (id) WHERE status = 'running';

-- Once a tournament has started, these rows outlive their players, whose keys are never used again.
CREATE TABLE tournament_players (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    player_id     INTEGER NOT NULL,
    -- A random number, by which the players are ordered for pairing.
    draw          INTEGER NOT NULL,
    withdrawn     TEXT,
    PRIMARY KEY (tournament_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX tournament_players_by_player ON tournament_players (player_id);

-- One game of a tournament, or a bye, which has no second player. It outlives the game.
CREATE TABLE pairings (
    tournament_id      INTEGER NOT NULL REFERENCES tournaments,
    round              INTEGER NOT NULL,
    number             INTEGER NOT NULL,
    first_id           INTEGER NOT NULL,
    second_id          INTEGER,
    -- The game's public id, once it is created.
    game               TEXT UNIQUE,
    -- Null until it has a result.
    reason             TEXT,
    first_half_points  INTEGER NOT NULL DEFAULT 0,
    second_half_points INTEGER NOT NULL DEFAULT 0,
    -- 1 if they acted, 0 if they only let their time run out, and otherwise null.
    first_showed       INTEGER,
    second_showed      INTEGER,
    PRIMARY KEY (tournament_id, round, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX pairings_without_result ON pairings (tournament_id, game) WHERE reason IS NULL;

ALTER TABLE games ADD COLUMN tournament TEXT;

-- Its players have all deleted it, and it is kept until then for a challenge's maker or a tournament's onlookers.
ALTER TABLE games ADD COLUMN review_until INTEGER;
CREATE INDEX games_kept_for_review ON games (review_until) WHERE review_until IS NOT NULL;

-- The player that it was reserved for has said no, so anyone may take it.
ALTER TABLE seats ADD COLUMN declined INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seats_awaiting ON seats (reserved_for) WHERE reserved_for IS NOT NULL AND player_id IS NULL AND finished_at IS NULL;

CREATE TABLE blocks (
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player_id, blocked_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- The deadline includes a pause that lasts until then. It is cleared once it has passed.
ALTER TABLE games ADD COLUMN paused_until INTEGER;
CREATE INDEX games_paused ON games (paused_until) WHERE paused_until IS NOT NULL;

-- `events` has spaces between. The secret is stored as it is, since it signs each delivery.
CREATE TABLE webhooks (
    player_id         INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    url               TEXT NOT NULL,
    events            TEXT NOT NULL,
    secret            BLOB NOT NULL,
    enabled           INTEGER NOT NULL DEFAULT 1,
    -- In a row.
    failures          INTEGER NOT NULL DEFAULT 0,
    last_error        TEXT,
    last_delivered_at INTEGER,
    -- The end of a back-off, or of the lease of the server that is sending.
    next_try_at       INTEGER NOT NULL DEFAULT 0
) STRICT;

-- There is no foreign key, so that a turn's commit never waits for a lock on a webhook.
CREATE TABLE deliveries (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id  TEXT NOT NULL,
    player_id  INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    alert      TEXT NOT NULL
) STRICT;
CREATE INDEX deliveries_by_player ON deliveries (player_id, id);

-- The last deadline that a player was warned of.
ALTER TABLE games ADD COLUMN warned_deadline INTEGER;

-- Random, and new whenever a name or anything else that an account shows has changed. That outdates every cached
-- board and finished game, which are too many to mark one by one.
ALTER TABLE heartbeat ADD COLUMN accounts_revision INTEGER NOT NULL DEFAULT 0;

-- Random, and new with each result or counted start. Unlike `changes`, it never recurs after a restore.
ALTER TABLE boards ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- How many players of a large board have at least this value, by 'average', 'proven' or 'rating'. A rank is
-- counted from the nearest of these. Any of them may be deleted, and readers add them again.
CREATE TABLE rank_checkpoints (
    board_id  INTEGER NOT NULL REFERENCES boards,
    ranked_by TEXT NOT NULL,
    lowest    INTEGER NOT NULL,
    players   INTEGER NOT NULL,
    PRIMARY KEY (board_id, ranked_by, lowest)
) STRICT, WITHOUT ROWID;
