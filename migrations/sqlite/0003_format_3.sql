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
