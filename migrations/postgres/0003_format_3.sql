-- The same changes as in ../sqlite, whose comments explain them.

CREATE INDEX games_by_turn_start ON games ((deadline - 1000000 * turn_seconds)) WHERE deadline IS NOT NULL;

ALTER TABLE challenges ADD COLUMN closed BIGINT NOT NULL DEFAULT 0;
UPDATE challenges SET closed = 1 WHERE closes_at <= 1000000 * EXTRACT(EPOCH FROM now());

ALTER TABLE seats ADD COLUMN late BIGINT NOT NULL DEFAULT 0;
UPDATE seats SET late = 1 WHERE verdict IS NOT NULL AND game_id IN (SELECT id FROM games WHERE updated_at >= challenge_closes_at);

ALTER TABLE tokens ADD COLUMN salt BYTEA;
CREATE INDEX tokens_with_salt ON tokens (created_at) WHERE salt IS NOT NULL;

ALTER TABLE heartbeat ADD COLUMN must_vacuum BIGINT NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN details_revision BIGINT NOT NULL DEFAULT 0;

CREATE INDEX seats_shared ON seats (player_id) WHERE share_token IS NOT NULL;

ALTER TABLE players ADD COLUMN look_with_case TEXT;
CREATE INDEX players_by_look_with_case ON players (look_with_case);
UPDATE players SET look_as_typed = NULL WHERE erased = 0;

ALTER TABLE heartbeat ADD COLUMN probe BYTEA;

ALTER TABLE games ADD COLUMN stored_bytes BIGINT NOT NULL DEFAULT 0;
UPDATE games SET stored_bytes = 1024 + octet_length(state) + (
    SELECT COALESCE(SUM(64 + octet_length(entry) + 2 * COALESCE(octet_length(idempotency_key), 0)), 0)
    FROM turns WHERE game_id = games.id);

ALTER TABLE players ADD COLUMN finished_bytes BIGINT NOT NULL DEFAULT 0;
UPDATE players SET finished_bytes = (
    SELECT COALESCE(SUM(stored_bytes), 0) FROM seats JOIN games g ON g.id = game_id
    WHERE player_id = players.id AND finished_at IS NOT NULL AND deleted = 0);

CREATE INDEX turns_undone ON turns (game_id, kind, version) WHERE kind = 'undone';

ALTER TABLE seats ADD COLUMN search_label TEXT;
CREATE INDEX seats_by_label ON seats (player_id, finished_at, game_id, search_label) WHERE search_label IS NOT NULL;
CREATE INDEX seats_without_search_label ON seats (game_id) WHERE label IS NOT NULL AND search_label IS NULL;
